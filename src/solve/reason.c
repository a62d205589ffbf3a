#include "solve/reason.h"

#include "box/signs.h"

/* Makes the first move of `win`, and takes it off. */
static Position after_next(Position position, Span *win)
{
    box_move(&position, move_signed(win->at[0]));
    *win = span_after(*win, 1);
    return position;
}

static bool turn_is_next(Span win)
{
    return win.length > 0 && move_is_turn(move_signed(win.at[0]));
}

static Position after_slides(Position position, Span *win)
{
    while (win->length > 0 && !turn_is_next(*win))
        position = after_next(position, win);
    return position;
}

/* Gives a reason of this kind if one of some needs is met by the next turn of `win`. */
static Reason by_need(const Solver *solver, ReasonKind kind, Contacts needs, Position from,
                      Span win)
{
    Position before = after_slides(from, &win);
    Contacts met = 0;
    if (win.length > 0) {
        Position after = after_next(before, &win);
        met = contacts_most_telling(needs & ~solver_needs(solver, &after));
    }
    return met ? (Reason){kind, contacts_first(met)} : (Reason){.kind = REASON_NONE};
}

static Reason reason_for_turn(const Solver *solver, Position before, Span win)
{
    Contacts needs = solver_needs(solver, &before);
    Reason need = by_need(solver, REASON_MEETS, needs, before, win);
    Position after = after_next(before, &win);
    if (box_shmobles_left(&after) < box_shmobles_left(&before))
        return (Reason){.kind = REASON_DROPS};
    if (need.kind != REASON_NONE)
        return need;
    Position later = after_next(after, &(Span){win.at, win.length});
    if (box_shmobles_left(&later) < box_shmobles_left(&after))
        return (Reason){.kind = REASON_LINES_UP};
    if (!turn_is_next(win) && box_pin(&before))
        return (Reason){.kind = REASON_FREES_STOT};
    return by_need(solver, REASON_PREPARES, needs, after, win);
}

static Reason about_pin(ReasonKind kind, const Position *position)
{
    return (Reason){kind, {box_kind(position, box_pin(position)), (ContactWay)PIECE_STOT}};
}

/* Makes the turns that follow the slides twice, with the stot moved and not, until they differ. */
static Reason reason_for_slide(const Solver *solver, Position unmoved, Span win)
{
    Reason need = by_need(solver, REASON_PREPARES, solver_needs(solver, &unmoved), unmoved, win);
    Position moved = after_slides(unmoved, &win);
    while (turn_is_next(win) && box_fallers(&moved) == box_fallers(&unmoved)) {
        if (box_move(&unmoved, move_signed(win.at[0])) == OUTCOME_LOST)
            return (Reason){.kind = REASON_WILL_SAVE};
        moved = after_next(moved, &win);
    }
    if (box_fallers(&moved) == box_fallers(&unmoved) || !(box_pin(&moved) | box_pin(&unmoved)))
        return need;
    return box_pin(&moved) ? about_pin(REASON_WILL_STOP, &moved)
                           : about_pin(REASON_MAKES_WAY, &unmoved);
}

Reason reason_for(const Solver *solver, Position from, Span win)
{
    return (turn_is_next(win) ? reason_for_turn : reason_for_slide)(solver, from, win);
}
