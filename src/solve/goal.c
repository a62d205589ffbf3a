#include "solve/goal.h"

#include "box/signs.h"

Contacts goal_telling_needs(const Solver *solver, const Position *position)
{
    Contacts needs = solver_needs(solver, position);
    Contacts lasting = needs;
    for (Move turn = 0; move_is_turn(turn); turn++) {
        Position after = *position;
        if (box_move(&after, turn) == OUTCOME_DONE)
            lasting &= ~contacts_made(position, &after) | solver_needs(solver, &after);
    }
    return contacts_most_telling(lasting ? lasting : needs);
}

Goal goal_of(const Solver *solver, Position from, Span win)
{
    Contacts needs = goal_telling_needs(solver, &from);
    Position before = from;
    for (int moves = 1;; moves++) {
        Position after = before;
        box_move(&after, move_signed(win.at[moves - 1]));
        Contacts met = needs & ~solver_needs(solver, &after);
        Contacts made =
            contacts_most_telling(contacts_made(&before, &after) & ~contacts_of_like_pieces());
        if (met)
            return (Goal){after, moves, GOAL_NEED, contacts_first(met)};
        if (!needs && made && moves > 1) /* at the first move, it would be a hint */
            return (Goal){after, moves, GOAL_CONTACT, contacts_first(made)};
        if (!needs && box_shmobles_left(&after) < box_shmobles_left(&from))
            return (Goal){moves > 1 ? before : after, max_int(moves - 1, 1), .kind = GOAL_LINE_UP};
        before = after;
    }
}
