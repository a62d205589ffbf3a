#include "box/rules.h"

#include <string.h>

#include "box/fall.h"

static Direction gravity(const Position *position)
{
    return (Direction)position->turn;
}

bool box_settle(Position *position)
{
    Cells before = box_with_role(position, ROLE_SMOLE);
    if (box_extras(position)) {
        fall_settle(position, gravity(position), true);
        position->has_had_extras = true;
    } else {
        fall_settle(position, gravity(position), false);
    }
    if (!(position->pieces[PIECE_SMOLE] & position->box.holes))
        return true;
    position->pieces[PIECE_SMOLE] &= position->box.cells;
    position->fallen = (int16_t)(position->fallen + cells_count(before) -
                                 cells_count(box_with_role(position, ROLE_SMOLE)));
    return false;
}

/* Nothing falls after a slide, since nothing would have fallen without the stot. */
static Outcome slide(Position *position, Direction direction)
{
    Cells target = cells_shift(position->pieces[PIECE_STOT], direction);
    if (box_pin(position))
        return OUTCOME_PINNED;
    if (!(target & position->box.cells))
        return !target                        ? OUTCOME_NO_STOT
               : target & position->box.holes ? OUTCOME_HOLE
                                              : OUTCOME_WALL;
    if (target & box_fallers(position))
        return OUTCOME_BLOCKED;
    position->pieces[PIECE_STOT] = target;
    return OUTCOME_DONE;
}

Outcome box_move(Position *position, Move move)
{
    if (!move_is_turn(move))
        return slide(position, move_direction(move));
    position->turn = (position->turn + (int)move + 1) & (BOX_TURNS - 1);
    return box_settle(position) ? OUTCOME_DONE : OUTCOME_LOST;
}

Cells box_landing(const Position *position, Cells piece)
{
    Fall fall = fall_of(position, gravity(position), piece);
    fall_to_rest(&fall, true);
    return fall.followed;
}

Cells box_unsupported(const Position *position)
{
    Fall fall = fall_of(position, gravity(position), 0);
    return fall_movers(&fall, true);
}

Cells box_pin(const Position *position)
{
    return box_extras(position) ? fall_pin(position, true) : fall_pin(position, false);
}

Cells box_props(const Position *position)
{
    return box_fallers(position) & ~box_to_rescue(position) &
           cells_shift(box_to_rescue(position), gravity(position));
}

Cells box_open_holes(Box box, int turn)
{
    return box.holes & cells_shift(box.cells, (Direction)turn);
}

Cells box_chutes(Box box)
{
    Cells chutes = 0;
    for (Direction down = DOWN; down <= LEFT; down++) {
        Direction up = direction_opposite(down);
        for (Cells reach = box.holes; (reach = cells_shift(reach, up) & box.cells);)
            chutes |= reach;
    }
    return chutes;
}

bool box_is_original(const Position *position)
{
    return box_same_shape(position->box, (Box)ORIGINAL_BOX) && position->pieces[PIECE_STOT] &&
           !box_extras(position) && !position->has_had_extras &&
           cells_count(position->pieces[PIECE_SMOLE]) + position->fallen == ORIGINAL_SMOLES;
}

bool box_same_pieces(const Position *a, const Position *b)
{
    bool is_same = true;
    FOR_KINDS (kind, 0)
        is_same &= cells_count(a->pieces[kind]) == cells_count(b->pieces[kind]);
    return is_same;
}

bool box_equal(const Position *a, const Position *b)
{
    return !memcmp(a->pieces, b->pieces, sizeof a->pieces) && a->turn == b->turn &&
           box_same_shape(a->box, b->box);
}
