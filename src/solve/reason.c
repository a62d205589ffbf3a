#include "solve/reason.h"

#include "box/signs.h"

static Reason about(ReasonKind kind, const Position *position, Cells pieces)
{
    return (Reason){kind, box_role(position, pieces), cells_first(pieces)};
}

/* `next` is the move after the turn, or MOVE_COUNT. */
static Reason reason_for_turn(const Position *before, Move turn, Move next)
{
    Position after = *before;
    box_move(&after, turn);
    if (box_shmobles_left(&after) < box_shmobles_left(before))
        return (Reason){.kind = REASON_DROPS};
    Position later = after;
    box_move(&later, next);
    if (box_shmobles_left(&later) < box_shmobles_left(&after))
        return (Reason){.kind = REASON_LINES_UP};
    if (!move_is_turn(next) && box_pin(before))
        return (Reason){.kind = REASON_FREES_STOT};
    if (box_pin(&after))
        return about(REASON_STOPS, &after, box_pin(&after));
    if (box_props(&after))
        return about(REASON_PROPS, &after, box_props(&after));
    Position unturned = *before;
    Cells arrived = box_fallers(&after) & ~box_fallers(before);
    if (!arrived || (!move_is_turn(next) && box_move(&unturned, next) != OUTCOME_DONE))
        return (Reason){.kind = REASON_CLEARS_WAY};
    Cells shmobles = arrived & box_to_rescue(&after);
    return about(REASON_MOVES, &after, shmobles ? shmobles : arrived);
}

/* Makes the turns that follow the slides twice, with the stot moved and not, until they differ. */
static Reason reason_for_slide(Position moved, Span win)
{
    Position unmoved = moved;
    size_t i = 0;
    for (; i < win.length && !move_is_turn(move_signed(win.at[i])); i++)
        box_move(&moved, move_signed(win.at[i]));
    for (; i < win.length && move_is_turn(move_signed(win.at[i])); i++) {
        box_move(&moved, move_signed(win.at[i]));
        if (box_move(&unmoved, move_signed(win.at[i])) == OUTCOME_LOST)
            return (Reason){.kind = REASON_WILL_SAVE};
        if (box_fallers(&moved) != box_fallers(&unmoved))
            return box_pin(&moved) ? about(REASON_WILL_STOP, &moved, box_pin(&moved))
                                   : about(REASON_MAKES_WAY, &unmoved, box_pin(&unmoved));
    }
    return (Reason){.kind = REASON_ON_ITS_WAY};
}

Reason reason_for(Position from, Span win)
{
    Move move = move_signed(win.at[0]);
    return move_is_turn(move)
               ? reason_for_turn(&from, move, win.length > 1 ? move_signed(win.at[1]) : MOVE_COUNT)
               : reason_for_slide(from, win);
}
