/* Why the first move of a shortest win is made, where that can be seen in the moves after it. */
#ifndef SHMOBLE_SOLVE_REASON_H
#define SHMOBLE_SOLVE_REASON_H

#include "solve/solver.h"

typedef enum {
    REASON_NONE,
    REASON_PREPARES, /* the next turn meets a need */
    /* For a turn. */
    REASON_MEETS,
    REASON_DROPS,
    REASON_LINES_UP,
    REASON_FREES_STOT,
    /* For a slide, by what the turns after it would do if it were not made. */
    REASON_WILL_SAVE,
    REASON_WILL_STOP,
    REASON_MAKES_WAY,
} ReasonKind;

typedef struct {
    ReasonKind kind;
    Contact contact; /* the need; or for a slide, what the stot will stop or would have stopped */
} Reason;

/* `win` is the signs of a shortest win, of at least one move. */
Reason reason_for(const Solver *solver, Position from, Span win);

#endif
