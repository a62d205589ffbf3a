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

/* The working out of every position's luck, in slices. All zeros has not begun. */
typedef struct {
    uint32_t *of; /* by the positions' numbers */
    bool is_done;

    /* The rest is private. */
    struct Picks *picks;
    size_t listed, count;
    int round;
} Luck;

/* Does about `budget` positions' worth, for a graph that is done. False without memory. */
bool luck_work(Luck *luck, const Graph *graph, size_t budget);
void luck_free(Luck *luck);

/* In hundredths of a per cent, rounded. */
int luck_hundredths(uint32_t luck);

/* The luck of each position of a graph that is done. The caller frees it; NULL without memory. */
uint32_t *luck_of_all(const Graph *graph);

#endif
