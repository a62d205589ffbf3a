/* Judging a fireball program: its inputs, the right answers, and naming its mistake. */
#include <inttypes.h>

#include "fireball/contest.h"
#include "fireball/fast.h"
#include "fireball/scenarios.h"
#include "fireball/write.h"
#include "judge/fireball_shrink.h"
#include "judge/mistakes.h"
#include "judge/runs.h"
#include "util/text.h"

typedef enum { AS_DRAWN, CALM, CONVERGING } Plan;

enum { MOST = CONTEST_MOST, LARGEST = CONTEST_MOST_SIZE, FULL = LARGEST * LARGEST };

/* clang-format off */
static const struct {
    Mix mix;
    Plan plan;
} EDGES[] = {
    /* N       M     K     mass  speed */
    {{4,       0,    1,    1,    1},    AS_DRAWN},
    {{4,       1,    MOST, MOST, MOST}, AS_DRAWN},
    {{4,       16,   1,    9,    3},    AS_DRAWN},
    {{4,       16,   3,    MOST, MOST}, AS_DRAWN},
    {{5,       25,   MOST, MOST, 9},    AS_DRAWN},
    {{LARGEST, 0,    MOST, 1,    1},    AS_DRAWN},
    {{LARGEST, 96,   1,    MOST, 1},    CONVERGING},
    {{LARGEST, 96,   9,    MOST, 1},    CONVERGING},
    {{LARGEST, FULL, 2,    MOST, MOST}, AS_DRAWN},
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
    bool ok = contest_random(random, mix, &problem);
    follow_plan(plan, &problem.grid);
    input->failed |= !(ok && grid_sort(&problem.grid) &&
                       fireball_write_input(&problem.grid, problem.steps, input, &never));
    grid_free(&problem.grid);
}

static bool choose(int number, Buffer *input)
{
    for (const Scenario *scenario = SCENARIOS; scenario->name; scenario++) {
        if (number-- == 0) {
            buffer_add(input, span_of(scenario->input));
            return true;
        }
    }
    if (number < (int)COUNT_OF(EDGES))
        write_mix(&(Random){(uint64_t)number}, EDGES[number].mix, EDGES[number].plan, input);
    return number < (int)COUNT_OF(EDGES);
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
    FastRun *run = fireball_parse(input, &problem, &never) ? fast_create(&problem) : NULL;
    bool ok = run != NULL;
    while (ok && !fast_is_done(run))
        ok = fast_advance(run);
    if (ok)
        buffer_format(output, "%" PRId64 "\n", fast_mass(run));
    output->failed |= !ok;
    if (run)
        fast_destroy(run);
    grid_free(&problem.grid);
}

static bool gives(const Problem *problem, unsigned switches, Span output)
{
    int64_t mass = mistake_answer(problem, switches);
    return mass >= 0 && span_is(text_trim(output), phrase_of("%" PRId64, mass).string);
}

static bool accounts_for(unsigned switches, const Trial *trial)
{
    Problem problem;
    Error never;
    if (trial->run.ending > ENDING_CRASHED ||
        !fireball_parse(buffer_span(&trial->input), &problem, &never))
        return false;
    bool accounts = trial->run.ending == ENDING_CRASHED
                        ? mistake_may_crash(&problem, switches)
                        : gives(&problem, switches, buffer_span(&trial->run.output));
    grid_free(&problem.grid);
    return accounts;
}

/* The first mistake that explains every trial. The latest, smallest trials are checked first. */
static const Mistake *find_mistake(const Runs *runs)
{
    for (const Mistake *mistake = MISTAKES; mistake->name; mistake++) {
        for (const unsigned *way = mistake->ways; *way; way++) {
            size_t left = runs->count;
            while (left > 0 && accounts_for(*way, &runs->trials[left - 1]))
                left--;
            if (left == 0)
                return mistake;
        }
    }
    return NULL;
}

/* Two mistakes can agree on a few inputs, so one is named only if it holds for more. */
static const Mistake *name_mistake(Runs *runs)
{
    enum { WITNESSES = 20, THEIR_SIZE = 40 };
    if (!find_mistake(runs))
        return NULL;
    for (const Scenario *scenario = SCENARIOS; scenario->name; scenario++)
        runs_try(runs, span_of(scenario->input));
    for (int i = 0; i < WITNESSES; i++) {
        Buffer input = {0};
        draw(&runs->random, THEIR_SIZE, &input);
        runs_try(runs, buffer_span(&input));
        buffer_free(&input);
    }
    return find_mistake(runs);
}

/* Returns whether every smaller K has been tried, and is right. */
static bool parts_first_at_k(Runs *runs, const Problem *problem)
{
    bool agrees = true;
    for (int64_t steps = 1; agrees && steps < problem->steps; steps++) {
        Buffer input = {0};
        Error never;
        const Trial *trial = fireball_write_input(&problem->grid, steps, &input, &never)
                                 ? runs_try(runs, buffer_span(&input))
                                 : NULL;
        agrees = trial && trial->verdict == VERDICT_RIGHT;
        buffer_free(&input);
    }
    return agrees;
}

static void explain(Runs *runs, Buffer *lines)
{
    Problem problem;
    Error never;
    const Mistake *mistake = name_mistake(runs);
    if (!fireball_parse(buffer_span(&runs_failure(runs)->input), &problem, &never))
        return;
    buffer_format(lines,
                  parts_first_at_k(runs, &problem) ? "They first part at step %d.\n"
                                                   : "They have parted by step %d.\n",
                  (int)problem.steps);
    grid_free(&problem.grid);
    if (mistake)
        buffer_format(lines, "mistake: %s\n%s\n", mistake->name, mistake->sentence);
    else if (problem.steps > 1 && runs_failure(runs)->verdict == VERDICT_WRONG)
        buffer_add(
            lines,
            span_of("Only the mass is compared, so look at the merges before that step too.\n"));
    buffer_add(lines,
               span_of("To step through it, save it as FILE and run: shmoble --fireballs FILE\n"));
}

const Subject FIREBALL_SUBJECT = {choose, draw, answer, fireball_shrink, explain};
