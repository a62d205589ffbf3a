/* The shortest win from any position, in microseconds. */
#ifndef SHMOBLE_BOX_SOLVER_H
#define SHMOBLE_BOX_SOLVER_H

#include <stdbool.h>
#include <stddef.h>

#include "box/rules.h"
#include "box/table.h"
#include "util/error.h"

/* The longest of all shortest wins, as the census finds. */
enum { SOLVER_LONGEST_WIN = 45 };

/* Working memory, kept from one question to the next. All zeros is a new solver. */
typedef struct {
    struct SolverNode *nodes;
    size_t count, capacity;
    uint32_t *slots; /* a hash table of the nodes' indexes plus one, twice `capacity` long */
} Solver;

typedef struct {
    int length;                         /* or DISTANCE_NO_WIN */
    char moves[SOLVER_LONGEST_WIN + 1]; /* their signs */
} Solution;

void solver_free(Solver *solver);

/* Both fail only for want of memory. The distance of a lost position is DISTANCE_NO_WIN. */
bool solver_distance(Solver *solver, const Position *position, int *distance, Error *error);
bool solver_solve(Solver *solver, const Position *position, Solution *solution, Error *error);

#endif
