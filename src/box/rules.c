/*
 * A fall moves whole sets of cells at once. In each round every creature with a free cell under it
 * drops into that cell, and a hole counts as a cell that is emptied after each round. Gravity
 * only ever shifts along one line, so creatures keep their order and none rolls sideways.
 */
#include "box/rules.h"

#include <stddef.h>

#include "util/common.h"

static Direction gravity(const Position *position)
{
    return (Direction)position->turn;
}

/* The squares that a creature may be in or fall into. */
static Cells open_cells(const Position *position)
{
    return (position->box.cells | position->box.holes) & ~position->stot;
}

bool box_settle(Position *position)
{
    Direction down = gravity(position);
    Direction up = direction_opposite(down);
    Cells cells = position->box.cells;
    Cells open = open_cells(position);
    Cells creatures = box_creatures(position);
    Cells smoles = position->smoles;
    for (Cells landing; (landing = cells_shift(creatures, down) & open & ~creatures);) {
        Cells leaving = cells_shift(landing, up);
        smoles = (smoles & ~leaving) | cells_shift(smoles & leaving, down);
        creatures = (creatures ^ leaving ^ landing) & cells;
    }
    /* A hole keeps the mark of any smole that fell into it. */
    bool all_in = !(smoles & ~cells);
    if (!all_in)
        position->fallen += cells_count(position->smoles) - cells_count(smoles & cells);
    position->smoles = smoles & cells;
    position->shmobles = creatures & ~smoles;
    return all_in;
}

/* Nothing falls after a slide: nothing rested on the stot, nor hung over the cell it enters. */
static Outcome slide(Position *position, Direction direction)
{
    Cells target = cells_shift(position->stot, direction);
    if (box_pin(position))
        return OUTCOME_PINNED;
    if (!(target & position->box.cells))
        return !target                        ? OUTCOME_NO_STOT
               : target & position->box.holes ? OUTCOME_HOLE
                                              : OUTCOME_WALL;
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

Cells box_props(const Position *position)
{
    return position->smoles & cells_shift(position->shmobles, gravity(position));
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
        for (Cells run = box.holes; (run = cells_shift(run, up) & box.cells);)
            chutes |= run;
    }
    return chutes;
}

bool box_is_original(const Position *position)
{
    return position->box.cells == ORIGINAL_CELLS && position->box.holes == ORIGINAL_HOLE &&
           position->stot && cells_count(position->smoles) + position->fallen == ORIGINAL_SMOLES;
}

bool box_is_won(const Position *position)
{
    return !position->shmobles && !box_is_lost(position);
}

bool box_is_lost(const Position *position)
{
    return position->fallen > 0;
}

bool box_equal(const Position *a, const Position *b)
{
    return a->shmobles == b->shmobles && a->smoles == b->smoles && a->stot == b->stot &&
           a->turn == b->turn && a->box.cells == b->box.cells && a->box.holes == b->box.holes;
}

int box_compare(const Position *a, const Position *b)
{
    const Cells pairs[][2] = {{a->box.cells, b->box.cells},
                              {a->box.holes, b->box.holes},
                              {a->shmobles, b->shmobles},
                              {a->smoles, b->smoles},
                              {a->stot, b->stot}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (pairs[i][0] != pairs[i][1])
            return pairs[i][0] < pairs[i][1] ? -1 : 1;
    }
    return a->turn - b->turn;
}
