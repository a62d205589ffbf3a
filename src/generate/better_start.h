/*
 * The best start for some pieces in some box, found in slices. A start that keeps to the rules of
 * quality.h beats one that does not, and otherwise the one with less luck is the better.
 */
#ifndef SHMOBLE_GENERATE_BETTER_START_H
#define SHMOBLE_GENERATE_BETTER_START_H

#include "solve/luck.h"
#include "util/random.h"

typedef struct {
    Position best; /* the given start, unless a better one has been found */
    int par;
    bool is_done, is_too_large;

    /* The rest is private. */
    Graph graph;
    Luck luck;
    size_t next, best_number;
    bool is_good;
} BetterStart;

/* These fail only for want of memory. The search must be freed even then. */
bool better_start_begin(BetterStart *search, const Position *start, Random *random, Error *error);
bool better_start_work(BetterStart *search, Error *error);
void better_start_free(BetterStart *search);

#endif
