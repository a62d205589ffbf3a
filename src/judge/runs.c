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

static bool hold_trial(Court *court, Trial *trial, int64_t limit_ms)
{
    enum { OUTPUT_KEPT = 4096 };
    static const Verdict VERDICTS[] = {VERDICT_WRONG, VERDICT_CRASH, VERDICT_TIME_OUT,
                                       VERDICT_FLOOD};
    court->show(court->context, court);
    run_free(&trial->run);
    if (trial->input.failed || trial->expected.failed)
        return error_memory(&court->error);
    if (!runner_run(&court->runner, buffer_span(&trial->input), limit_ms, &trial->run,
                    &court->error))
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

bool court_has_time(const Court *court)
{
    return !court->has_failed && (court->culprit == 0 || clock_ms() < court->deadline_ms);
}

const Trial *court_try(Court *court, Span input)
{
    for (size_t i = 0; i < court->count; i++) {
        if (span_equals(buffer_span(&court->trials[i].input), input))
            return &court->trials[i];
    }
    if (!court_has_time(court))
        return NULL;
    Trial *trials =
        array_reserve(court->trials, &court->capacity, court->count + 1, sizeof *trials);
    Trial trial = {0};
    buffer_add(&trial.input, input);
    court->subject->answer(input, &trial.expected);
    court->trials = trials ? trials : court->trials;
    if (!(trials ? hold_trial(court, &trial, court->culprit ? court->patience_ms : court->limit_ms)
                 : error_memory(&court->error))) {
        court->has_failed = true;
        free_trial(&trial);
        return NULL;
    }
    court->trials[court->count] = trial;
    return &court->trials[court->count++];
}

const Trial *court_culprit(const Court *court)
{
    return &court->trials[court->culprit - 1];
}

bool court_still_fails(Court *court, Buffer *input)
{
    const Trial *trial = input->failed ? NULL : court_try(court, buffer_span(input));
    buffer_free(input);
    if (!trial || trial == court_culprit(court) || trial->verdict != court_culprit(court)->verdict)
        return false;
    court->culprit = (size_t)(trial - court->trials) + 1;
    return true;
}

/* To wait out the whole limit each time would leave no time to shrink a time-out. */
static int64_t patience_of(const Court *court)
{
    enum { LEAST_MS = 200, TIMES_THE_QUICKEST = 10 };
    int64_t patience = court->limit_ms;
    for (size_t i = 0; i < court->count && court_culprit(court)->verdict == VERDICT_TIME_OUT; i++) {
        int64_t enough = court->trials[i].verdict == VERDICT_RIGHT
                             ? LEAST_MS + TIMES_THE_QUICKEST * court->trials[i].run.milliseconds
                             : (int64_t)TIMES_THE_QUICKEST * LEAST_MS;
        patience = enough < patience ? enough : patience;
    }
    return patience;
}

static void shrink(Court *court)
{
    size_t first = court->culprit;
    court->deadline_ms = clock_ms() + (int64_t)COURT_SHRINKING_SECONDS * 1000;
    court->patience_ms = patience_of(court);
    if (court->subject->shrink)
        court->subject->shrink(court);
    if (court->has_failed || court->culprit == first || court->patience_ms == court->limit_ms)
        return;
    court->has_failed = !hold_trial(court, &court->trials[court->culprit - 1], court->limit_ms);
    if (court_culprit(court)->verdict != VERDICT_TIME_OUT)
        court->culprit = first; /* it was only slow */
}

/* Frees the input, and returns whether the hearing goes on. */
static bool passes(Court *court, Buffer *input)
{
    if (input->failed)
        court->has_failed = !error_memory(&court->error);
    const Trial *trial = court->has_failed ? NULL : court_try(court, buffer_span(input));
    buffer_free(input);
    if (trial && trial->verdict != VERDICT_RIGHT)
        court->culprit = (size_t)(trial - court->trials) + 1;
    return trial && court->culprit == 0;
}

bool court_hear(Court *court, uint64_t random_count)
{
    bool goes_on = true;
    Buffer input = {0};
    for (int number = 0; goes_on && court->subject->choose(number, &input); number++)
        goes_on = passes(court, &input);
    for (uint64_t i = 0; goes_on && i < random_count; i++) {
        court->subject->draw(&court->random, (int)(100 * (i + 1) / random_count), &input);
        goes_on = passes(court, &input);
    }
    if (court->culprit)
        shrink(court);
    return !court->has_failed;
}

void court_free(Court *court)
{
    for (size_t i = 0; i < court->count; i++)
        free_trial(&court->trials[i]);
    free(court->trials);
    runner_close(&court->runner);
}
