/*
 * Sets of squares on the 7 x 7 grid that every box fits in. A set is a 64-bit word with eight bits
 * to a row. The spare column and row keep a set that is shifted from wrapping round, and the bits
 * rise in reading order. The original box lies in the grid like this:
 *
 *        0  1  2  3  4  5  6
 *     0
 *     1  1  2  3  4  5  6
 *     2     7  8  9 10 11 12
 *     3    13 14 15 16 17
 *     4 18 19 20 21 22 23
 *     5    24 25 26 27 28 29
 *     6                 *
 */
#ifndef SHMOBLE_BOX_CELLS_H
#define SHMOBLE_BOX_CELLS_H

#include <stdint.h>

typedef uint64_t Cells;

enum { BOX_GRID = 7, BOX_SQUARES = BOX_GRID * BOX_GRID, BOX_ROW_BITS = 8, BOX_TURNS = 4 };

#define GRID_SQUARES UINT64_C(0x007f7f7f7f7f7f7f)

/* In this order, gravity in the box's frame is the number of quarter turns made clockwise. */
typedef enum { DOWN, RIGHT, UP, LEFT } Direction;

typedef struct {
    int row, column;
} Place;

/* Every cell of the set, moved one cell on. The result may lie outside the box. */
static inline Cells cells_shift(Cells cells, Direction direction)
{
    static const uint8_t ROTATIONS[] = {BOX_ROW_BITS, 1, 64 - BOX_ROW_BITS, 64 - 1};
    unsigned bits = ROTATIONS[direction];
    return cells << bits | cells >> (-bits & 63);
}

static inline Direction direction_opposite(Direction direction)
{
    return (Direction)(direction ^ 2U);
}

/* The lowest-numbered cell of a set, as a set of one. */
static inline Cells cells_first(Cells cells)
{
    return cells & -cells;
}

static inline int cells_count(Cells cells)
{
    return __builtin_popcountll(cells);
}

/* The squares that touch a set side to side. */
static inline Cells cells_around(Cells cells)
{
    return cells_shift(cells, DOWN) | cells_shift(cells, RIGHT) | cells_shift(cells, UP) |
           cells_shift(cells, LEFT);
}

/* The smallest rectangle round a set that is not empty. */
typedef struct {
    Place first, last;
} Bounds;

Bounds cells_bounds(Cells cells);

/* Convert between one cell of a set and its number in that set, from 1 in reading order. */
Cells cell_numbered(Cells among, int number);
int cell_number(Cells among, Cells cell);

/* Convert between a set of one cell and its place. A place off the grid gives the empty set. */
Cells cell_at(Place place);
Place cell_place(Cells cell);

/* Where a place is seen after `turn` quarter turns clockwise, which may be negative. */
Place place_turned(Place place, int turn);

/* The next place in a direction. */
Place place_beside(Place place, Direction direction);

/* The direction in the box's frame that points `on_screen` after `turn` quarter turns. */
Direction direction_in_box(Direction on_screen, int turn);

/* The reverse: which way a direction in the box's frame then points. */
Direction direction_on_screen(Direction in_box, int turn);

#endif
