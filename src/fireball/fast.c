/*
 * The rules of grid.c, arranged for speed; a property test holds the two equal.
 *
 * A place is one word, with the row above the column, and a velocity is another. One addition moves
 * both coordinates and one more wraps them, in a loop that the compiler turns into vector code.
 *
 * Each square has a stamp. The first fireball to land stamps its index there, and any later ones
 * add themselves to that first, leaving holes for the pieces to fill. Stamps rise from step to
 * step, so the old ones need no clearing, and no work depends on the area.
 *
 * Fireballs that do not meet are back in place after N steps, so after N quiet steps the mass is
 * final.
 */
#include "fireball/fast.h"

#include <stdlib.h>
#include <string.h>

enum { LANES = 16, SLICE_WORK = 2 * 1000 * 1000 };

/* A count sits above a sum in one word: a million fireballs' masses or speeds fit in 40 bits. */
#define ONE (UINT64_C(1) << 40)

/* What a meeting needs to know of one fireball, or of several added up: two words, added as one. */
typedef uint64_t Body __attribute__((vector_size(2 * sizeof(uint64_t))));

enum { ODD_AND_MASS, COUNT_AND_SPEED };

struct FastRun {
    uint32_t size;
    unsigned shift; /* the row's offset in a place. Each field's top bit is spare, to flag a wrap */
    int64_t step, last_step, quiet;
    uint32_t *stamps;
    uint32_t base; /* the lowest stamp of this step */

    uint32_t count, capacity;
    uint32_t *places, *velocities;
    Body *bodies;
    uint32_t *holes;    /* the indexes of fireballs that were added to an earlier one */
    uint32_t *meetings; /* the indexes of the first fireball of each meeting */
};

static bool resize(uint32_t **words, size_t count)
{
    uint32_t *moved = realloc(*words, count * sizeof *moved);
    if (moved)
        *words = moved;
    return moved != NULL;
}

/* A step at most doubles the count. Spare room is never touched, so it is cheaper than copying. */
static bool make_room(FastRun *run, uint32_t count)
{
    if (run->places && 2 * count + LANES <= run->capacity)
        return true;
    size_t capacity = 8 * (size_t)count + LANES;
    Body *bodies = realloc(run->bodies, capacity * sizeof *bodies);
    if (bodies)
        run->bodies = bodies;
    if (!bodies || !resize(&run->places, capacity) || !resize(&run->velocities, capacity) ||
        !resize(&run->holes, capacity / 2) || !resize(&run->meetings, capacity / 4))
        return false;
    run->capacity = (uint32_t)capacity;
    return true;
}

static size_t stamp_count(const FastRun *run)
{
    return (size_t)run->size << run->shift;
}

FastRun *fast_create(const Problem *problem)
{
    const Grid *grid = &problem->grid;
    FastRun *run = calloc(1, sizeof *run);
    if (!run)
        return NULL;
    *run =
        (FastRun){.size = (uint32_t)grid->size, .shift = 1, .last_step = problem->steps, .base = 1};
    while (1U << (run->shift - 1) < run->size)
        run->shift++;
    run->stamps = calloc(stamp_count(run), sizeof *run->stamps);
    if (!run->stamps || !make_room(run, (uint32_t)grid->count)) {
        fast_destroy(run);
        return NULL;
    }
    for (; run->count < grid->count; run->count++) {
        Fireball ball = grid->balls[run->count];
        run->places[run->count] = (uint32_t)ball.at.row << run->shift | ball.at.column;
        ball.at = (Square){0, 0};
        Square jump = fireball_landing(&ball, grid->size, 1);
        run->velocities[run->count] = (uint32_t)jump.row << run->shift | jump.column;
        run->bodies[run->count] =
            (Body){ball.direction % 2U * ONE + (uint64_t)ball.mass, ONE + (uint64_t)ball.speed};
    }
    return run;
}

void fast_destroy(FastRun *run)
{
    free(run->stamps);
    free(run->places);
    free(run->velocities);
    free(run->bodies);
    free(run->holes);
    free(run->meetings);
    free(run);
}

/* A sum of N or more, plus the bias, reaches its field's top bit, and then N is taken off it. */
static void move_all(uint32_t *restrict places, uint32_t *restrict velocities, size_t count,
                     uint32_t size, unsigned shift)
{
    uint32_t both = 1U << shift | 1;
    uint32_t tops = both << (shift - 1);
    uint32_t sizes = both * size;
    uint32_t bias = tops - sizes;
    /* Whole lanes are moved, so those past the last fireball must hold something. */
    memset(places + count, 0, LANES * sizeof *places);
    memset(velocities + count, 0, LANES * sizeof *velocities);
    for (size_t first = 0; first < count; first += LANES) {
#pragma GCC unroll 16
        for (size_t lane = 0; lane < LANES; lane++) {
            uint32_t sum = places[first + lane] + velocities[first + lane];
            uint32_t wraps = (sum + bias) & tops;
            places[first + lane] = sum - (sizes & (2 * wraps - (wraps >> (shift - 1))));
        }
    }
}

