#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/meter.h"
#include "cli/play.h"
#include "cli/streams.h"
#include "cli/subcommand.h"
#include "judge/explain/report.h"
#include "judge/process/interrupts.h"
#include "util/text.h"

enum { SEED, COUNT, TIME_LIMIT, ASCII, OPEN };
enum {
    USUAL_COUNT = 200,
    MOST_COUNT = 100 * 1000,
    USUAL_LIMIT_MS = 10 * 1000,
    MOST_SECONDS = 3600
};
enum { EXIT_FAULT = 3 };

static bool read_subject(const Arguments *arguments, Trials *trials, Error *error)
{
    if (arguments->count < 2)
        return error_input(
            error, _("judge needs a puzzle and a program, as in: shmoble judge fireball main.cpp"));
    const char *name = arguments->operands[0];
    trials->subject = !strcmp(name, "box")
                          ? arguments->options[ASCII] ? &BOX_PICTURE_SUBJECT : &BOX_SUBJECT
                      : !strcmp(name, "scale") || !strcmp(name, "2920")     ? &SCALE_SUBJECT
                      : !strcmp(name, "fireball") || !strcmp(name, "20056") ? &FIREBALL_SUBJECT
                                                                            : NULL;
    if (!trials->subject)
        return error_input(error, _("'%s' is no puzzle; judge fireball, box or scale"),
                           text_excerpt(span_of(name)).string);
    if (arguments->options[OPEN] && trials->subject != &FIREBALL_SUBJECT)
        return error_input(error, _("--open is for the fireballs"));
    return !arguments->options[ASCII] || trials->subject == &BOX_PICTURE_SUBJECT ||
           error_input(error, _("--ascii is for the box"));
}

static bool read_options(const char *const *options, Trials *trials, uint64_t *count, Error *error)
{
    if (options[TIME_LIMIT] &&
        (!span_to_thousandths(span_of(options[TIME_LIMIT]), &trials->limit_ms) ||
         trials->limit_ms < 1 || trials->limit_ms > (int64_t)MOST_SECONDS * 1000))
        return error_input(error, _("the time limit is '%s', but must be from 0.001 to %d seconds"),
                           text_excerpt(span_of(options[TIME_LIMIT])).string, MOST_SECONDS);
    return (!options[SEED] || error_unless_number(span_of(options[SEED]), _("the seed"), 0,
                                                  UINT64_MAX, &trials->random.state, error)) &&
           (!options[COUNT] || error_unless_number(span_of(options[COUNT]), _("the count"), 0,
                                                   MOST_COUNT, count, error));
}

static void show(void *meter, const Trials *trials)
{
    meter_show(meter,
               trials->failure ? _("a fault is found; shrinking, at input %zu") : _("input %zu"),
               trials->count + 1);
}

/* What follows a program is its own, but a source file has no use for one of our options. */
static bool check_order(const Arguments *arguments, Error *error)
{
    for (int i = 2; i < arguments->count && program_is_source(arguments->operands[1]); i++) {
        for (const Option *option = JUDGE_SUBCOMMAND.options; option->name; option++) {
            if (!strcmp(arguments->operands[i], option->name))
                return error_input(error, _("put %s before %s"), option->name,
                                   arguments->operands[1]);
        }
    }
    return true;
}

/* The failing input may be going to a file, so the game is given the terminal itself. */
static bool find_terminal(const Arguments *arguments, int *terminal, Error *error)
{
    *terminal = arguments->options[OPEN] ? open("/dev/tty", O_RDWR | O_CLOEXEC) : -1;
    return *terminal >= 0 || !arguments->options[OPEN] ||
           error_system(error, _("--open needs a terminal"));
}

static bool streams_are_one(void)
{
    struct stat output;
    struct stat errors;
    return fstat(STDOUT_FILENO, &output) == 0 && fstat(STDERR_FILENO, &errors) == 0 &&
           output.st_dev == errors.st_dev && output.st_ino == errors.st_ino;
}

/*
 * Builds and tries the program, and leaves nothing behind. `lines` are for standard error: the
 * diagnosis of a fault, or else any warnings.
 */
