/* Judging a fireball program: its inputs, the right answers, and naming its mistake. */
#include <inttypes.h>

#include "fireball/contest.h"
#include "fireball/fast.h"
#include "fireball/write.h"
#include "judge/explain/blame.h"
#include "judge/explain/mistakes.h"
#include "judge/explain/working.h"
#include "judge/fireball_shrink.h"
#include "judge/ladder.h"
#include "judge/trials.h"
#include "util/phrase.h"
#include "util/text.h"

typedef enum { AS_DRAWN, CALM, CONVERGING } Plan;

enum { MOST = CONTEST_MOST, LARGEST = CONTEST_MOST_SIZE, FULL = LARGEST * LARGEST };

typedef struct {
    Mix mix;
    Plan plan;
} Edge;

/* clang-format off */
static const Edge EDGES[] = {
    /* N       M     K     mass  speed */
    {{4,       16,   3,    MOST, MOST}, AS_DRAWN},
    {{LARGEST, 96,   9,    MOST, 1},    CONVERGING},
    {{LARGEST, FULL, 2,    MOST, MOST}, AS_DRAWN},
};

static const Edge LARGE[] = {
    {{5,       25,   MOST, MOST, 9},    AS_DRAWN},
    {{LARGEST, 0,    MOST, 1,    1},    AS_DRAWN},
    {{LARGEST, FULL, MOST, MOST, MOST}, AS_DRAWN},
    {{LARGEST, FULL, MOST, MOST, MOST}, CALM},
};
/* clang-format on */

/* CALM makes all fireballs fly alike, so none meet. CONVERGING lands them all on one square. */
static void follow_plan(Plan plan, Grid *grid)
{
    for (size_t i = 0; plan != AS_DRAWN && i < grid->count; i++) {
        Fireball *ball = &grid->balls[i];
        *ball = (Fireball){MOST, MOST - 1, ball->at, 7};
        if (plan == CONVERGING) {
            *ball = (Fireball){MOST,
                               MOST - 1 - (int32_t)i / FIREBALL_DIRECTIONS,
                               {0, 0},
                               (uint8_t)(i % FIREBALL_DIRECTIONS)};
            ball->at = fireball_landing(ball, grid->size, -1);
        }
    }
}

static void write_mix(Random *random, Mix mix, Plan plan, Buffer *input)
{
    Problem problem;
    Error never;
    memory_require(contest_random(random, mix, &problem));
    follow_plan(plan, &problem.grid);
    memory_require(grid_sort(&problem.grid) &&
                   fireball_write_input(&problem.grid, problem.steps, input, &never));
    grid_free(&problem.grid);
}

static bool choose_among(const Edge *edges, size_t count, int number, Buffer *input)
{
    if (number < (int)count)
        write_mix(&(Random){(uint64_t)number}, edges[number].mix, edges[number].plan, input);
    return number < (int)count;
}

static bool choose(int number, Buffer *input)
{
    return choose_among(EDGES, COUNT_OF(EDGES), number, input);
}

static bool choose_large(int number, Buffer *input)
{
    return choose_among(LARGE, COUNT_OF(LARGE), number, input);
}

/* Makes a random input. Most are small, since those find as many faults and run faster. */
static void draw(Random *random, int size, Buffer *input)
{
    int cube = size * size * size / 10000;
    Mix mix = {.size = random_between(random, CONTEST_LEAST_SIZE, 5 + cube * (LARGEST - 5) / 100)};
    mix.count = random_between(random, 2, mix.size * mix.size);
    mix.steps = random_between(random, 1, 4 + cube);
    mix.most_mass = random_between(random, 0, 2) ? MOST : 20;
    mix.most_speed = random_between(random, 0, 2) ? 3 * mix.size : MOST;
    write_mix(random, mix, AS_DRAWN, input);
}

static void answer(Span input, Buffer *output)
{
    Problem problem;
    Error never;
    FastStepper *stepper = fireball_parse(input, &problem, &never) ? fast_create(&problem) : NULL;
    memory_require(stepper != NULL);
    while (!fast_is_done(stepper))
        memory_require(fast_advance(stepper));
    buffer_format(output, "%" PRId64 "\n", fast_mass(stepper));
    fast_destroy(stepper);
    grid_free(&problem.grid);
}

