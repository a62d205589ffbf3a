#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "cli/meter.h"
#include "cli/streams.h"
#include "cli/subcommand.h"
#include "judge/runs.h"
#include "util/phrase.h"
#include "util/text.h"

enum { SEED, COUNT, TIME_LIMIT, ASCII };
enum {
    USUAL_COUNT = 200,
    MOST_COUNT = 100 * 1000,
    USUAL_LIMIT_MS = 10 * 1000,
    MOST_SECONDS = 3600
};
enum { EXIT_FAULT = 3 };

static bool read_subject(const Arguments *arguments, Runs *runs, Error *error)
{
    if (arguments->count < 2)
        return error_input(
            error, "judge needs a puzzle and a program, as in: shmoble judge fireball ./a.out");
    const char *name = arguments->operands[0];
    runs->subject = !strcmp(name, "box")
                        ? arguments->options[ASCII] ? &BOX_PICTURE_SUBJECT : &BOX_SUBJECT
                    : !strcmp(name, "scale")    ? &SCALE_SUBJECT
                    : !strcmp(name, "fireball") ? &FIREBALL_SUBJECT
                                                : NULL;
    if (!runs->subject)
        return error_input(error, "'%s' is no puzzle; judge fireball, box or scale",
                           text_excerpt(span_of(name)).string);
    return !arguments->options[ASCII] || runs->subject == &BOX_PICTURE_SUBJECT ||
           error_input(error, "--ascii is for the box");
}

static bool read_options(const char *const *options, Runs *runs, uint64_t *count, Error *error)
{
    if (options[TIME_LIMIT] &&
        (!span_to_thousandths(span_of(options[TIME_LIMIT]), &runs->limit_ms) ||
         runs->limit_ms < 1 || runs->limit_ms > (int64_t)MOST_SECONDS * 1000))
        return error_input(error, "the time limit is '%s', but must be from 0.001 to %d seconds",
                           text_excerpt(span_of(options[TIME_LIMIT])).string, MOST_SECONDS);
    return (!options[SEED] || error_unless_number(span_of(options[SEED]), "the seed", 0, UINT64_MAX,
                                                  &runs->random.state, error)) &&
           (!options[COUNT] ||
            error_unless_number(span_of(options[COUNT]), "the count", 0, MOST_COUNT, count, error));
}

static void show(void *meter, const Runs *runs)
{
    meter_show(meter, runs->failure ? "a fault is found; shrinking, at input %zu" : "input %zu",
               runs->count + 1);
}

/* Prints a program's output, made safe. One line goes beside the label, and several below it. */
static void quote(const char *label, Span text, size_t most_lines)
{
    char safe[200];
    Span first = text;
    span_take_line(&first);
    bool is_one_line = text_trim(first).length == 0;
    fprintf(stderr, "%s%s", label,
            text_trim(text).length == 0 ? " nothing\n"
            : is_one_line               ? " "
                                        : "\n");
    for (size_t i = 0; text_trim(text).length > 0; i++) {
        text_copy_safely(safe, sizeof safe, span_take_line(&text));
        fprintf(stderr, "%s%s\n", is_one_line ? "" : "    ", i < most_lines ? safe : "...");
        if (i == most_lines)
            break;
    }
}

static Phrase verdict_of(const Runs *runs, const Trial *trial)
{
    int status = trial->run.status;
    if (trial->verdict == VERDICT_TIME_OUT)
        return phrase_of("Time-out: no answer within %g s.", (double)runs->limit_ms / 1000);
    if (trial->verdict == VERDICT_FLOOD)
        return phrase_of("Flood: more than %d MB of output.", RUNNER_MOST_OUTPUT >> 20);
    if (trial->verdict == VERDICT_WRONG)
        return phrase_of("Wrong answer.");
    return WIFSIGNALED(status)
               ? phrase_of("Crash: signal %d (%s).", WTERMSIG(status), strsignal(WTERMSIG(status)))
               : phrase_of("Crash: exit status %d.", WEXITSTATUS(status));
}

static bool has_ever_answered(const Runs *runs)
{
    for (size_t i = 0; i < runs->count; i++) {
        if (runs->trials[i].run.ending == ENDING_ANSWERED)
            return true;
    }
    return false;
}

static int report_fault(Runs *runs, Meter *meter)
{
    enum { MOST_LINES = 8 };
    Buffer lines = {0};
    if (!has_ever_answered(runs))
        buffer_add(&lines,
                   span_of("It has answered no input that was tried. Check how it is started.\n"));
    else if (runs->subject->explain)
        runs->subject->explain(runs, &lines);
    meter_end(meter);
    const Trial *trial = runs_failure(runs);
    fputs(buffer_string(&trial->input), stdout);
    fflush(stdout);
    fprintf(stderr, "%s\n", verdict_of(runs, trial).string);
    quote("expected:", buffer_span(&trial->expected), MOST_LINES);
    quote("got:", buffer_span(&trial->run.output), MOST_LINES);
    if (trial->verdict == VERDICT_CRASH && trial->run.complaint.length > 0)
        quote("it said:", span_last_lines(buffer_span(&trial->run.complaint), MOST_LINES),
              MOST_LINES);
    fputs(buffer_string(&lines), stderr);
    buffer_free(&lines);
    return EXIT_FAULT;
}

static int run(const Arguments *arguments)
{
    Meter meter = meter_start(false);
    Runs runs = {.random = {1}, .limit_ms = USUAL_LIMIT_MS, .show = show, .context = &meter};
    uint64_t count = USUAL_COUNT;
    int status = 0;
    bool ok = read_subject(arguments, &runs, &runs.error) &&
              read_options(arguments->options, &runs, &count, &runs.error) &&
              runner_open(&runs.runner, arguments->operands + 1, &runs.error) &&
              runs_try_all(&runs, count);
    if (ok && runs.failure) {
        status = report_fault(&runs, &meter);
    } else {
        meter_end(&meter);
        if (ok)
            printf("No fault in %zu inputs.\n", runs.count);
        else
            status = cli_fail(&runs.error);
    }
    runs_free(&runs);
    return status;
}

const Subcommand JUDGE_SUBCOMMAND = {
    .name = "judge",
    .operands = "fireball|box|scale PROGRAM [ARGUMENT...]",
    .summary = "find the smallest input that your own program gets wrong",
    .details = "Runs the program on inputs that the original judge could give. On a fault it\n"
               "prints the smallest failing input that it can find, says on standard error what\n"
               "went wrong, and exits with 3. Options go before the program.",
    .options = {[SEED] = {"--seed", "S", "for the random inputs, in place of 1"},
                [COUNT] = {"--count", "C", "how many follow the chosen ones, in place of 200"},
                [TIME_LIMIT] = {"--time-limit", "SECONDS", "for each run, in place of 10"},
                [ASCII] = {"--ascii", NULL, "the box's answer is its picture"}},
    .max_operands = CLI_ANY_NUMBER,
    .options_end_after = 2,
    .run = run,
};
