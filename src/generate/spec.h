/* What a generated puzzle is made from. A spec gives the same puzzle everywhere and for ever. */
#ifndef SHMOBLE_GENERATE_SPEC_H
#define SHMOBLE_GENERATE_SPEC_H

#include "solve/solver.h"
#include "util/date.h"
#include "util/random.h"

typedef enum { SPEC_ORIGINAL_BOX, SPEC_NEW_BOX, SPEC_LONG_PIECE /* in a new box too */ } SpecKind;

typedef struct {
    int par;
    uint64_t seed;
    SpecKind kind;
} PuzzleSpec;

/* The kind of spec that gives puzzles like this one. */
SpecKind spec_kind_of(const Position *start);

/* The kind that the options --new-box and --long ask for. */
SpecKind spec_kind_asked(bool new_box, bool long_piece);

int spec_lowest_par(SpecKind kind);
int spec_highest_par(SpecKind kind);

/* A spec with the allowed par that is nearest to `par`, and a short random seed. */
PuzzleSpec spec_near(int par, SpecKind kind, Random *random);

/* Reads a par and a seed. If `seed.at` is NULL, it picks a random seed. */
bool spec_read(Span par, Span seed, SpecKind kind, Random *random, PuzzleSpec *spec, Error *error);

/* The daily puzzle: a new box, seeded by the date, of par 7 on Monday up to 13 on Sunday. */
PuzzleSpec spec_of_day(Date date);

/* Generates the spec's puzzle. Fails only for want of memory. */
bool spec_start(PuzzleSpec spec, Solver *solver, Position *start, Error *error);

#endif
