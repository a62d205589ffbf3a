#include "box/rules.h"

#include <stddef.h>

#include "box/fall.h"
#include "util/common.h"

static Direction gravity(const Position *position)
{
    return (Direction)position->turn;
}

bool box_settle(Position *position)
{
    Cells before = position->smoles;
    if (box_long_pieces(position)) {
        fall_settle(position, gravity(position), true);
        position->has_had_long = true;
    } else {
        fall_settle(position, gravity(position), false);
    }
    if (!(position->smoles & position->box.holes))
        return true;
    position->smoles &= position->box.cells;
    position->fallen =
        (int16_t)(position->fallen + cells_count(before) - cells_count(position->smoles));
    return false;
}

/* Nothing falls after a slide, since nothing would have fallen without the stot. */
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
    return box_long_pieces(position) ? fall_pin(position, true) : fall_pin(position, false);
}

Cells box_props(const Position *position)
{
    return (position->smoles | position->log) &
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
        for (Cells run = box.holes; (run = cells_shift(run, up) & box.cells);)
            chutes |= run;
    }
    return chutes;
}

bool box_is_original(const Position *position)
{
    return box_same_shape(position->box, (Box)ORIGINAL_BOX) && position->stot &&
           !box_long_pieces(position) && !position->has_had_long &&
           cells_count(position->smoles) + position->fallen == ORIGINAL_SMOLES;
}

bool box_same_pieces(const Position *a, const Position *b)
{
    return cells_count(a->shmobles) == cells_count(b->shmobles) &&
           cells_count(a->smoles) == cells_count(b->smoles) && !a->stot == !b->stot &&
           !a->long_shmoble == !b->long_shmoble && !a->log == !b->log;
}

bool box_equal(const Position *a, const Position *b)
{
    return a->shmobles == b->shmobles && a->smoles == b->smoles && a->stot == b->stot &&
           a->long_shmoble == b->long_shmoble && a->log == b->log && a->turn == b->turn &&
           box_same_shape(a->box, b->box);
}

int box_compare(const Position *a, const Position *b)
{
    const Cells pairs[][2] = {{a->box.cells, b->box.cells},
                              {a->box.holes, b->box.holes},
                              {a->shmobles, b->shmobles},
                              {a->smoles, b->smoles},
                              {a->stot, b->stot},
                              {a->long_shmoble, b->long_shmoble},
                              {a->log, b->log}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (pairs[i][0] != pairs[i][1])
            return pairs[i][0] < pairs[i][1] ? -1 : 1;
    }
    return a->turn - b->turn;
}
