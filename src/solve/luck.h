/*
 * Luck is how easily a puzzle falls to a player who does not think: the chance of a win within 100
 * moves. That player picks among the moves that leave a win possible, and among those that let a
 * shmoble out if there are any. A turn is twice as likely as a slide.
 */
#ifndef SHMOBLE_SOLVE_LUCK_H
#define SHMOBLE_SOLVE_LUCK_H

#include "solve/graph.h"

/* Luck is a whole number out of this, so that it is the same on every machine. */
#define LUCK_CERTAIN (UINT32_C(1) << 28)
#define LUCK_PERCENT(percent) ((uint32_t)((uint64_t)LUCK_CERTAIN * (percent) / 100))

/* The luck of each position of a graph that is done. The caller frees it; NULL without memory. */
uint32_t *luck_of_all(const Graph *graph);

#endif
