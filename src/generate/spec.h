/* What a generated puzzle is made from. A spec gives the same puzzle everywhere and for ever. */
#ifndef SHMOBLE_GENERATE_SPEC_H
#define SHMOBLE_GENERATE_SPEC_H

#include "solve/solver.h"
#include "util/date.h"
#include "util/random.h"

typedef struct {
    int par;
    uint64_t seed;
    bool new_box; /* or else the original */
} PuzzleSpec;

/* The nearest par that can be asked for, and a seed that is short enough to pass on. */
PuzzleSpec spec_near(int par, bool new_box, Random *random);

/* Reads a par and a seed. Where `seed.at` is NULL, it picks one. */
bool spec_read(Span par, Span seed, bool new_box, Random *random, PuzzleSpec *spec, Error *error);

/* A new box, of par 7 on Monday up to 13 on Sunday. */
PuzzleSpec spec_of_day(Date date);

/* Fails only for want of memory. */
bool spec_start(PuzzleSpec spec, Solver *solver, Position *start, Error *error);

#endif
