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

struct FastStepper {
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
static bool make_room(FastStepper *stepper, uint32_t count)
{
    if (stepper->places && 2 * count + LANES <= stepper->capacity)
        return true;
    size_t capacity = 8 * (size_t)count + LANES;
    Body *bodies = realloc(stepper->bodies, capacity * sizeof *bodies);
    if (bodies)
        stepper->bodies = bodies;
    if (!bodies || !resize(&stepper->places, capacity) || !resize(&stepper->velocities, capacity) ||
        !resize(&stepper->holes, capacity / 2) || !resize(&stepper->meetings, capacity / 4))
        return false;
    stepper->capacity = (uint32_t)capacity;
    return true;
}

static size_t stamp_count(const FastStepper *stepper)
{
    return (size_t)stepper->size << stepper->shift;
}

FastStepper *fast_create(const Problem *problem)
{
    const Grid *grid = &problem->grid;
    FastStepper *stepper = calloc(1, sizeof *stepper);
    if (!stepper)
        return NULL;
    *stepper = (FastStepper){
        .size = (uint32_t)grid->size, .shift = 1, .last_step = problem->steps, .base = 1};
    while (1U << (stepper->shift - 1) < stepper->size)
        stepper->shift++;
    stepper->stamps = calloc(stamp_count(stepper), sizeof *stepper->stamps);
    if (!stepper->stamps || !make_room(stepper, (uint32_t)grid->count)) {
        fast_destroy(stepper);
        return NULL;
    }
    for (; stepper->count < grid->count; stepper->count++) {
        Fireball ball = grid->balls[stepper->count];
        stepper->places[stepper->count] = (uint32_t)ball.at.row << stepper->shift | ball.at.column;
        ball.at = (Square){0, 0};
        Square jump = fireball_landing(&ball, grid->size, 1);
        stepper->velocities[stepper->count] = (uint32_t)jump.row << stepper->shift | jump.column;
        stepper->bodies[stepper->count] =
            (Body){ball.direction % 2U * ONE + (uint64_t)ball.mass, ONE + (uint64_t)ball.speed};
    }
    return stepper;
}

void fast_destroy(FastStepper *stepper)
{
    free(stepper->stamps);
    free(stepper->places);
    free(stepper->velocities);
    free(stepper->bodies);
    free(stepper->holes);
    free(stepper->meetings);
    free(stepper);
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
__attribute__((noinline)) static Ends find_meetings(FastStepper *stepper)
{
    const uint32_t *place = stepper->places;
    uint32_t *stamps = stepper->stamps;
    Body *bodies = stepper->bodies;
    Ends ends = {stepper->holes, stepper->meetings};
    const uint32_t base = stepper->base;
    const uint32_t next_base = stepper->base += stepper->count;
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
__attribute__((noinline)) static uint32_t *split(FastStepper *stepper, Ends ends)
{
    const FastStepper fixed =
        *stepper; /* a copy, so that the compiler need not fear it is overwritten */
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
            *hole++ = stepper->count++;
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
static void close_holes(FastStepper *stepper, const uint32_t *end)
{
    uint32_t count = stepper->count;
    for (const uint32_t *hole = stepper->holes; hole < end; hole++)
        stepper->bodies[*hole][COUNT_AND_SPEED] = 0;
    for (const uint32_t *hole = stepper->holes; hole < end; hole++) {
        while (count > 0 && !stepper->bodies[count - 1][COUNT_AND_SPEED])
            count--;
        if (*hole >= count)
            continue;
        count--;
        stepper->places[*hole] = stepper->places[count];
        stepper->velocities[*hole] = stepper->velocities[count];
        stepper->bodies[*hole] = stepper->bodies[count];
    }
    stepper->count = count;
}

bool fast_advance(FastStepper *stepper)
{
    for (size_t work = 0; work < SLICE_WORK && !fast_is_done(stepper);
         work += stepper->count + LANES) {
        if (!make_room(stepper, stepper->count))
            return false;
        if (stepper->base > UINT32_MAX - stepper->capacity) {
            memset(stepper->stamps, 0, stamp_count(stepper) * sizeof *stepper->stamps);
            stepper->base = 1;
        }
        move_all(stepper->places, stepper->velocities, stepper->count, stepper->size,
                 stepper->shift);
        Ends ends = find_meetings(stepper);
        close_holes(stepper, split(stepper, ends));
        stepper->quiet = ends.meetings == stepper->meetings ? stepper->quiet + 1 : 0;
        stepper->step++;
    }
    return true;
}

bool fast_is_done(const FastStepper *stepper)
{
    return stepper->step == stepper->last_step || stepper->quiet >= stepper->size ||
           stepper->count < 2;
}

int64_t fast_step(const FastStepper *stepper)
{
    return stepper->step;
}

int64_t fast_mass(const FastStepper *stepper)
{
    int64_t mass = 0;
    for (uint32_t i = 0; i < stepper->count; i++)
        mass += (int64_t)(stepper->bodies[i][ODD_AND_MASS] % ONE);
    return mass;
}
