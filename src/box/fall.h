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
    Cells pieces[PIECE_COUNT]; /* only the extras are kept here */
} Fall;

/*
 * The functions that take `has_extras` are inlined with a constant for it, so that a puzzle without
 * extras pays nothing for them.
 */
#define FALL_INLINE static inline __attribute__((always_inline))

FALL_INLINE Fall fall_of(const Position *position, Direction down, Cells followed)
{
    Fall fall = {down,
                 position->box.cells,
                 (position->box.cells | position->box.holes) & ~position->pieces[PIECE_STOT],
                 box_fallers(position),
                 followed,
                 {0}};
    FOR_KINDS (kind, PIECE_FIRST_EXTRA)
        fall.pieces[kind] = position->pieces[kind];
    return fall;
}

/* Corrects `movers` for one long piece: both its cells go, or neither. */
FALL_INLINE Cells fall_as_one(const Fall *fall, Cells piece, Cells vacant, Cells movers)
{
    bool is_held = cells_shift(piece, fall->down) & ~piece & ~vacant;
    return (movers | piece) ^ (is_held ? piece : 0);
}

/* The cells whose pieces drop in the next step. */
FALL_INLINE Cells fall_movers(const Fall *fall, bool has_extras)
{
    Cells vacant = fall->open & ~fall->fallers;
    Cells movers = fall->fallers & cells_shift(vacant, direction_opposite(fall->down));
    FOR_KINDS (kind, PIECE_FIRST_EXTRA) {
        if (has_extras && PIECES[kind].length > 1)
            movers = fall_as_one(fall, fall->pieces[kind], vacant, movers);
    }
    return movers;
}

FALL_INLINE Cells fall_dropped(const Fall *fall, Cells set, Cells movers)
{
    return (set & ~movers) | cells_shift(set & movers, fall->down);
}

FALL_INLINE void fall_to_rest(Fall *fall, bool has_extras)
{
    for (Cells movers; (movers = fall_movers(fall, has_extras));) {
        fall->followed = fall_dropped(fall, fall->followed, movers);
        fall->fallers = ((fall->fallers ^ movers) | cells_shift(movers, fall->down)) & fall->cells;
        FOR_KINDS (kind, has_extras ? PIECE_FIRST_EXTRA : PIECE_COUNT)
            fall->pieces[kind] = fall_dropped(fall, fall->pieces[kind], movers) & fall->cells;
    }
}

/* Lets everything fall. A piece that must stay and has left is a smole, at its hole. */
FALL_INLINE void fall_settle(Position *position, Direction down, bool has_extras)
{
    Fall fall = fall_of(position, down, box_with_role(position, ROLE_SMOLE));
    fall_to_rest(&fall, has_extras);
    position->pieces[PIECE_SMOLE] = fall.followed;
    position->pieces[PIECE_SHMOBLE] = fall.fallers & ~fall.followed;
    FOR_KINDS (kind, has_extras ? PIECE_FIRST_EXTRA : PIECE_COUNT) {
        position->pieces[kind] = fall.pieces[kind];
        position->pieces[PIECE_SHMOBLE] &= ~fall.pieces[kind];
        position->pieces[PIECE_SMOLE] &=
            PIECES[kind].role == ROLE_SMOLE ? ~fall.pieces[kind] : GRID_SQUARES;
    }
}

/* In a settled position, what would fall without the stot. */
FALL_INLINE Cells fall_pin(const Position *position, bool has_extras)
{
    Fall fall = fall_of(position, (Direction)position->turn, 0);
    fall.open =
        has_extras ? fall.open | position->pieces[PIECE_STOT] : position->pieces[PIECE_STOT];
    return fall_movers(&fall, has_extras);
}

/* The cells that the stot may slide to. */
FALL_INLINE Cells fall_slides(const Position *position, bool has_extras)
{
    Cells vacant = position->box.cells & ~box_fallers(position);
    return fall_pin(position, has_extras) ? 0 : cells_around(position->pieces[PIECE_STOT]) & vacant;
}

#endif
