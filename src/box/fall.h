/*
 * Gravity, for box/ alone. A fall moves whole sets of cells at once. In each step every piece with
 * free cells under it drops into them, and a hole counts as a cell that is emptied after each step.
 * Gravity only ever shifts along one line, so pieces keep their order and none rolls sideways.
 *
 * A long piece that goes lengthwise into a hole loses its front half in one step, and the other
 * follows in the next, as a piece of one cell would.
 */
#ifndef SHMOBLE_BOX_FALL_H
#define SHMOBLE_BOX_FALL_H

#include "box/position.h"

/* A fall under way. */
typedef struct {
    Direction down;
    Cells cells, open; /* the box's cells; and the squares that a piece may fall into */
    Cells fallers;
    Cells followed; /* the pieces being tracked. One that leaves is kept here, at its hole */
    Cells long_shmoble, log;
} Fall;

/*
 * The functions that take `has_long` are inlined with a constant for it, so that a puzzle without
 * long pieces pays nothing for them.
 */
#define FALL_INLINE static inline __attribute__((always_inline))

FALL_INLINE Fall fall_of(const Position *position, Direction down, Cells followed)
{
    return (Fall){down,
                  position->box.cells,
                  (position->box.cells | position->box.holes) & ~position->stot,
                  box_fallers(position),
                  followed,
                  position->long_shmoble,
                  position->log};
}

/* Corrects `movers` for one long piece: both its cells go, or neither. */
FALL_INLINE Cells fall_as_one(const Fall *fall, Cells piece, Cells vacant, Cells movers)
{
    bool is_held = cells_shift(piece, fall->down) & ~piece & ~vacant;
    return (movers | piece) ^ (is_held ? piece : 0);
}

/* The cells whose pieces drop in the next step. */
FALL_INLINE Cells fall_movers(const Fall *fall, bool has_long)
{
    Cells vacant = fall->open & ~fall->fallers;
    Cells movers = fall->fallers & cells_shift(vacant, direction_opposite(fall->down));
    return has_long ? fall_as_one(fall, fall->log, vacant,
                                  fall_as_one(fall, fall->long_shmoble, vacant, movers))
                    : movers;
}

FALL_INLINE Cells fall_dropped(const Fall *fall, Cells set, Cells movers)
{
    return (set & ~movers) | cells_shift(set & movers, fall->down);
}

FALL_INLINE void fall_to_rest(Fall *fall, bool has_long)
{
    for (Cells movers; (movers = fall_movers(fall, has_long));) {
        fall->followed = fall_dropped(fall, fall->followed, movers);
        fall->fallers = ((fall->fallers ^ movers) | cells_shift(movers, fall->down)) & fall->cells;
        if (has_long) {
            fall->long_shmoble = fall_dropped(fall, fall->long_shmoble, movers) & fall->cells;
            fall->log = fall_dropped(fall, fall->log, movers) & fall->cells;
        }
    }
}

/* Lets everything fall. A smole that leaves stays in `smoles`, at its hole. */
FALL_INLINE void fall_settle(Position *position, Direction down, bool has_long)
{
    Fall fall = fall_of(position, down, position->smoles);
    fall_to_rest(&fall, has_long);
    position->smoles = fall.followed;
    position->shmobles = fall.fallers & ~fall.followed;
    if (has_long) {
        position->shmobles &= ~(fall.long_shmoble | fall.log);
        position->long_shmoble = fall.long_shmoble;
        position->log = fall.log;
    }
}

/* In a settled position, what would fall without the stot. */
FALL_INLINE Cells fall_pin(const Position *position, bool has_long)
{
    Fall fall = fall_of(position, (Direction)position->turn, 0);
    fall.open = has_long ? fall.open | position->stot : position->stot;
    return fall_movers(&fall, has_long);
}

/* The cells that the stot may slide to. */
FALL_INLINE Cells fall_slides(const Position *position, bool has_long)
{
    Cells vacant = position->box.cells & ~box_fallers(position);
    return fall_pin(position, has_long) ? 0 : cells_around(position->stot) & vacant;
}

#endif
