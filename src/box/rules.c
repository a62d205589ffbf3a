/*
 * A fall moves whole sets of cells at once. In each round every creature with a free cell under it
 * drops into that cell, and the hole counts as a cell that is emptied after each round. Gravity
 * only ever shifts along one line, so creatures keep their order and none rolls sideways.
 */
#include "box/rules.h"

static Direction gravity(const Position *position)
{
    return (Direction)position->turn;
}

/* The cells that a creature may be in or fall into. Only an upright box lets anything out. */
static Cells open_cells(const Position *position)
{
    return (BOX_CELLS | BOX_HOLE) & ~position->stot;
}

bool box_settle(Position *position)
{
    Direction down = gravity(position);
    Direction up = direction_opposite(down);
    Cells open = open_cells(position);
    Cells creatures = box_creatures(position);
    Cells smoles = position->smoles;
    Cells escaped = 0;
    for (Cells landing; (landing = cells_shift(creatures, down) & open & ~creatures);) {
        Cells leaving = cells_shift(landing, up);
        smoles = (smoles & ~leaving) | cells_shift(smoles & leaving, down);
        creatures = (creatures ^ leaving ^ landing) & ~BOX_HOLE;
        escaped |= smoles;
    }
    position->smoles = smoles & ~BOX_HOLE;
    position->shmobles = creatures & ~smoles;
    return !(escaped & BOX_HOLE);
}

/* Nothing falls after a slide: nothing rested on the stot, nor hung over the cell it enters. */
static Outcome slide(Position *position, Direction direction)
{
    Cells target = cells_shift(position->stot, direction);
    if (box_pin(position))
        return OUTCOME_PINNED;
    if (!(target & BOX_CELLS))
        return target == BOX_HOLE ? OUTCOME_HOLE : OUTCOME_WALL;
    if (target & box_creatures(position))
        return OUTCOME_BLOCKED;
    position->stot = target;
    return OUTCOME_DONE;
}

Outcome box_move(Position *position, Move move)
{
    if (!move_is_turn(move))
        return slide(position, move_direction(move));
    position->turn = (position->turn + (int)move + 1) & (BOX_TURNS - 1);
    return box_settle(position) ? OUTCOME_DONE : OUTCOME_LOST;
}

Cells box_unsupported(const Position *position)
{
    Cells creatures = box_creatures(position);
    Cells vacant = open_cells(position) & ~creatures;
    return creatures & cells_shift(vacant, direction_opposite(gravity(position)));
}

Cells box_pin(const Position *position)
{
    return box_creatures(position) &
           cells_shift(position->stot, direction_opposite(gravity(position)));
}

bool box_is_won(const Position *position)
{
    return !position->shmobles && !box_is_lost(position);
}

bool box_is_lost(const Position *position)
{
    return cells_count(position->smoles) < BOX_SMOLES;
}

bool box_equal(const Position *a, const Position *b)
{
    return a->shmobles == b->shmobles && a->smoles == b->smoles && a->stot == b->stot &&
           a->turn == b->turn;
}
