#include "judge/runs.h"

#include <stdlib.h>

#include "util/clock.h"

static Span take_trimmed_line(Span *text)
{
    Span line = span_take_line(text);
    while (line.length > 0 && span_has(span_of(" \t\r"), line.at[line.length - 1]))
        line.length--;
    return line;
}

/* Blanks at the ends of lines do not count, nor empty lines at the end. */
static bool agree(Span expected, Span output)
{
    while (expected.length > 0 || output.length > 0) {
        if (!span_equals(take_trimmed_line(&expected), take_trimmed_line(&output)))
            return false;
    }
    return true;
}

static void free_trial(Trial *trial)
{
    buffer_free(&trial->input);
    buffer_free(&trial->expected);
    run_free(&trial->run);
}

static bool run_trial(Runs *runs, Trial *trial, int64_t limit_ms)
{
    enum { OUTPUT_KEPT = 4096 };
    static const Verdict VERDICTS[] = {VERDICT_WRONG, VERDICT_CRASH, VERDICT_TIME_OUT,
                                       VERDICT_FLOOD};
    runs->show(runs->context, runs);
    run_free(&trial->run);
    if (trial->input.failed || trial->expected.failed)
        return error_memory(&runs->error);
    if (!runner_run(&runs->runner, buffer_span(&trial->input), limit_ms, &trial->run, &runs->error))
        return false;
    Buffer whole = trial->run.output;
    bool is_right = trial->run.ending == ENDING_ANSWERED &&
                    agree(buffer_span(&trial->expected), buffer_span(&whole));
    trial->verdict = is_right ? VERDICT_RIGHT : VERDICTS[trial->run.ending];
    trial->run.output = (Buffer){0};
    buffer_add(&trial->run.output, (Span){buffer_string(&whole),
                                          whole.length < OUTPUT_KEPT ? whole.length : OUTPUT_KEPT});
    buffer_free(&whole);
    return true;
}

bool runs_has_time(const Runs *runs)
{
    return !runs->cannot_run && (runs->failure == 0 || clock_ms() < runs->deadline_ms);
}

const Trial *runs_try(Runs *runs, Span input)
{
    for (size_t i = 0; i < runs->count; i++) {
        if (span_equals(buffer_span(&runs->trials[i].input), input))
            return &runs->trials[i];
    }
    if (!runs_has_time(runs))
        return NULL;
    Trial *trials = array_reserve(runs->trials, &runs->capacity, runs->count + 1, sizeof *trials);
    Trial trial = {0};
    buffer_add(&trial.input, input);
    runs->subject->answer(input, &trial.expected);
    runs->trials = trials ? trials : runs->trials;
    if (!(trials ? run_trial(runs, &trial, runs->failure ? runs->patience_ms : runs->limit_ms)
                 : error_memory(&runs->error))) {
        runs->cannot_run = true;
        free_trial(&trial);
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
    const Trial *trial = input->failed ? NULL : runs_try(runs, buffer_span(input));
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
    runs->deadline_ms = clock_ms() + (int64_t)RUNS_SHRINKING_SECONDS * 1000;
    runs->patience_ms = patience_of(runs);
    if (runs->subject->shrink)
        runs->subject->shrink(runs);
    if (runs->cannot_run || runs->failure == first || runs->patience_ms == runs->limit_ms)
        return;
    runs->cannot_run = !run_trial(runs, &runs->trials[runs->failure - 1], runs->limit_ms);
    if (runs_failure(runs)->verdict != VERDICT_TIME_OUT)
        runs->failure = first; /* the smaller input was only slow, so go back to the first */
}

/* Frees the input, and returns whether the judging goes on. */
static bool passes(Runs *runs, Buffer *input)
{
    if (input->failed)
        runs->cannot_run = !error_memory(&runs->error);
    const Trial *trial = runs->cannot_run ? NULL : runs_try(runs, buffer_span(input));
    buffer_free(input);
    if (trial && trial->verdict != VERDICT_RIGHT)
        runs->failure = (size_t)(trial - runs->trials) + 1;
    return trial && runs->failure == 0;
}

bool runs_try_all(Runs *runs, uint64_t random_count)
{
    bool goes_on = true;
    Buffer input = {0};
    for (int number = 0; goes_on && runs->subject->choose(number, &input); number++)
        goes_on = passes(runs, &input);
    for (uint64_t i = 0; goes_on && i < random_count; i++) {
        runs->subject->draw(&runs->random, (int)(100 * (i + 1) / random_count), &input);
        goes_on = passes(runs, &input);
    }
    if (runs->failure)
        shrink(runs);
    return !runs->cannot_run;
}

void runs_free(Runs *runs)
{
    for (size_t i = 0; i < runs->count; i++)
        free_trial(&runs->trials[i]);
    free(runs->trials);
    runner_close(&runs->runner);
}
