/* A box, the pieces in it and its turn; and what can be asked of them without making a move. */
#ifndef SHMOBLE_BOX_POSITION_H
#define SHMOBLE_BOX_POSITION_H

#include <stdbool.h>

#include "box/cells.h"

/* A box is its shape. Every other square of the grid is solid. */
typedef struct {
    Cells cells;
    Cells holes;
} Box;

#define ORIGINAL_CELLS UINT64_C(0x00007e3f3e7e3f00)
#define ORIGINAL_HOLE UINT64_C(0x0020000000000000)
#define ORIGINAL_BOX                                                                               \
    {                                                                                              \
        ORIGINAL_CELLS, ORIGINAL_HOLE                                                              \
    }

enum {
    ORIGINAL_CELL_COUNT = 29,
    ORIGINAL_SMOLES = 2,
    ORIGINAL_MAX_SHMOBLES = ORIGINAL_CELL_COUNT - ORIGINAL_SMOLES - 1
};

/*
 * The sets are in the upright box's frame, however it is turned. Outside box/, ask the functions
 * here and in signs.h about the pieces, so that a new kind of piece changes nothing there.
 */
typedef struct {
    Box box;
    Cells shmobles; /* those of one cell */
    Cells smoles;
    Cells stot;              /* one cell, or none */
    Cells long_shmoble, log; /* each two cells that touch, or none */
    int turn;                /* quarter turns clockwise, 0 to 3 */
    int16_t fallen;          /* how many smoles have left */
    bool
        has_had_long; /* so that the box does not turn into the original when a long piece leaves */
} Position;

static inline Cells box_long_pieces(const Position *position)
{
    return position->long_shmoble | position->log;
}

/* Every piece but the stot. */
static inline Cells box_fallers(const Position *position)
{
    return position->shmobles | position->smoles | box_long_pieces(position);
}

/* The cells of the shmobles, long or not. */
static inline Cells box_to_rescue(const Position *position)
{
    return position->shmobles | position->long_shmoble;
}

/* What the player wants of a piece that falls: out, in, or neither. */
typedef enum { ROLE_SHMOBLE, ROLE_SMOLE, ROLE_LOG, ROLE_COUNT } Role;

/* The role of the piece in the first of some cells. */
static inline Role box_role(const Position *position, Cells cells)
{
    return cells_first(cells) & position->smoles ? ROLE_SMOLE
           : cells_first(cells) & position->log  ? ROLE_LOG
                                                 : ROLE_SHMOBLE;
}

/* All the cells of the piece that stands in a cell. */
static inline Cells box_whole_piece(const Position *position, Cells cell)
{
    return cell & position->long_shmoble ? position->long_shmoble
           : cell & position->log        ? position->log
                                         : cell;
}

static inline Cells box_pieces(const Position *position)
{
    return box_fallers(position) | position->stot;
}

static inline int box_shmobles_left(const Position *position)
{
    return cells_count(position->shmobles) + (position->long_shmoble != 0);
}

static inline bool box_has_stot(const Position *position)
{
    return position->stot != 0;
}

static inline bool box_is_lost(const Position *position)
{
    return position->fallen > 0;
}

static inline bool box_is_won(const Position *position)
{
    return !box_to_rescue(position) && !box_is_lost(position);
}

static inline bool box_is_over(const Position *position)
{
    return box_is_won(position) || box_is_lost(position);
}

static inline bool box_same_shape(Box a, Box b)
{
    return a.cells == b.cells && a.holes == b.holes;
}

#endif
