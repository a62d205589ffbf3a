/*
 * A fall moves whole sets of cells at once. In each step every creature with a free cell under it
 * drops into that cell, and a hole counts as a cell that is emptied after each step. Gravity
 * only ever shifts along one line, so creatures keep their order and none rolls sideways.
 */
#include "box/rules.h"

#include <stddef.h>

#include "util/common.h"

static Direction gravity(const Position *position)
{
    return (Direction)position->turn;
}

/* A fall under way. */
typedef struct {
    Direction down;
    Cells cells, open; /* the box's cells; and the squares that a creature may fall into */
    Cells creatures;
    Cells followed; /* the creatures being tracked. One that leaves is kept here, at its hole */
} Fall;

static inline Fall fall_of(const Position *position, Cells followed)
{
    return (Fall){gravity(position), position->box.cells,
                  (position->box.cells | position->box.holes) & ~position->stot,
                  box_fallers(position), followed};
}

/* This is all of gravity. Returns the squares that creatures dropped into. */
static inline Cells fall_one_step(Fall *fall)
{
    Cells landing = cells_shift(fall->creatures, fall->down) & fall->open & ~fall->creatures;
    if (!landing)
        return 0;
    Cells leaving = cells_shift(landing, direction_opposite(fall->down));
    fall->followed =
        (fall->followed & ~leaving) | cells_shift(fall->followed & leaving, fall->down);
    fall->creatures = (fall->creatures ^ leaving ^ landing) & fall->cells;
    return landing;
}

bool box_settle(Position *position)
{
    Fall fall = fall_of(position, position->smoles);
    while (fall_one_step(&fall))
        continue;
    Cells cells = position->box.cells;
    Cells smoles = fall.followed;
    bool all_in = !(smoles & ~cells);
    if (!all_in)
        position->fallen += cells_count(position->smoles) - cells_count(smoles & cells);
    position->smoles = smoles & cells;
    position->shmobles = fall.creatures & ~smoles;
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
    if (target & box_fallers(position))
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

Cells box_landing(const Position *position, Cells piece)
{
    Fall fall = fall_of(position, piece);
    while (fall_one_step(&fall))
        continue;
    return fall.followed;
}

Cells box_unsupported(const Position *position)
{
    Fall fall = fall_of(position, 0);
    return cells_shift(fall_one_step(&fall), direction_opposite(fall.down));
}

Cells box_pin(const Position *position)
{
    return box_fallers(position) &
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
    return box_same_shape(position->box, (Box)ORIGINAL_BOX) && position->stot &&
           cells_count(position->smoles) + position->fallen == ORIGINAL_SMOLES;
}

bool box_same_pieces(const Position *a, const Position *b)
{
    return cells_count(a->shmobles) == cells_count(b->shmobles) &&
           cells_count(a->smoles) == cells_count(b->smoles) && !a->stot == !b->stot;
}

bool box_equal(const Position *a, const Position *b)
{
    return a->shmobles == b->shmobles && a->smoles == b->smoles && a->stot == b->stot &&
           a->turn == b->turn && box_same_shape(a->box, b->box);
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
