/* The next stage of a shortest win: a position to aim for, which shows the idea and no move. */
#ifndef SHMOBLE_SOLVE_GOAL_H
#define SHMOBLE_SOLVE_GOAL_H

#include "box/rules.h"
#include "util/span.h"

typedef enum {
    GOAL_ARRANGE,
    GOAL_STOP,    /* a piece comes to rest on the stot */
    GOAL_PROP,    /* a shmoble comes to rest on a smole, or on the log */
    GOAL_LINE_UP, /* the next turn drops a shmoble out */
    GOAL_DROP,
    GOAL_KINDS
} GoalKind;

typedef struct {
    Position position;
    int moves; /* how many moves away the goal is; 0 for no goal */
    GoalKind kind;
    Cells subject; /* the piece that the goal is about: where it stands, or stood if it drops */
    /* What the stage is for. */
    bool saves;      /* without the stot, a smole would have fallen out */
    Cells next;      /* where the subject falls at the turn after */
    bool next_props; /* a shmoble then rests on it */
} Goal;

/* `win` is the signs of a shortest win, of at least one move. */
Goal goal_of(Position from, Span win);

#endif
