/*
 * Random boxes of the kind that makes good puzzles: corridors that meet, and no open room larger
 * than 2 x 3. What a seed yields is promised, so nothing here may change what is drawn.
 */
#ifndef SHMOBLE_GENERATE_RANDOM_BOX_H
#define SHMOBLE_GENERATE_RANDOM_BOX_H

#include "solve/graph.h"
#include "util/random.h"

typedef struct {
    int fewest_cells, most_cells;
    int holes;
    int shmobles, smoles;
    bool has_stot;
} BoxPlan;

/* A plan for the pieces that a position has. */
BoxPlan random_box_plan_of(const Position *position);

/* Puts the plan's pieces at random into an empty box, each at rest. False if there is no room. */
bool random_box_fill(const BoxPlan *plan, Random *random, Position *start);

/*
 * Makes a random box and a few starts in it, and builds their graph. Every upright position in the
 * graph that has all its shmobles is a start too. If the box is unusable, the graph is not done.
 */
bool random_box_explore(const BoxPlan *plan, Random *random, Graph *graph, Error *error);

#endif
