/* A position on a shortest win to aim for, which shows an idea and no move. */
#ifndef SHMOBLE_SOLVE_GOAL_H
#define SHMOBLE_SOLVE_GOAL_H

#include "solve/solver.h"

/* A goal is of the first kind that there is. */
typedef enum {
    GOAL_NEED,    /* the most telling need that is still ahead has just been met */
    GOAL_CONTACT, /* pieces of two kinds have just met, though some other win may do without that */
    GOAL_LINE_UP, /* one turn lets a shmoble out. The goal is before it, unless it is the next move
                   */
} GoalKind;

typedef struct {
    Position position;
    int moves; /* how many moves away the goal is; 0 for no goal */
    GoalKind kind;
    Contact contact;
} Goal;

/* A position's needs of the highest worth. Those that one turn would meet count only if all would.
 */
Contacts goal_telling_needs(const Solver *solver, const Position *position);

/* `win` is the signs of a shortest win, of at least one move. */
Goal goal_of(const Solver *solver, Position from, Span win);

#endif
