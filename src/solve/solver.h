/*
 * The shortest win, in any box. For the original, a table answers at once. Any other puzzle has to
 * be explored first, which finds the distance from every position that can be reached in it.
 */
#ifndef SHMOBLE_SOLVE_SOLVER_H
#define SHMOBLE_SOLVE_SOLVER_H

#include "solve/graph.h"
#include "solve/table_solver.h"
#include "util/buffer.h"

/* All zeros is a new solver. */
typedef struct {
    TableSolver search;
    Graph graph;
    Position start; /* of the graph */
} Solver;

void solver_free(Solver *solver);

/* Those below that return bool fail for want of memory, and unless it is said, for nothing else. */

/* Turns to a puzzle, unless it is the present one. One of the usual size is explored at once. */
bool solver_explore(Solver *solver, const Position *start, Error *error);

/* While it is busy, `solver_work` does a few milliseconds more of the exploring. */
bool solver_is_busy(const Solver *solver);
bool solver_work(Solver *solver, Error *error);

/* Explores a puzzle to the end. Fails too if it is past the limit, which the error names. */
bool solver_explore_fully(Solver *solver, const Position *start, Error *error);

/* DISTANCE_UNKNOWN unless the position is won, lost, of the original, or in a finished graph. */
bool solver_distance(Solver *solver, const Position *position, int *distance, Error *error);

/* The same, and it adds the signs of a shortest win, if there is one, to `moves`. */
bool solver_solve(Solver *solver, const Position *position, int *distance, Buffer *moves,
                  Error *error);

#endif
