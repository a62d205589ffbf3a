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
    bool has_long_shmoble, has_log;
} BoxPlan;

/* Has a position all the pieces of a plan still? */
bool random_box_has_all(const BoxPlan *plan, const Position *position);

/* Puts a piece on empty cells, and lets everything fall. False if none of its kind stays in. */
bool random_box_drop(PieceKind kind, Random *random, Position *start);

/* Puts the plan's pieces at random into an empty box, each at rest. False if there is no room. */
bool random_box_fill(const BoxPlan *plan, Random *random, Position *start);

/* A random box. It has no cells if the attempt gave no valid box. */
Box random_box(const BoxPlan *plan, Random *random);

/* The box with a square or two changed, or as it was; without cells if that is no valid box. */
Box random_box_changed(Box box, Random *random);

/*
 * Puts a few random starts in a box, and builds their graph. Every upright position in the graph
 * that has all the pieces is a start too. If the box is unusable, the graph is not done.
 */
bool random_box_explore(const BoxPlan *plan, Box box, Random *random, Graph *graph, Error *error);

/* One cell of a set, or none if that is empty. */
Cells random_cell(Random *random, Cells cells);
/* An empty cell of an upright position in which one more creature would rest; or none. */
Cells random_resting_cell(Random *random, const Position *position);

#endif
