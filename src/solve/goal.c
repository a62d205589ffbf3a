/*
 * A stage ends with the turn that puts the stot to use, or that lines a shmoble up or drops it. It
 * is two moves long at least, or it would be a hint; and where nothing of the kind happens for
 * long, any turn ends it.
 */
#include "solve/goal.h"

#include "box/motion.h"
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
        return GOAL_STOP;
    return box_props(position) ? GOAL_PROP : GOAL_ARRANGE;
}

/* The piece that a turn drops or moves, a shmoble if there is a choice. */
static Cells mover_of(const Position *before, Move turn, Cells landing_in)
{
    Cells movers = 0;
    for (Cells rest = box_fallers(before); rest; rest &= rest - 1) {
        Cells landing = motion_landing(before, turn, cells_first(rest));
        movers |= landing != cells_first(rest) && landing & landing_in ? cells_first(rest) : 0;
    }
    Cells shmobles = movers & box_to_rescue(before);
    return cells_first(shmobles ? shmobles : movers);
}

/* Follows the subject through the next turn of the `rest` of the win. */
static void find_purpose(Goal *goal, const Position *before, Move move, Span rest)
{
    Position next = goal->position;
    size_t i = 0;
    for (; i < rest.length && !move_is_turn(move_signed(rest.at[i])); i++)
        box_move(&next, move_signed(rest.at[i]));
    if (goal->kind == GOAL_LINE_UP)
        goal->subject = mover_of(&next, move_signed(rest.at[i]), next.box.holes);
    else if (goal->kind == GOAL_ARRANGE)
        goal->subject = motion_landing(before, move, mover_of(before, move, next.box.cells));
    else if (goal->kind == GOAL_PROP)
        goal->subject = cells_shift(cells_first(box_props(&goal->position)),
                                    direction_opposite((Direction)goal->position.turn));
    else
        goal->subject = cells_first(box_pin(&goal->position));
    Position without = *before;
    box_put(&without, before->pieces[PIECE_STOT], SIGN_EMPTY);
    goal->saves = box_move(&without, move) == OUTCOME_LOST;
    if (i == rest.length)
        return;
    goal->next = motion_landing(&next, move_signed(rest.at[i]), goal->subject);
    box_move(&next, move_signed(rest.at[i]));
    goal->next_props = goal->next & box_props(&next);
}

Goal goal_of(Position from, Span win)
{
    Goal goal = {.position = from};
    Position before = from;
    bool has_slid = false;
    bool has_dropped = false;
    for (bool ends = false; !ends;) {
        char sign = win.at[goal.moves++];
        bool is_last = (size_t)goal.moves == win.length;
        bool is_turn = move_is_turn(move_signed(sign));
        before = goal.position;
        if (!has_dropped && drops(before, sign))
            goal.subject = mover_of(&before, move_signed(sign), from.box.holes);
        has_dropped |= drops(before, sign);
        has_slid |= !is_turn;
        box_move(&goal.position, move_signed(sign));
        bool lines_up = !is_last && drops(goal.position, win.at[goal.moves]);
        goal.kind = has_dropped ? GOAL_DROP
                    : lines_up  ? GOAL_LINE_UP
                                : kind_at_rest(&goal.position);
        ends = is_last || (goal.moves >= FEWEST_MOVES && is_turn &&
                           (has_slid || has_dropped || lines_up || goal.moves >= LONG_STAGE));
    }
    if (!has_dropped)
        find_purpose(&goal, &before, move_signed(win.at[goal.moves - 1]),
                     span_after(win, (size_t)goal.moves));
    return goal;
}