/* Where this step's lists end. */
typedef struct {
    uint32_t *holes, *meetings;
} Ends;

/* find_meetings and split are not inlined, so that each has all the registers to itself. */
__attribute__((noinline)) static Ends find_meetings(FastRun *run)
{
    const uint32_t *place = run->places;
    uint32_t *stamps = run->stamps;
    Body *bodies = run->bodies;
    Ends ends = {run->holes, run->meetings};
    const uint32_t base = run->base;
    const uint32_t next_base = run->base += run->count;
#pragma GCC unroll 4
    for (uint32_t own = base; own != next_base; own++, place++) {
        uint32_t stamp = stamps[*place];
        if (stamp < base) {
            stamps[*place] = own;
            continue;
        }
        Body *first = &bodies[stamp - base];
        if ((*first)[COUNT_AND_SPEED] < 2 * ONE)
            *ends.meetings++ = stamp - base;
        *first += bodies[*ends.holes++ = own - base];
    }
    return ends;
}

/* Puts the pieces in the holes, and when those run out, at the end. Returns the holes' new end. */
__attribute__((noinline)) static uint32_t *split(FastRun *run, Ends ends)
{
    const FastRun fixed = *run; /* a copy, so that the compiler need not fear it is overwritten */
    uint32_t *hole = ends.holes;
    for (const uint32_t *meeting = fixed.meetings; meeting < ends.meetings; meeting++) {
        Body sum = fixed.bodies[*meeting];
        uint64_t count = sum[COUNT_AND_SPEED] / ONE;
        uint64_t odd = sum[ODD_AND_MASS] / ONE;
        uint64_t mass = sum[ODD_AND_MASS] % ONE / FIREBALL_MASS_DIVISOR;
        uint64_t speed = sum[COUNT_AND_SPEED] % ONE / count;
        if (mass == 0) {
            fixed.bodies[*meeting][COUNT_AND_SPEED] = 0;
            *hole++ = *meeting;
            continue;
        }
        uint32_t right = (uint32_t)speed % fixed.size;
        uint32_t left = fixed.size - right;
        uint32_t down = right << fixed.shift;
        uint32_t up = left << fixed.shift;
        uint32_t ways[FIREBALL_PIECES] = {up, right, down, left};
        Body piece = {mass, ONE + speed};
        if (odd != 0 && odd != count) {
            piece[ODD_AND_MASS] += ONE;
            ways[0] |= right, ways[1] |= down, ways[2] |= left, ways[3] |= up;
        }
        while (hole - fixed.holes < FIREBALL_PIECES - 1)
            *hole++ = run->count++;
        uint32_t place = fixed.places[*meeting];
#pragma GCC unroll 4
        for (int i = 0; i < FIREBALL_PIECES; i++) {
            uint32_t index = i == 0 ? *meeting : *--hole;
            fixed.places[index] = place;
            fixed.velocities[index] = ways[i];
            fixed.bodies[index] = piece;
        }
    }
    return hole;
}

/* Fills the holes that are left with fireballs from the end. */
static void close_holes(FastRun *run, const uint32_t *end)
{
    uint32_t count = run->count;
    for (const uint32_t *hole = run->holes; hole < end; hole++)
        run->bodies[*hole][COUNT_AND_SPEED] = 0;
    for (const uint32_t *hole = run->holes; hole < end; hole++) {
        while (count > 0 && !run->bodies[count - 1][COUNT_AND_SPEED])
            count--;
        if (*hole >= count)
            continue;
        count--;
        run->places[*hole] = run->places[count];
        run->velocities[*hole] = run->velocities[count];
        run->bodies[*hole] = run->bodies[count];
    }
    run->count = count;
}

bool fast_advance(FastRun *run)
{
    for (size_t work = 0; work < SLICE_WORK && !fast_is_done(run); work += run->count + LANES) {
        if (!make_room(run, run->count))
            return false;
        if (run->base > UINT32_MAX - run->capacity) {
            memset(run->stamps, 0, stamp_count(run) * sizeof *run->stamps);
            run->base = 1;
        }
        move_all(run->places, run->velocities, run->count, run->size, run->shift);
        Ends ends = find_meetings(run);
        close_holes(run, split(run, ends));
        run->quiet = ends.meetings == run->meetings ? run->quiet + 1 : 0;
        run->step++;
    }
    return true;
}

bool fast_is_done(const FastRun *run)
{
    return run->step == run->last_step || run->quiet >= run->size || run->count < 2;
}

int64_t fast_step(const FastRun *run)
{
    return run->step;
}

int64_t fast_mass(const FastRun *run)
{
    int64_t mass = 0;
    for (uint32_t i = 0; i < run->count; i++)
        mass += (int64_t)(run->bodies[i][ODD_AND_MASS] % ONE);
    return mass;
}
