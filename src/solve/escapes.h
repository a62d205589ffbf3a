/* Which pieces can ever fall out of the box, whatever becomes of the others. */
#ifndef SHMOBLE_SOLVE_ESCAPES_H
#define SHMOBLE_SOLVE_ESCAPES_H

#include "solve/graph.h"

/* The finding of that for every position, in slices. All zeros has not begun. */
typedef struct {
    Cells *of; /* by the positions' numbers: the cells of the pieces that can */
    bool is_done;

    /* The rest is private. */
    size_t left;      /* how many positions this pass has still to look at */
    bool has_changed; /* in this pass */
} Escapes;

/* Looks at about `budget` positions of a graph that is done. False without memory. */
bool escapes_work(Escapes *escapes, const Graph *graph, size_t budget);
void escapes_free(Escapes *escapes);

#endif
