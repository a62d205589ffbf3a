/* A need of a position is a contact that every win from there makes, however long the win. */
#ifndef SHMOBLE_SOLVE_NEEDS_H
#define SHMOBLE_SOLVE_NEEDS_H

#include "box/contacts.h"
#include "solve/graph.h"

/* The finding of every position's needs, in slices. All zeros has not begun. */
typedef struct {
    Contacts *of; /* by the positions' numbers. A position without a win has none */
    bool is_done;

    /* The rest is private. */
    size_t rank;
    bool has_changed; /* in this pass */
} Needs;

/* Looks at about `budget` positions of a graph that is done. False without memory. */
bool needs_work(Needs *needs, const Graph *graph, size_t budget);
void needs_free(Needs *needs);

#endif
