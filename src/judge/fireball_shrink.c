/*
 * Reduces the steps, the fireballs, the grid's size and the numbers in turn, keeping each cut after
 * which the program still fails. Any change to a large grid changes all its meetings, so small
 * random inputs are tried first, in the hope that one fails too.
 */
#include "judge/fireball_shrink.h"

#include <string.h>

#include "fireball/contest.h"
#include "fireball/write.h"
#include "judge/ladder.h"

/* The input that fails, and a copy of it to cut. */
typedef struct {
    Trials *trials;
    Problem failing, trial;
} Shrinker;

static Problem *begin_cut(Shrinker *shrinker)
{
    shrinker->trial.steps =
        grid_copy(&shrinker->trial.grid, &shrinker->failing.grid) ? shrinker->failing.steps : 0;
    return shrinker->trial.steps ? &shrinker->trial : NULL;
}

static bool keep_cut(Shrinker *shrinker)
{
    Problem *trial = &shrinker->trial;
    Buffer text = {0};
    Error never;
    if (contest_objection(trial) || !grid_sort(&trial->grid))
        return false;
    fireball_write_input(&trial->grid, trial->steps, &text, &never);
    if (!trials_still_fails(shrinker->trials, &text))
        return false;
    Problem old = shrinker->failing;
    shrinker->failing = *trial;
    *trial = old;
    return true;
}

static void look_for_a_small_one(Shrinker *shrinker)
{
    enum { TRIES = 60, FEW = 6, FEW_STEPS = 4 };
    Random *random = &shrinker->trials->random;
    for (int i = 0;
         i < TRIES && (shrinker->failing.grid.count > FEW || shrinker->failing.grid.size > FEW);
         i++) {
        int size = CONTEST_LEAST_SIZE + i % 2;
        grid_free(&shrinker->trial.grid);
        if (contest_random(
                random, (Mix){size, FEW + i / FEW, FEW_STEPS, i % 3 ? CONTEST_MOST : 20, 3 * size},
                &shrinker->trial) &&
            keep_cut(shrinker))
            return;
    }
}

static bool try_steps(Shrinker *shrinker, int64_t steps)
{
    Problem *trial = begin_cut(shrinker);
    if (trial)
        trial->steps = steps;
    return trial && keep_cut(shrinker);
}

/* Looks for the smallest K that fails: the first few in order, then by binary search. */
static bool cut_steps(Shrinker *shrinker)
{
    enum { ONE_BY_ONE = 12 };
    int64_t before = shrinker->failing.steps;
    int64_t passes = 0;
    while (passes + 1 < shrinker->failing.steps) {
        int64_t steps = passes < ONE_BY_ONE ? passes + 1 : (passes + shrinker->failing.steps) / 2;
        passes = try_steps(shrinker, steps) ? passes : steps;
    }
    return shrinker->failing.steps < before;
}

static bool try_without(Shrinker *shrinker, size_t first, size_t count)
{
    Problem *trial = begin_cut(shrinker);
    if (!trial)
        return false;
    Grid *grid = &trial->grid;
    count = count < grid->count - first ? count : grid->count - first;
    grid->count -= count;
    memmove(grid->balls + first, grid->balls + first + count,
            (grid->count - first) * sizeof(Fireball));
    return keep_cut(shrinker);
}

static bool cut_fireballs(Shrinker *shrinker)
{
    size_t before = shrinker->failing.grid.count;
    for (size_t count = before; count > 0 && trials_has_time(shrinker->trials); count /= 2) {
        for (size_t first = 0;
             first < shrinker->failing.grid.count && trials_has_time(shrinker->trials);)
            first += try_without(shrinker, first, count) ? 0 : count;
    }
    return shrinker->failing.grid.count < before;
}

/* With `keeps_landings`, each fireball is placed so that it first lands where it did, modulo N. */
static bool try_size(Shrinker *shrinker, int size, bool keeps_landings)
{
    Problem *trial = begin_cut(shrinker);
    for (size_t i = 0; trial && i < trial->grid.count; i++) {
        Fireball *ball = &trial->grid.balls[i];
        ball->at = fireball_landing(ball, trial->grid.size, keeps_landings);
        ball->at = fireball_landing(ball, size, -keeps_landings);
    }
    if (trial)
        trial->grid.size = size;
    return trial && keep_cut(shrinker);
}

static bool cut_size(Shrinker *shrinker)
{
    int before = shrinker->failing.grid.size;
    const int sizes[] = {CONTEST_LEAST_SIZE, CONTEST_LEAST_SIZE + 1, before / 2, before - 1};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        if (sizes[i] >= CONTEST_LEAST_SIZE && sizes[i] < before &&
            (try_size(shrinker, sizes[i], true) || try_size(shrinker, sizes[i], false)))
            return true;
    }
    return false;
}

static bool try_numbers(Shrinker *shrinker, size_t index, int64_t mass, int32_t speed)
{
    Problem *trial = begin_cut(shrinker);
    Fireball *ball = trial ? &trial->grid.balls[index] : NULL;
    if (!ball || mass > ball->mass || speed > ball->speed)
        return false;
    ball->mass = mass;
    ball->speed = speed;
    return keep_cut(shrinker);
}

/* Lowers one fireball's mass and speed. Taking N off a speed does not change where it lands. */
static bool cut_numbers(Shrinker *shrinker, size_t index)
{
    enum { TRIES = 5 };
    Fireball ball = shrinker->failing.grid.balls[index];
    int size = shrinker->failing.grid.size;
    int32_t least = (ball.speed - 1) % size + 1;
    const int64_t masses[TRIES] = {1, FIREBALL_MASS_DIVISOR, 10, 25, ball.mass / 2};
    const int32_t speeds[TRIES] = {1, least, least + size, least + 2 * size,
                                   least + ball.speed / size / 2 * size};
    bool has_cut = false;
    for (int i = 0; i < TRIES && !has_cut; i++)
        has_cut = try_numbers(shrinker, index, masses[i], ball.speed);
    for (int i = 0; i < TRIES; i++) {
        if (try_numbers(shrinker, index, shrinker->failing.grid.balls[index].mass, speeds[i]))
            return true;
    }
    return has_cut;
}

void fireball_shrink(Trials *trials)
{
    enum { WORTH_TIDYING = 12 };
    Shrinker shrinker = {.trials = trials};
    Error never;
    if (!fireball_parse(buffer_span(&trials_failure(trials)->input), &shrinker.failing, &never))
        return;
    bool is_rung = ladder_has(buffer_span(&trials_failure(trials)->input));
    if (is_rung) { /* its numbers are chosen well, so only its steps and its witness may go */
        cut_steps(&shrinker);
        while (shrinker.failing.grid.count <= 2 && shrinker.failing.grid.count > 0 &&
               (try_without(&shrinker, 0, 1) ||
                (shrinker.failing.grid.count == 2 && try_without(&shrinker, 1, 1))))
            continue;
    } else {
        look_for_a_small_one(&shrinker);
    }
    for (bool has_cut = !is_rung; has_cut && trials_has_time(trials);) {
        has_cut = cut_steps(&shrinker);
        has_cut |= cut_fireballs(&shrinker);
        has_cut |= cut_size(&shrinker);
        for (size_t i = 0;
             shrinker.failing.grid.count <= WORTH_TIDYING && i < shrinker.failing.grid.count; i++)
            has_cut |= cut_numbers(&shrinker, i);
    }
    grid_free(&shrinker.failing.grid);
    grid_free(&shrinker.trial.grid);
}