static bool judge(char **words, Trials *trials, uint64_t count, Buffer *lines)
{
    enum { COMPILERS_LINES = 12 };
    Program program = {0};
    Buffer build_report = {0};
    trials->program = &program;
    bool ok = interrupts_begin(&trials->error) &&
              program_open(&program, words, &build_report, &trials->error) &&
              launcher_open(&trials->launcher, program.words, &trials->error) &&
              trials_try_all(trials, count);
    if (build_report.length > 0)
        report_quote(_("the compiler said:"), buffer_span(&build_report), COMPILERS_LINES, lines);
    if (ok && trials->failure)
        report_fault(trials, lines);
    else if (ok)
        report_limits(trials, program.language, lines);
    buffer_free(&build_report);
    program_close(&program);
    trials->program = NULL;
    meter_end(trials->context);
    interrupts_end();
    return ok;
}

static void tell_verdict(const Trials *trials, const Buffer *lines)
{
    Buffer more = {0};
    if (trials->failure)
        fputs(buffer_string(&trials_failure(trials)->input), stdout);
    fflush(stdout);
    fputs(buffer_string(lines), stderr);
    if (trials->failure && trials->subject->guide)
        trials->subject->guide(buffer_span(&trials_failure(trials)->input), &more);
    if (!trials->failure)
        printf("No fault in %zu inputs.\n", trials->count);
    fflush(stdout);
    if (!trials->failure && (translation_is_on() || !streams_are_one()))
        buffer_format(&more, _("No fault in %zu inputs.\n"), trials->count);
    report_costs(trials, &more);
    fputs(buffer_string(&more), stderr);
    buffer_free(&more);
}

static int perform(const Arguments *arguments)
{
    Meter meter = meter_start(false);
    Trials trials = {.random = {1}, .limit_ms = USUAL_LIMIT_MS, .show = show, .context = &meter};
    uint64_t count = USUAL_COUNT;
    Buffer lines = {0};
    int terminal = -1;
    bool ok = read_subject(arguments, &trials, &trials.error) &&
              read_options(arguments->options, &trials, &count, &trials.error) &&
              check_order(arguments, &trials.error) &&
              find_terminal(arguments, &terminal, &trials.error) &&
              judge(arguments->operands + 1, &trials, count, &lines);
    int status = !ok ? cli_fail(&trials.error) : trials.failure ? EXIT_FAULT : 0;
    if (ok)
        tell_verdict(&trials, &lines);
    else
        fputs(buffer_string(&lines), stderr);
    if (status == EXIT_FAULT && terminal >= 0 && dup2(terminal, STDIN_FILENO) >= 0 &&
        dup2(terminal, STDOUT_FILENO) >= 0)
        play_fireballs(buffer_span(&trials_failure(&trials)->input), buffer_string(&lines));
    buffer_free(&lines);
    trials_free(&trials);
    return status;
}

const Subcommand JUDGE_SUBCOMMAND = {
    .name = "judge",
    .operands = "fireball|box|scale FILE|PROGRAM [ARGUMENT...]",
    .summary = N_("find the smallest input that your own program gets wrong"),
    .details =
        N_("Builds a .c, .cpp, .py or .java file, or takes any command, and runs it on inputs "
           "that the original judge could give. On a fault it prints the smallest failing "
           "input that it can find, says on standard error when the program fails, and exits "
           "with 3. Options go before the program. 20056 is fireball, and 2920 is scale."),
    .options = {[SEED] = {"--seed", "S", N_("for the random inputs, in place of 1")},
                [COUNT] = {"--count", "C", N_("how many follow the chosen ones, in place of 200")},
                [TIME_LIMIT] = {"--time-limit", "SECONDS",
                                N_("of processor time for each run, in place of 10")},
                [ASCII] = {"--ascii", NULL, N_("the box's answer is its picture")},
                [OPEN] = {"--open", NULL, N_("show the failing input in the fireball stepper")}},
    .max_operands = CLI_ANY_NUMBER,
    .options_end_after = 2,
    .perform = perform,
};
