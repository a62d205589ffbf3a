/* What a generated puzzle is made from. A spec gives the same puzzle everywhere and for ever. */
#ifndef SHMOBLE_GENERATE_SPEC_H
#define SHMOBLE_GENERATE_SPEC_H

#include "generate/breeder.h"
#include "generate/new_box.h"
#include "solve/solver.h"
#include "util/date.h"
#include "util/random.h"

/* All but the first have a box of their own. */
typedef enum { SPEC_ORIGINAL_BOX, SPEC_NEW_BOX, SPEC_LONG_PIECE, SPEC_BRED } SpecKind;

/* The days before this one have a SPEC_NEW_BOX. */
enum { SPEC_FIRST_BRED_DAY = 20270101 };

typedef struct {
    int par;
    uint64_t seed;
    SpecKind kind;
} PuzzleSpec;

/* The kind that the options --new-box, --long and --breed ask for. Each is NULL if not given. */
bool spec_kind_asked(const char *new_box, const char *long_piece, const char *breed, SpecKind *kind,
                     Error *error);

int spec_lowest_par(SpecKind kind);
int spec_highest_par(SpecKind kind);

/* A spec with the allowed par that is nearest to `par`, and a short random seed. */
PuzzleSpec spec_near(int par, SpecKind kind, Random *random);

/* Reads a par and a seed. If `seed.at` is NULL, it picks a random seed. */
bool spec_read(Span par, Span seed, SpecKind kind, Random *random, PuzzleSpec *spec, Error *error);

/* A day's puzzle, seeded by the date. Its par rises from Monday to Sunday: 9 to 15, or unbred 7
 * to 13. */
PuzzleSpec spec_of_day(Date date, bool is_bred);

/* The making of a spec's puzzle, in slices. */
typedef struct {
    Position start; /* without cells until it has been made */
    int tries;

    /* The rest is private. */
    PuzzleSpec spec;
    NewBoxSearch search;
    Breeder breeder;
} Generator;

/* The caller frees it with generator_free. */
Generator *generator_begin(PuzzleSpec spec);
void generator_free(Generator *generator);

/* Does a few milliseconds of the work. This and spec_start fail only for want of memory. */
bool generator_work(Generator *generator, Solver *solver, Error *error);

/* The best that has been bred so far; without cells if there is none. */
const Position *generator_best(const Generator *generator);

/* Does all the work at once. */
bool spec_start(PuzzleSpec spec, Solver *solver, Position *start, Error *error);

#endif
