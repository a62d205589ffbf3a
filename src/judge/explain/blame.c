/*
 * The suspects are the events of the failing input that no passing input had, or had tested. Turned
 * copies of the input, and one a step longer, clear some of them. Of those that are left, the one
 * that most failing inputs share is named. If all are cleared, the program sometimes gets the
 * event right, so the one that goes most closely with failing is named, with the figures.
 */
#include "judge/explain/blame.h"

#include <inttypes.h>
#include <stdlib.h>

#include "fireball/contest.h"
#include "fireball/write.h"
#include "judge/explain/event_words.h"
#include "util/phrase.h"
#include "util/text.h"

static Events events_in(const Trial *trial)
{
    Problem problem;
    if (!fireball_parse(buffer_span(&trial->input), &problem, &(Error){0}))
        return (Events){0};
    Events events = events_of(&problem);
    grid_free(&problem.grid);
    return events;
}

/* The events of each trial so far. */
typedef struct {
    Trials *trials;
    Events *of;
    size_t count, capacity;
} Evidence;

static void catch_up(Evidence *evidence)
{
    Trials *trials = evidence->trials;
    evidence->of = array_reserve(evidence->of, &evidence->capacity, trials->count, sizeof(Events));
    for (; evidence->count < trials->count; evidence->count++)
        evidence->of[evidence->count] = events_in(&trials->all[evidence->count]);
}

static bool has_passed(const Evidence *evidence, size_t trial)
{
    return evidence->trials->all[trial].verdict == VERDICT_RIGHT;
}

static Events suspects_of(const Evidence *evidence)
{
    Events suspects = evidence->of[evidence->trials->failure - 1];
    for (size_t i = 0; i < evidence->count; i++) {
        if (has_passed(evidence, i)) {
            suspects.happen &= ~evidence->of[i].happen;
            suspects.tested &= ~evidence->of[i].tested;
        }
    }
    return suspects;
}

static void try_problem(Trials *trials, Problem *problem)
{
    Buffer input = {0};
    if (!contest_objection(problem) && grid_sort(&problem->grid) &&
        fireball_write_input(&problem->grid, problem->steps, &input, &(Error){0}))
        trials_try(trials, buffer_span(&input));
    buffer_free(&input);
}

static void turn_clockwise(Grid *grid)
{
    for (Fireball *ball = grid->balls; ball < grid->balls + grid->count; ball++) {
        ball->at = (Square){ball->at.column, (uint16_t)(grid->size - 1 - ball->at.row)};
        ball->direction = (uint8_t)((ball->direction + 2) % FIREBALL_DIRECTIONS);
    }
}

static void cross_examine(Trials *trials, Problem *problem, EventSet suspects)
{
    const EventSet sided =
        EVENT_BIT(EVENT_WAY_2_6) | EVENT_BIT(EVENT_WRAP_BACK) | EVENT_BIT(EVENT_WRAP_ON);
    if (!(suspects & (suspects - 1)) || trials_failure(trials)->verdict == VERDICT_TIME_OUT)
        return;
    for (int turn = 1; turn <= 4 && suspects & sided; turn++) {
        turn_clockwise(&problem->grid);
        try_problem(trials, problem); /* the fourth is the failure itself, which is not run again */
    }
    problem->steps++;
    if (suspects & EVENT_BIT(EVENT_MEETING_IN_LAST_STEP))
        try_problem(trials, problem);
    problem->steps--;
}

static Event likeliest(const Evidence *evidence, EventSet suspects)
{
    Event best = EVENT_COUNT;
    int most = 0;
    for (Event event = 0; event < EVENT_COUNT; event++) {
        int failures = 0;
        for (size_t i = 0; i < evidence->count && suspects & EVENT_BIT(event); i++)
            failures += !has_passed(evidence, i) && evidence->of[i].happen & EVENT_BIT(event);
        if (failures > most) {
            most = failures;
            best = event;
        }
    }
    return best;
}

typedef struct {
    int passes, failures;
} Tally;

