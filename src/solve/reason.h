/* Why the first move of a shortest win is made, as far as that can be seen in the moves after it.
 */
#ifndef SHMOBLE_SOLVE_REASON_H
#define SHMOBLE_SOLVE_REASON_H

#include "box/rules.h"
#include "util/span.h"

typedef enum {
    /* For a turn. */
    REASON_DROPS,
    REASON_LINES_UP,
    REASON_FREES_STOT,
    REASON_STOPS,      /* the stot stops a piece */
    REASON_PROPS,      /* a smole or the log stops a shmoble */
    REASON_CLEARS_WAY, /* for the stot */
    REASON_MOVES,
    /* For a slide, by what the turns after it would do if it were not made. */
    REASON_WILL_SAVE,
    REASON_WILL_STOP,
    REASON_MAKES_WAY,
    REASON_ON_ITS_WAY,
    REASON_KINDS
} ReasonKind;

typedef struct {
    ReasonKind kind;
    Role role;    /* of the piece that it is about */
    Cells square; /* where that piece comes to rest */
} Reason;

/* `win` is the signs of a shortest win, of at least one move. */
Reason reason_for(Position from, Span win);

#endif
