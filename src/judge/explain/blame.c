/*
 * An event explains a failure if every input with a wrong answer has it, and no input with a right
 * one has it, or has it tested. Turned copies of the failing input, and one a step longer, tell
 * kindred events apart. The one that is left must then stand fresh inputs that lack it.
 */
#include "judge/explain/blame.h"

#include "fireball/contest.h"
#include "fireball/write.h"
#include "judge/explain/event_words.h"

/* The events that still explain all the trials that have been weighed. */
typedef struct {
    Trials *trials;
    Events suspects;
    size_t weighed;
    int passes;
} Evidence;

static Events events_in(const Trial *trial)
{
    Problem problem;
    if (!fireball_parse(buffer_span(&trial->input), &problem, &(Error){0}))
        return (Events){0};
    Events events = events_of(&problem);
    grid_free(&problem.grid);
    return events;
}

/* Weighs the new trials, and returns the simplest suspect that is left, or EVENT_COUNT. */
static Event weigh(Evidence *evidence)
{
    Events *suspects = &evidence->suspects;
    for (; evidence->weighed < evidence->trials->count; evidence->weighed++) {
        const Trial *trial = &evidence->trials->all[evidence->weighed];
        Events events = events_in(trial);
        bool passes = trial->verdict == VERDICT_RIGHT;
        evidence->passes += passes;
        suspects->happen &= passes ? ~events.happen : events.happen;
        suspects->tested &= passes ? ~events.tested : events.happen;
    }
    EventSet left = suspects->happen | suspects->tested;
    return left ? (Event)__builtin_ctzll(left) : EVENT_COUNT;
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

static void try_copies(Trials *trials, Problem *problem, EventSet suspects)
{
    const EventSet sided =
        EVENT_BIT(EVENT_WAY_2_6) | EVENT_BIT(EVENT_WRAP_BACK) | EVENT_BIT(EVENT_WRAP_ON);
    for (int turn = 1; turn <= 4 && suspects & sided; turn++) {
        turn_clockwise(&problem->grid);
        try_problem(trials, problem); /* the fourth is the failure itself, which is not run again */
    }
    problem->steps++;
    if (suspects & EVENT_BIT(EVENT_MEETING_IN_LAST_STEP))
        try_problem(trials, problem);
}

/* Most small inputs have the common events, so it draws many, and the busiest first. */
static void try_one_without(Trials *trials, Event event)
{
    enum { DRAWS = 400, MOST_FIREBALLS = 10 };
    bool has = true;
    for (int i = 0; i < DRAWS && has; i++) {
        Problem problem;
        Mix mix = {random_between(&trials->random, CONTEST_LEAST_SIZE, 7),
                   MOST_FIREBALLS - i * (MOST_FIREBALLS + 1) / DRAWS,
                   random_between(&trials->random, 1, 4), i % 2 ? CONTEST_MOST : 20,
                   random_between(&trials->random, 1, 9)};
        memory_require(contest_random(&trials->random, mix, &problem));
        has = events_of(&problem).happen & EVENT_BIT(event);
        if (!has)
            try_problem(trials, &problem);
        grid_free(&problem.grid);
    }
}

/* The event that has stood its trial, or EVENT_COUNT. */
static Event find_event(Evidence *evidence, Problem *problem)
{
    enum { INPUTS_WITHOUT = 10 };
    weigh(evidence);
    try_copies(evidence->trials, problem, evidence->suspects.happen | evidence->suspects.tested);
    Event event = weigh(evidence);
    for (int stood = 0; event != EVENT_COUNT && stood < INPUTS_WITHOUT;) {
        Event tried = event;
        try_one_without(evidence->trials, tried);
        event = weigh(evidence);
        stood = event == tried ? stood + 1 : 0;
    }
    return event;
}

bool blame_explain(Trials *trials, Buffer *lines)
{
    Evidence evidence = {trials, .suspects = events_in(trials_failure(trials))};
    Problem problem;
    memory_require(
        fireball_parse(buffer_span(&trials_failure(trials)->input), &problem, &(Error){0}));
    Event event = find_event(&evidence, &problem);
    grid_free(&problem.grid);
    if (event == EVENT_COUNT || !trials_has_time(trials))
        return false;
    int passes = evidence.passes;
    buffer_format(lines, "fails when: %s.\n", event_when(event));
    if (passes > 0)
        buffer_format(
            lines,
            evidence.suspects.happen & EVENT_BIT(event)
                ? BY_COUNT(passes, "It passed %d other input, in which that does not happen.\n",
                           "It passed %d other inputs, in none of which that happens.\n")
                : BY_COUNT(
                      passes,
                      "It passed %d other input, in which that does not affect the answer.\n",
                      "It passed %d other inputs, in none of which that affects the answer.\n"),
            passes);
    return true;
}
