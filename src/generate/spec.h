/* What a generated puzzle is made from. A recipe gives the same puzzle everywhere and for ever. */
#ifndef SHMOBLE_GENERATE_SPEC_H
#define SHMOBLE_GENERATE_SPEC_H

#include "solve/solver.h"
#include "util/date.h"
#include "util/random.h"

typedef struct {
    int par;
    uint64_t seed;
    bool new_box; /* or else the original */
} Recipe;

/* The nearest par that can be asked for, and a seed that is short enough to pass on. */
Recipe recipe_near(int par, bool new_box, Random *random);

/* Reads a par and a seed. Where `seed.at` is NULL, it picks one. */
bool recipe_read(Span par, Span seed, bool new_box, Random *random, Recipe *recipe, Error *error);

/* A new box, of par 7 on Monday up to 13 on Sunday. */
Recipe recipe_of_day(Date date);

/* Fails only for want of memory. */
bool recipe_start(Recipe recipe, Solver *solver, Position *start, Error *error);

#endif
