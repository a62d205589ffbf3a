#include "judge/explain/report.h"

#include <string.h>
#include <sys/wait.h>

#include "util/phrase.h"
#include "util/text.h"

enum { MOST_LINES = 8 };

void report_quote(const char *label, Span text, size_t most_lines, Buffer *lines)
{
    char safe[200];
    Span first = text;
    span_take_line(&first);
    bool is_one_line = text_trim(first).length == 0;
    buffer_format(lines, "%s%s", label,
                  text_trim(text).length == 0 ? _(" nothing\n")
                  : is_one_line               ? " "
                                              : "\n");
    for (size_t i = 0; i <= most_lines && text_trim(text).length > 0; i++) {
        text_copy_safely(safe, sizeof safe, span_take_line(&text));
        buffer_format(lines, "%s%s\n", is_one_line ? "" : "    ", i < most_lines ? safe : "...");
    }
}

static Phrase unseen_difference(Span output)
{
    enum { BYTE_ORDER_MARK = 0xfeff };
    uint32_t character = compare_first_unseen(output);
    if (character == BYTE_ORDER_MARK || character == TEXT_INVALID)
        return phrase_of(
            _("Hidden difference: the answer is right, but has a byte-order mark or the "
              "like. Print plain ASCII."));
    if (text_is_blank(character))
        return phrase_of(_("Hidden difference: the answer is right, but a blank or an empty line "
                           "comes before it."));
    return phrase_of(
        _("Hidden difference: the answer is right, but has the character U+%04X, which "
          "cannot be seen."),
        character);
}

static int count_verdicts(const Trials *trials, Verdict verdict)
{
    int count = 0;
    for (size_t i = 0; i < trials->count; i++)
        count += trials->all[i].verdict == verdict;
    return count;
}

static Phrase time_out_of(const Trials *trials, const Trial *trial)
{
    double seconds = (double)trials->limit_ms / 1000;
    int right = count_verdicts(trials, VERDICT_RIGHT);
    if (trial->execution.processor_ms <= trials->limit_ms)
        return phrase_of(
            _("Time-out: no answer within %g s by the clock. It used %.2f s of processor "
              "time, so it was mostly waiting."),
            (double)launcher_guard_ms(trials->limit_ms) / 1000,
            (double)trial->execution.processor_ms / 1000);
    if (trials->subject->is_large && trials->subject->is_large(buffer_span(&trial->input)) &&
        right + count_verdicts(trials, VERDICT_TIME_OUT) == (int)trials->count)
        return phrase_of(
            _("Too slow: all its %d answers are right, but this large input takes over "
              "%g s of processor time."),
            right, seconds);
    return phrase_of(_("Time-out: no answer within %g s of processor time."), seconds);
}

static Phrase headline_of(const Trials *trials, const Trial *trial)
{
    int status = trial->execution.status;
    switch (trial->verdict) {
    case VERDICT_TIME_OUT:
        return time_out_of(trials, trial);
    case VERDICT_FLOOD:
        return phrase_of(_("Flood: more than %d MB of output."), LAUNCHER_MOST_OUTPUT >> 20);
    case VERDICT_EXTRA_OUTPUT:
        return phrase_of(_("Extra output: the right answer is there, but with other text. Remove "
                           "any debugging prints, or send them to standard error."));
    case VERDICT_UNSEEN:
        return unseen_difference(buffer_span(&trial->execution.output));
    case VERDICT_CRASH:
        return WIFSIGNALED(status) ? phrase_of(_("Crash: signal %d (%s)."), WTERMSIG(status),
                                               strsignal(WTERMSIG(status)))
                                   : phrase_of(_("Crash: exit status %d."), WEXITSTATUS(status));
    default:
        return phrase_of(_("Wrong answer."));
    }
}

static bool has_ever_answered(const Trials *trials)
{
    for (size_t i = 0; i < trials->count; i++) {
        if (trials->all[i].execution.ending == ENDING_ANSWERED)
            return true;
    }
    return false;
}

static bool all_outputs_are_one(const Trials *trials)
{
    for (size_t i = 0; i < trials->count; i++) {
        if (!trial_ends_alike(&trials->all[i], trials_failure(trials)))
            return false;
    }
    return true;
}

