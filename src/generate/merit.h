/*
 * How good a puzzle is, for the breeder. The scores are whole numbers and ignore the order of a
 * graph's positions, so a seed means the same everywhere. Changing one would change what it means.
 */
#ifndef SHMOBLE_GENERATE_MERIT_H
#define SHMOBLE_GENERATE_MERIT_H

#include "solve/luck.h"
#include "solve/needs.h"

enum { MERIT_FEWEST_NEEDS = 2 };

/* The conditions that a puzzle is to meet, beside having MERIT_FEWEST_NEEDS. */
typedef struct {
    int lowest_par, highest_par;
    uint32_t most_luck;
    int cells;             /* the size that scores best; no condition */
    Contacts needs;        /* it must have these, among others */
    bool refusal;          /* a shortest win must pass up an exit that would leave no win */
    bool keeps_box;        /* only the pieces may move */
    const Contacts *taken; /* its needs must not be just those of any of these */
    int taken_count;
} Wish;

typedef struct {
    Position start; /* without cells if there is none */
    int par;
    uint32_t luck;
    Contacts needs;
    bool refusal;
    int score;     /* in hundredths of a need; less something for each condition that it misses */
    bool is_sound; /* it meets every condition */
} Merit;

/*
 * Any position of a graph is a start, with the box redrawn upright. Of the first `count`, this
 * finds the best that has all the pieces of the very first and scores over `bar`. False without
 * memory.
 */
bool merit_find_best(const Graph *graph, size_t count, const Wish *wish, int bar, Merit *best);

#endif
