/* A box, the pieces in it and its turn; and what can be asked of them without making a move. */
#ifndef SHMOBLE_BOX_POSITION_H
#define SHMOBLE_BOX_POSITION_H

#include <stdbool.h>

#include "box/cells.h"
#include "box/pieces.h"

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

typedef struct {
    Box box;
    Cells pieces[PIECE_COUNT]; /* the cells of each kind, as if the box were upright */
    int turn;                  /* quarter turns clockwise, 0 to 3 */
    int16_t fallen;            /* how many smoles have left */
    bool has_had_extras; /* so that the box does not turn into the original when an extra leaves */
} Position;

/* The cells of the pieces that the original box does not have. */
static inline Cells box_extras(const Position *position)
{
    Cells cells = 0;
    FOR_KINDS (kind, PIECE_FIRST_EXTRA)
        cells |= position->pieces[kind];
    return cells;
}

static inline Cells box_with_role(const Position *position, Role role)
{
    Cells cells = 0;
    FOR_KINDS (kind, 0)
        cells |= PIECES[kind].role == role ? position->pieces[kind] : 0;
    return cells;
}

/* The cells of the shmobles, long or not. */
static inline Cells box_to_rescue(const Position *position)
{
    return box_with_role(position, ROLE_SHMOBLE);
}

/* Every piece but the stot. */
static inline Cells box_fallers(const Position *position)
{
    return box_to_rescue(position) | box_with_role(position, ROLE_SMOLE) |
           box_with_role(position, ROLE_LOG);
}

static inline Cells box_pieces(const Position *position)
{
    return box_fallers(position) | position->pieces[PIECE_STOT];
}

/* The kind of the piece in the first of some cells; a shmoble's if there is none. */
static inline PieceKind box_kind(const Position *position, Cells cells)
{
    PieceKind found = PIECE_SHMOBLE;
    FOR_KINDS (kind, 0)
        found = cells_first(cells) & position->pieces[kind] ? kind : found;
    return found;
}

static inline Role box_role(const Position *position, Cells cells)
{
    return PIECES[box_kind(position, cells)].role;
}

/* All the cells of the piece that stands in a cell. */
static inline Cells box_whole_piece(const Position *position, Cells cell)
{
    PieceKind kind = box_kind(position, cell);
    return PIECES[kind].length > 1 ? position->pieces[kind] : cell;
}

/* How many pieces have a role. */
static inline int box_count(const Position *position, Role role)
{
    int count = 0;
    FOR_KINDS (kind, 0) {
        if (PIECES[kind].role == role)
            count += PIECES[kind].length > 1 ? position->pieces[kind] != 0
                                             : cells_count(position->pieces[kind]);
    }
    return count;
}

static inline int box_shmobles_left(const Position *position)
{
    return box_count(position, ROLE_SHMOBLE);
}

static inline bool box_has_stot(const Position *position)
{
    return position->pieces[PIECE_STOT] != 0;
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
