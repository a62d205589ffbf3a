/* What a generated puzzle is made from. A spec gives the same puzzle everywhere and for ever. */
#ifndef SHMOBLE_GENERATE_SPEC_H
#define SHMOBLE_GENERATE_SPEC_H

#include "solve/solver.h"
#include "util/date.h"
#include "util/random.h"

typedef struct {
    int par;
    uint64_t seed;
    bool new_box; /* in a newly generated box, not the original one */
} PuzzleSpec;

/* A spec with the allowed par that is nearest to `par`, and a short random seed. */
PuzzleSpec spec_near(int par, bool new_box, Random *random);

/* Reads a par and a seed. If `seed.at` is NULL, it picks a random seed. */
bool spec_read(Span par, Span seed, bool new_box, Random *random, PuzzleSpec *spec, Error *error);

/* The daily puzzle: a new box, seeded by the date, of par 7 on Monday up to 13 on Sunday. */
PuzzleSpec spec_of_day(Date date);

/* Generates the spec's puzzle. Fails only for want of memory. */
bool spec_start(PuzzleSpec spec, Solver *solver, Position *start, Error *error);

#endif
