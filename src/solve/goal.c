/*
 * A stage ends with the turn that puts the stot to use, or that lines a shmoble up or drops it. It
 * is two moves long at least, or it would be a hint; and where nothing of the kind happens for
 * long, any turn ends it.
 */
#include "solve/goal.h"

#include "box/signs.h"

enum { FEWEST_MOVES = 2, LONG_STAGE = 4 };

static bool drops(Position position, char sign)
{
    int before = box_shmobles_left(&position);
    box_move(&position, move_signed(sign));
    return box_shmobles_left(&position) < before;
}

static GoalKind kind_at_rest(const Position *position)
{
    if (box_pin(position))
        return box_pin(position) & box_squares(position, SIGN_SMOLE) ? GOAL_STOP_SMOLE
                                                                     : GOAL_STOP_SHMOBLE;
    return box_props(position) ? GOAL_PROP : GOAL_ARRANGE;
}

Goal goal_of(Position from, Span win)
{
    Goal goal = {from, 0, GOAL_ARRANGE};
    bool has_slid = false;
    bool has_dropped = false;
    for (bool ends = false; !ends;) {
        char sign = win.at[goal.moves++];
        bool is_last = (size_t)goal.moves == win.length;
        bool is_turn = move_is_turn(move_signed(sign));
        has_dropped |= drops(goal.position, sign);
        has_slid |= !is_turn;
        box_move(&goal.position, move_signed(sign));
        bool lines_up = !is_last && drops(goal.position, win.at[goal.moves]);
        goal.kind = has_dropped ? GOAL_DROP
                    : lines_up  ? GOAL_LINE_UP
                                : kind_at_rest(&goal.position);
        ends = is_last || (goal.moves >= FEWEST_MOVES && is_turn &&
                           (has_slid || has_dropped || lines_up || goal.moves >= LONG_STAGE));
    }
    return goal;
}