/* It gets a few more inputs, with other answers, before that is said. */
static bool ignores_its_input(Trials *trials)
{
    enum { MORE_INPUTS = 3 };
    Buffer input = {0};
    int tried = 0;
    for (; tried < MORE_INPUTS && all_outputs_are_one(trials) &&
           trials->subject->choose(tried, &input) && trials_try(trials, buffer_span(&input));
         tried++)
        buffer_clear(&input);
    buffer_free(&input);
    return tried == MORE_INPUTS && all_outputs_are_one(trials);
}

void report_fault(Trials *trials, Buffer *lines)
{
    Trial other = {0};
    Verdict verdict = trials_failure(trials)->verdict;
    Phrase headline = headline_of(trials, trials_failure(trials));
    Buffer reasons = {0};
    bool varies =
        verdict != VERDICT_TIME_OUT && verdict != VERDICT_FLOOD && trials_varies(trials, &other);
    bool is_logic = verdict == VERDICT_WRONG && !varies;
    if (varies) {
        headline = phrase_of(_("Unsteady: its answer changes between runs of one input. Look for a "
                               "variable that is never set, or an index outside its array."));
    } else if (verdict == VERDICT_WRONG && ignores_its_input(trials)) {
        headline = phrase_of(trials_failure(trials)->execution.output.length > 0
                                 ? _("Same output for every input. Does it read a file of its own, "
                                     "such as input.txt, in place of standard input?")
                                 : _("No output for any input. Does it read or write a file of its "
                                     "own, in place of standard input and output?"));
        is_logic = false;
    }
    if (!has_ever_answered(trials) && trials_failure(trials)->execution.complaint.length == 0)
        buffer_add(&reasons, span_of(_("It has answered no input that was tried. Check how it is "
                                       "started, and how it reads.\n")));
    else if (is_logic && trials->subject->explain)
        trials->subject->explain(trials, &reasons);
    const Trial *trial = trials_failure(trials);
    buffer_format(lines, "%s\n", headline.string);
    report_quote("expected:", buffer_span(&trial->expected), MOST_LINES, lines);
    report_quote("got:", buffer_span(&trial->execution.output), MOST_LINES, lines);
    if (varies)
        report_quote(_("and then:"),
                     other.execution.ending == ENDING_ANSWERED
                         ? buffer_span(&other.execution.output)
                         : span_of(headline_of(trials, &other).string),
                     MOST_LINES, lines);
    if (verdict == VERDICT_CRASH && trial->execution.complaint.length > 0)
        report_quote(_("it said:"), buffer_span(&trial->execution.complaint), MOST_LINES, lines);
    buffer_add(lines, buffer_span(&reasons));
    buffer_free(&reasons);
    trial_free(&other);
}

/* The most of each that any run took. */
static Execution dearest(const Trials *trials)
{
    Execution most = {0};
    for (const Trial *trial = trials->all; trial < trials->all + trials->count; trial++) {
        if (trial->execution.processor_ms > most.processor_ms)
            most.processor_ms = trial->execution.processor_ms;
        if (trial->execution.megabytes > most.megabytes)
            most.megabytes = trial->execution.megabytes;
    }
    return most;
}

void report_limits(const Trials *trials, Language language, Buffer *lines)
{
    const Limits *limits = trials->subject->limits ? &trials->subject->limits[language] : NULL;
    Execution most = dearest(trials);
    if (limits && most.processor_ms > (int64_t)limits->seconds * 1000)
        /* TRANSLATORS: in these two, %s is a language, as "Java". */
        buffer_format(lines,
                      _("Warning: it is right, but too slow. The original judge gave %s %d s.\n"),
                      _(limits->languages), limits->seconds);
    if (limits && limits->megabytes > 0 && most.megabytes > limits->megabytes)
        buffer_format(
            lines,
            _("Warning: it is right, but needs too much memory. The original judge gave %s "
              "%d MB.\n"),
            _(limits->languages), limits->megabytes);
}

void report_costs(const Trials *trials, Buffer *lines)
{
    Execution most = dearest(trials);
    buffer_format(
        lines, _("The slowest run took %.2f s of processor time, and the most memory was %d MB.\n"),
        (double)most.processor_ms / 1000, most.megabytes);
}
