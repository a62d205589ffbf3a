/*
 * The shortest win, in any box. For the original, a table answers at once. Any other puzzle has to
 * be explored first, which finds the distance from every position that can be reached in it.
 */
#ifndef SHMOBLE_SOLVE_SOLVER_H
#define SHMOBLE_SOLVE_SOLVER_H

#include "solve/graph.h"
#include "solve/needs.h"
#include "solve/table_solver.h"
#include "util/buffer.h"

/* All zeros is a new solver. */
typedef struct {
    TableSolver search;
    Graph graph;
    Needs needs;
    Position start; /* the start that `graph` was built from */
} Solver;

void solver_free(Solver *solver);

/* Unless their comment says otherwise, the functions below fail only for want of memory. */

/* Starts to explore a puzzle, unless it is the present one. A small one is finished at once. */
bool solver_explore(Solver *solver, const Position *start, Error *error);

/* While the solver is busy, each `solver_work` does a few more milliseconds of exploring. */
bool solver_is_busy(const Solver *solver);
bool solver_work(Solver *solver, Error *error);

/* Once a puzzle is explored, each `solver_study` does a little towards the needs of its positions.
 */
bool solver_has_to_study(const Solver *solver);
bool solver_study(Solver *solver, Error *error);

/* A position's needs. It gives none until they have been studied, and none in the original box. */
Contacts solver_needs(const Solver *solver, const Position *position);

/* Explores a puzzle to the end. Fails too if it is past the limit, which the error names. */
bool solver_explore_fully(Solver *solver, const Position *start, Error *error);

/* DISTANCE_UNKNOWN unless the position is won, lost, of the original, or in a finished graph. */
bool solver_distance(Solver *solver, const Position *position, int *distance, Error *error);

/* The same, and it adds the signs of a shortest win, if there is one, to `moves`. */
bool solver_solve(Solver *solver, const Position *position, int *distance, Buffer *moves,
                  Error *error);

#endif
