#include "judge/trials.h"

#include <stdlib.h>

#include "judge/process/complaint.h"
#include "judge/process/interrupts.h"

void trial_free(Trial *trial)
{
    buffer_free(&trial->input);
    buffer_free(&trial->expected);
    run_free(&trial->run);
}

bool trial_ends_alike(const Trial *a, const Trial *b)
{
    return a->run.ending == b->run.ending &&
           (a->run.ending != ENDING_ANSWERED ||
            span_equals(buffer_span(&a->run.output), buffer_span(&b->run.output)));
}

/* Hundreds of runs are kept, so each keeps only what may be shown. */
static void trim(const Runs *runs, Run *run)
{
    enum { OUTPUT_KEPT = 4096 };
    Run whole = *run;
    run->output = run->complaint = (Buffer){0};
    buffer_add(&run->output,
               (Span){buffer_string(&whole.output),
                      whole.output.length < OUTPUT_KEPT ? whole.output.length : OUTPUT_KEPT});
    if (run->ending == ENDING_CRASHED)
        complaint_gist(buffer_span(&whole.complaint), &run->complaint);
    program_shorten_names(runs->program, &run->complaint);
    run_free(&whole);
}

static bool run_trial(Runs *runs, Trial *trial, int64_t limit_ms)
{
    static const Verdict VERDICTS[] = {[ENDING_CRASHED] = VERDICT_CRASH,
                                       [ENDING_TIMED_OUT] = VERDICT_TIME_OUT,
                                       [ENDING_FLOODED] = VERDICT_FLOOD};
    runs->show(runs->context, runs);
    run_free(&trial->run);
    if (!runner_run(&runs->runner, buffer_span(&trial->input), limit_ms, &trial->run, &runs->error))
        return false;
    trial->verdict =
        trial->run.ending == ENDING_ANSWERED
            ? compare_output(buffer_span(&trial->expected), buffer_span(&trial->run.output))
            : VERDICTS[trial->run.ending];
    trim(runs, &trial->run);
    return true;
}

/* A quick program is run more often, since it may agree with itself by chance. */
bool runs_varies(Runs *runs, Trial *other)
{
    enum { FEWEST = 2, MOST = 12, SPARE_MS = 30 };
    int64_t until = interrupts_clock_ms() + SPARE_MS;
    const Trial *failure = runs_failure(runs);
    buffer_add(&other->input, buffer_span(&failure->input));
    buffer_add(&other->expected, buffer_span(&failure->expected));
    for (int i = 0; i < FEWEST || (i < MOST && interrupts_clock_ms() < until); i++) {
        if (!run_trial(runs, other, runs->limit_ms))
            return false;
        if (!trial_ends_alike(other, failure) &&
            (other->verdict != failure->verdict || failure->verdict == VERDICT_WRONG))
            return true;
    }
    return false;
}

bool runs_has_time(const Runs *runs)
{
    return !runs->cannot_run && (runs->failure == 0 || interrupts_clock_ms() < runs->deadline_ms);
}

const Trial *runs_try(Runs *runs, Span input)
{
    for (size_t i = 0; i < runs->count; i++) {
        if (span_equals(buffer_span(&runs->trials[i].input), input))
            return &runs->trials[i];
    }
    if (!runs_has_time(runs))
        return NULL;
    runs->trials = array_reserve(runs->trials, &runs->capacity, runs->count + 1, sizeof(Trial));
    Trial trial = {0};
    buffer_add(&trial.input, input);
    runs->subject->answer(input, &trial.expected);
    if (!run_trial(runs, &trial, runs->failure ? runs->patience_ms : runs->limit_ms)) {
        runs->cannot_run = true;
        trial_free(&trial);
        return NULL;
    }
    runs->trials[runs->count] = trial;
    return &runs->trials[runs->count++];
}

const Trial *runs_failure(const Runs *runs)
{
    return &runs->trials[runs->failure - 1];
}

bool runs_still_fails(Runs *runs, Buffer *input)
{
    const Trial *trial = runs_try(runs, buffer_span(input));
    buffer_free(input);
    if (!trial || trial == runs_failure(runs) || trial->verdict != runs_failure(runs)->verdict)
        return false;
    runs->failure = (size_t)(trial - runs->trials) + 1;
    return true;
}

/* The time limit of one run while shrinking. It is cut for a time-out, so that more runs fit. */
static int64_t patience_of(const Runs *runs)
{
    enum { LEAST_MS = 200, TIMES_THE_QUICKEST = 10 };
    int64_t patience = runs->limit_ms;
    for (size_t i = 0; i < runs->count && runs_failure(runs)->verdict == VERDICT_TIME_OUT; i++) {
        int64_t enough = runs->trials[i].verdict == VERDICT_RIGHT
                             ? LEAST_MS + TIMES_THE_QUICKEST * runs->trials[i].run.milliseconds
                             : (int64_t)TIMES_THE_QUICKEST * LEAST_MS;
        patience = enough < patience ? enough : patience;
    }
    return patience;
}

static void shrink(Runs *runs)
{
    size_t first = runs->failure;
    runs->deadline_ms = interrupts_clock_ms() + (int64_t)RUNS_SHRINKING_SECONDS * 1000;
    runs->patience_ms = patience_of(runs);
    if (runs->subject->shrink)
        runs->subject->shrink(runs);
    if (runs->cannot_run || runs->failure == first || runs->patience_ms == runs->limit_ms)
        return;
    runs->cannot_run = !run_trial(runs, &runs->trials[runs->failure - 1], runs->limit_ms);
    if (runs_failure(runs)->verdict != VERDICT_TIME_OUT)
        runs->failure = first; /* the smaller input was only slow, so go back to the first */
}

bool runs_passes(Runs *runs, Buffer *input)
{
    const Trial *trial = runs->cannot_run ? NULL : runs_try(runs, buffer_span(input));
    buffer_free(input);
    if (trial && trial->verdict != VERDICT_RIGHT)
        runs->failure = (size_t)(trial - runs->trials) + 1;
    return trial && runs->failure == 0;
}

bool runs_try_all(Runs *runs, uint64_t random_count)
{
    if (runs->subject->begin)
        runs->subject->begin(runs);
    bool goes_on = !runs->failure && !runs->cannot_run;
    Buffer input = {0};
    for (int number = 0; goes_on && runs->subject->choose(number, &input); number++)
        goes_on = runs_passes(runs, &input);
    for (uint64_t i = 0; goes_on && i < random_count; i++) {
        runs->subject->draw(&runs->random, (int)(100 * (i + 1) / random_count), &input);
        goes_on = runs_passes(runs, &input);
    }
    for (int number = 0;
         goes_on && runs->subject->choose_large && runs->subject->choose_large(number, &input);
         number++)
        goes_on = runs_passes(runs, &input);
    if (runs->failure)
        shrink(runs);
    return !runs->cannot_run;
}

void runs_free(Runs *runs)
{
    for (size_t i = 0; i < runs->count; i++)
        trial_free(&runs->trials[i]);
    free(runs->trials);
    runner_close(&runs->runner);
}