/* Of the inputs that test an event; or that have it, if the failure itself does not test it. */
static Tally tally_of(const Evidence *evidence, Event event)
{
    bool by_tests = evidence->of[evidence->trials->failure - 1].tested & EVENT_BIT(event);
    Tally tally = {0};
    for (size_t i = 0; i < evidence->count; i++) {
        if ((by_tests ? evidence->of[i].tested : evidence->of[i].happen) & EVENT_BIT(event))
            ++*(has_passed(evidence, i) ? &tally.passes : &tally.failures);
    }
    return tally;
}

static void name_the_closest(const Evidence *evidence, Buffer *lines)
{
    Event best = EVENT_ANY_INPUT;
    double closest = 0;
    for (Event event = 0; event < EVENT_COUNT; event++) {
        Tally tally = tally_of(evidence, event);
        double closeness =
            (double)tally.failures * tally.failures / (1 + tally.failures + tally.passes);
        if (evidence->of[evidence->trials->failure - 1].happen & EVENT_BIT(event) &&
            closeness > closest) {
            closest = closeness;
            best = event;
        }
    }
    Tally tally = tally_of(evidence, best);
    buffer_format(lines, _("%s, but not always. %s\n"), event_when(best), event_advice(best));
    buffer_format(
        lines,
        _("That is the likeliest cause: of the inputs that have it, %d failed and %d passed.\n"),
        tally.failures, tally.passes);
}

static bool has_answered(const Trials *trials, int64_t mass)
{
    return span_is(text_trim(buffer_span(&trials_failure(trials)->execution.output)),
                   phrase_of("%" PRId64, mass).string);
}

static void name(const Evidence *evidence, const Problem *problem, Buffer *lines)
{
    Events suspects = suspects_of(evidence);
    Event event = likeliest(evidence, suspects.happen | suspects.tested);
    int passes = tally_of(evidence, EVENT_ANY_INPUT).passes;
    int64_t mass = grid_mass(&problem->grid);
    bool meets = evidence->of[evidence->trials->failure - 1].happen & EVENT_BIT(EVENT_MEETING);
    buffer_add(lines, span_of("fails when: "));
    if (event == EVENT_COUNT && problem->grid.count == 2 && !meets &&
        has_answered(evidence->trials, mass / FIREBALL_MASS_DIVISOR * FIREBALL_PIECES)) {
        buffer_add(
            lines,
            span_of(
                _("these two fireballs never share a square, yet its answer is as if they had met. "
                  "Look at the key or index that stands for a square, and at the wrap.\n")));
        return;
    }
    if (event == EVENT_COUNT) {
        name_the_closest(evidence, lines);
        return;
    }
    buffer_format(lines, "%s. %s\n", event_when(event),
                  event == EVENT_MEETING && has_answered(evidence->trials, mass)
                      ? _("Its answer is as if they had not. Look at the table of directions, at "
                          "which of r and c is the row, and at the test for two or more.")
                      : event_advice(event));
    if (passes > 0)
        buffer_format(
            lines,
            suspects.happen & EVENT_BIT(event)
                ? BY_COUNT(passes, "It passed %d other input, in which that does not happen.\n",
                           "It passed %d other inputs, in none of which that happens.\n")
                : BY_COUNT(
                      passes,
                      "It passed %d other input, in which that does not affect the answer.\n",
                      "It passed %d other inputs, in none of which that affects the answer.\n"),
            passes);
}

void blame_explain(Trials *trials, Buffer *lines)
{
    Evidence evidence = {.trials = trials};
    Problem problem;
    if (!fireball_parse(buffer_span(&trials_failure(trials)->input), &problem, &(Error){0}))
        return;
    catch_up(&evidence);
    Events suspects = suspects_of(&evidence);
    cross_examine(trials, &problem, suspects.happen | suspects.tested);
    catch_up(&evidence);
    name(&evidence, &problem, lines);
    free(evidence.of);
    grid_free(&problem.grid);
}
