/* The shortest win from any position of the original box, in microseconds. */
#ifndef SHMOBLE_SOLVE_TABLE_SOLVER_H
#define SHMOBLE_SOLVE_TABLE_SOLVER_H

#include <stdbool.h>
#include <stddef.h>

#include "box/rules.h"
#include "solve/distance_table.h"
#include "util/error.h"

/* The longest of all shortest wins, as the census finds. */
enum { ORIGINAL_LONGEST_WIN = 45 };

/* Working memory, kept from one question to the next. All zeros is ready. */
typedef struct {
    struct TableSolverNode *nodes;
    size_t count, capacity;
    uint32_t *slots; /* a hash table of the nodes' indexes plus one, twice `capacity` long */
} TableSolver;

typedef struct {
    int length;                           /* or DISTANCE_NO_WIN */
    char moves[ORIGINAL_LONGEST_WIN + 1]; /* their signs */
} Solution;

void table_solver_free(TableSolver *memory);

/* Both fail only for want of memory. The distance of a lost position is DISTANCE_NO_WIN. */
bool table_solver_distance(TableSolver *memory, const Position *position, int *distance,
                           Error *error);
bool table_solver_solve(TableSolver *memory, const Position *position, Solution *solution,
                        Error *error);

#endif