/* A run that gave no answer tells nothing either way. */
static bool accounts_for(unsigned switches, const Trial *trial)
{
    Problem problem;
    if (trial->execution.ending != ENDING_ANSWERED)
        return true;
    memory_require(fireball_parse(buffer_span(&trial->input), &problem, &(Error){0}));
    int64_t mass = mistake_answer(&problem, switches);
    grid_free(&problem.grid);
    return mass >= 0 && span_is(text_trim(buffer_span(&trial->execution.output)),
                                phrase_of("%" PRId64, mass).string);
}

/* The first mistake that explains every trial. The latest, smallest trials are checked first. */
static const Mistake *find_mistake(const Trials *trials)
{
    for (const Mistake *mistake = MISTAKES; mistake->name; mistake++) {
        for (const unsigned *way = mistake->ways; *way; way++) {
            size_t left = trials->count;
            while (left > 0 && accounts_for(*way, &trials->all[left - 1]))
                left--;
            if (left == 0)
                return mistake;
        }
    }
    return NULL;
}

/* Two mistakes can agree on tiny inputs, so one is named only if it holds for a few busy ones too.
 */
static const Mistake *name_mistake(Trials *trials)
{
    enum { WITNESSES = 2 };
    for (int i = 0; i < WITNESSES && find_mistake(trials); i++) {
        Buffer input = {0};
        write_mix(&(Random){(uint64_t)i}, (Mix){6, 20, 4, i ? 30 : MOST, i ? 5 : 20}, AS_DRAWN,
                  &input);
        trials_try(trials, buffer_span(&input));
        buffer_free(&input);
    }
    return find_mistake(trials);
}

/* Returns whether every smaller K has been tried, and is right. */
static bool parts_first_at_k(Trials *trials, const Problem *problem)
{
    bool agrees = true;
    for (int64_t steps = 1; agrees && steps < problem->steps; steps++) {
        Buffer input = {0};
        Error never;
        const Trial *trial = fireball_write_input(&problem->grid, steps, &input, &never)
                                 ? trials_try(trials, buffer_span(&input))
                                 : NULL;
        agrees = trial && trial->verdict == VERDICT_RIGHT;
        buffer_free(&input);
    }
    return agrees;
}

static void explain(Trials *trials, Buffer *lines)
{
    Problem problem;
    memory_require(
        fireball_parse(buffer_span(&trials_failure(trials)->input), &problem, &(Error){0}));
    trials_allow_time(trials);
    buffer_format(lines,
                  parts_first_at_k(trials, &problem) ? _("They first part at step %d.\n")
                                                     : _("They have parted by step %d.\n"),
                  (int)problem.steps);
    bool has_event = blame_explain(trials, lines);
    const Mistake *mistake = name_mistake(trials);
    if (mistake)
        buffer_format(lines, "mistake: %s\n%s\n", mistake->name, _(mistake->sentence));
    if (!mistake && !has_event)
        buffer_add(lines,
                   span_of(problem.steps > 1
                               ? _("No one event explains the failure. That often means state that "
                                   "is left over, from an earlier step or from another square.\n")
                               : _("No one event explains the failure.\n")));
    if (!mistake && problem.steps > 1)
        buffer_add(lines,
                   span_of(_("Only the mass is compared, so the cause may come earlier.\n")));
    grid_free(&problem.grid);
}

static void guide(Span input, Buffer *lines)
{
    Problem problem;
    memory_require(fireball_parse(input, &problem, &(Error){0}));
    working_write(&problem, lines);
    grid_free(&problem.grid);
    buffer_add(
        lines,
        span_of(_("To list every fireball, save it as FILE and run: shmoble fireball --trace FILE\n"
                  "To step through it, judge with --open, or run: shmoble --fireballs FILE\n")));
}

static bool is_large(Span input)
{
    enum { LEAST_WORK = 5000 }; /* in squares and fireballs, times the steps */
    Problem problem;
    memory_require(fireball_parse(input, &problem, &(Error){0}));
    int64_t each_step =
        (int64_t)problem.grid.size * problem.grid.size + (int64_t)problem.grid.count;
    grid_free(&problem.grid);
    return each_step * problem.steps >= LEAST_WORK;
}

static const Limits LIMITS[] = {[LANGUAGE_OTHER] = {N_("C and C++"), 1, 512},
                                [LANGUAGE_JAVA] = {"Java", 3, 1040},
                                [LANGUAGE_PYTHON] = {"Python", 5, 1056},
                                [LANGUAGE_NODE] = {"node.js", 5, 0}};

const Subject FIREBALL_SUBJECT = {choose, draw,     answer,       fireball_shrink, explain,
                                  guide,  is_large, ladder_climb, choose_large,    LIMITS};
