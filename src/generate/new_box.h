/*
 * Good puzzles in fresh boxes. What a par and a seed yield is promised, and may never change. The
 * work comes in tries of a millisecond or two, each of which draws one box.
 */
#ifndef SHMOBLE_GENERATE_NEW_BOX_H
#define SHMOBLE_GENERATE_NEW_BOX_H

#include "generate/random_box.h"

enum { INVENTOR_LOWEST_PAR = 4, INVENTOR_HIGHEST_PAR = 14 };

/* From this par up, a puzzle's luck is at most so many per cent. */
enum { INVENTOR_THINKING_PAR = 7, INVENTOR_MOST_LUCK = 12 };

typedef struct {
    Position start; /* without cells if there is none */
    int par;
    uint32_t luck;
} Find;

/* The least lucky of a graph's good starts that have a brief's shmobles and a par in a range. */
bool inventor_choose(const Graph *graph, const Brief *brief, int lowest_par, int highest_par,
                     Find *find, Error *error);

typedef struct {
    int par;
    Random random;
    Graph graph;
    int tries;
    Position start; /* without cells until one is found */
} Inventor;

Inventor inventor_begin(int par, uint64_t seed);
void inventor_free(Inventor *inventor);

/* All three fail only for want of memory. */
bool inventor_try(Inventor *inventor, Error *error);

/* All the tries at once. */
bool inventor_start(int par, uint64_t seed, Position *start, Error *error);

#endif
