#include "judge/trials.h"

#include <stdlib.h>

#include "judge/process/complaint.h"
#include "judge/process/interrupts.h"

void trial_free(Trial *trial)
{
    buffer_free(&trial->input);
    buffer_free(&trial->expected);
    execution_free(&trial->execution);
}

bool trial_ends_alike(const Trial *a, const Trial *b)
{
    return a->execution.ending == b->execution.ending &&
           (a->execution.ending != ENDING_ANSWERED ||
            span_equals(buffer_span(&a->execution.output), buffer_span(&b->execution.output)));
}

/* Hundreds of runs are kept, so each keeps only what may be shown. */
static void trim(const Trials *trials, Execution *execution)
{
    enum { OUTPUT_KEPT = 4096 };
    Execution whole = *execution;
    execution->output = execution->complaint = (Buffer){0};
    buffer_add(&execution->output,
               (Span){buffer_string(&whole.output),
                      whole.output.length < OUTPUT_KEPT ? whole.output.length : OUTPUT_KEPT});
    if (execution->ending == ENDING_CRASHED)
        complaint_gist(buffer_span(&whole.complaint), &execution->complaint);
    program_shorten_names(trials->program, &execution->complaint);
    execution_free(&whole);
}

static bool make_trial(Trials *trials, Trial *trial, int64_t limit_ms)
{
    static const Verdict VERDICTS[] = {[ENDING_CRASHED] = VERDICT_CRASH,
                                       [ENDING_TIMED_OUT] = VERDICT_TIME_OUT,
                                       [ENDING_FLOODED] = VERDICT_FLOOD};
    trials->show(trials->context, trials);
    execution_free(&trial->execution);
    if (!launcher_execute(&trials->launcher, buffer_span(&trial->input), limit_ms,
                          &trial->execution, &trials->error))
        return false;
    trial->verdict =
        trial->execution.ending == ENDING_ANSWERED
            ? compare_output(buffer_span(&trial->expected), buffer_span(&trial->execution.output))
            : VERDICTS[trial->execution.ending];
    trim(trials, &trial->execution);
    return true;
}

/* A quick program is run more often, since it may agree with itself by chance. */
bool trials_varies(Trials *trials, Trial *other)
{
    enum { FEWEST = 2, MOST = 12, SPARE_MS = 30 };
    int64_t until = interrupts_clock_ms() + SPARE_MS;
    const Trial *failure = trials_failure(trials);
    buffer_add(&other->input, buffer_span(&failure->input));
    buffer_add(&other->expected, buffer_span(&failure->expected));
    for (int i = 0; i < FEWEST || (i < MOST && interrupts_clock_ms() < until); i++) {
        if (!make_trial(trials, other, trials->limit_ms))
            return false;
        if (!trial_ends_alike(other, failure) &&
            (other->verdict != failure->verdict || failure->verdict == VERDICT_WRONG))
            return true;
    }
    return false;
}

void trials_allow_time(Trials *trials)
{
    trials->deadline_ms = interrupts_clock_ms() + (int64_t)TRIALS_SHRINKING_SECONDS * 1000;
}

bool trials_has_time(const Trials *trials)
{
    return !trials->cannot_start &&
           (trials->failure == 0 || interrupts_clock_ms() < trials->deadline_ms);
}

const Trial *trials_try(Trials *trials, Span input)
{
    for (size_t i = 0; i < trials->count; i++) {
        if (span_equals(buffer_span(&trials->all[i].input), input))
            return &trials->all[i];
    }
    if (!trials_has_time(trials))
        return NULL;
    trials->all = array_reserve(trials->all, &trials->capacity, trials->count + 1, sizeof(Trial));
    Trial trial = {0};
    buffer_add(&trial.input, input);
    trials->subject->answer(input, &trial.expected);
    if (!make_trial(trials, &trial, trials->failure ? trials->patience_ms : trials->limit_ms)) {
        trials->cannot_start = true;
        trial_free(&trial);
        return NULL;
    }
    trials->all[trials->count] = trial;
    return &trials->all[trials->count++];
}

const Trial *trials_failure(const Trials *trials)
{
    return &trials->all[trials->failure - 1];
}

bool trials_still_fails(Trials *trials, Buffer *input)
{
    const Trial *trial = trials_try(trials, buffer_span(input));
    buffer_free(input);
    if (!trial || trial == trials_failure(trials) ||
        trial->verdict != trials_failure(trials)->verdict)
        return false;
    trials->failure = (size_t)(trial - trials->all) + 1;
    return true;
}

/* The time limit of one run while shrinking. It is cut for a time-out, so that more runs fit. */
static int64_t patience_of(const Trials *trials)
{
    enum { LEAST_MS = 200, TIMES_THE_QUICKEST = 10 };
    int64_t patience = trials->limit_ms;
    for (size_t i = 0; i < trials->count && trials_failure(trials)->verdict == VERDICT_TIME_OUT;
         i++) {
        int64_t enough = trials->all[i].verdict == VERDICT_RIGHT
                             ? LEAST_MS + TIMES_THE_QUICKEST * trials->all[i].execution.milliseconds
                             : (int64_t)TIMES_THE_QUICKEST * LEAST_MS;
        patience = enough < patience ? enough : patience;
    }
    return patience;
}

static void shrink(Trials *trials)
{
    size_t first = trials->failure;
    trials_allow_time(trials);
    trials->patience_ms = patience_of(trials);
    if (trials->subject->shrink)
        trials->subject->shrink(trials);
    if (trials->cannot_start || trials->failure == first || trials->patience_ms == trials->limit_ms)
        return;
    trials->cannot_start = !make_trial(trials, &trials->all[trials->failure - 1], trials->limit_ms);
    if (trials_failure(trials)->verdict != VERDICT_TIME_OUT)
        trials->failure = first; /* the smaller input was only slow, so go back to the first */
}

bool trials_passes(Trials *trials, Buffer *input)
{
    const Trial *trial = trials->cannot_start ? NULL : trials_try(trials, buffer_span(input));
    buffer_free(input);
    if (trial && trial->verdict != VERDICT_RIGHT)
        trials->failure = (size_t)(trial - trials->all) + 1;
    return trial && trials->failure == 0;
}

bool trials_try_all(Trials *trials, uint64_t random_count)
{
    if (trials->subject->begin)
        trials->subject->begin(trials);
    bool goes_on = !trials->failure && !trials->cannot_start;
    Buffer input = {0};
    for (int number = 0; goes_on && trials->subject->choose(number, &input); number++)
        goes_on = trials_passes(trials, &input);
    for (uint64_t i = 0; goes_on && i < random_count; i++) {
        trials->subject->draw(&trials->random, (int)(100 * (i + 1) / random_count), &input);
        goes_on = trials_passes(trials, &input);
    }
    for (int number = 0;
         goes_on && trials->subject->choose_large && trials->subject->choose_large(number, &input);
         number++)
        goes_on = trials_passes(trials, &input);
    if (trials->failure)
        shrink(trials);
    return !trials->cannot_start;
}

void trials_free(Trials *trials)
{
    for (size_t i = 0; i < trials->count; i++)
        trial_free(&trials->all[i]);
    free(trials->all);
    launcher_close(&trials->launcher);
}
