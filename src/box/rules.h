/* The rules of the box. Everything that plays a move calls box_move. */
#ifndef SHMOBLE_BOX_RULES_H
#define SHMOBLE_BOX_RULES_H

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

/* The turns come in order of size, and the slides, in the box's frame, in Direction's order. */
typedef enum {
    MOVE_CLOCKWISE,
    MOVE_HALF,
    MOVE_COUNTER,
    MOVE_DOWN,
    MOVE_RIGHT,
    MOVE_UP,
    MOVE_LEFT,
    MOVE_COUNT
} Move;

typedef enum {
    OUTCOME_DONE,
    OUTCOME_LOST,    /* played, and a smole fell out */
    OUTCOME_PINNED,  /* something would fall without the stot. From here down, it is refused */
    OUTCOME_BLOCKED, /* by another piece */
    OUTCOME_WALL,
    OUTCOME_HOLE,
    OUTCOME_NO_STOT,
} Outcome;

static inline bool move_is_turn(Move move)
{
    return move < MOVE_DOWN;
}

static inline Move move_sliding(Direction direction)
{
    return (Move)(MOVE_DOWN + direction);
}

/* The turn after which a side of the box is the floor; MOVE_COUNT if it is already. */
static inline Move move_tilting(const Position *position, Direction side)
{
    int quarters = ((int)side - position->turn + BOX_TURNS) % BOX_TURNS;
    return quarters == 0 ? MOVE_COUNT : (Move)(quarters - 1);
}

static inline Direction move_direction(Move slide)
{
    return (Direction)(slide - MOVE_DOWN);
}

static inline bool outcome_is_refusal(Outcome outcome)
{
    return outcome >= OUTCOME_PINNED;
}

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

/*
 * Applies a move to a settled position, which a refusal leaves as it was. Nothing falls after a
 * slide, so every slide can be slid back. The solver relies on that.
 */
Outcome box_move(Position *position, Move move);

/* Lets everything fall. Returns whether every smole stayed in. */
bool box_settle(Position *position);

/* Where a piece, or half of one, is once everything has fallen: in a cell, or in a hole. */
Cells box_landing(const Position *position, Cells piece);

/* The pieces that have nothing under them. None, in a settled position. */
Cells box_unsupported(const Position *position);

/* The piece that would fall without the stot, if any. */
Cells box_pin(const Position *position);
/* The cells of the smoles, and of the log, that a shmoble rests on. */
Cells box_props(const Position *position);

/* The straight runs of cells that lead to the holes. */
Cells box_chutes(Box box);

/* The holes that are open when the box has made so many quarter turns. */
Cells box_open_holes(Box box, int turn);

/* Is this the original box, with its two smoles and its stot, and no long piece? */
bool box_is_original(const Position *position);

/* Have two positions as many of each kind of piece? */
bool box_same_pieces(const Position *a, const Position *b);

bool box_equal(const Position *a, const Position *b);

/* An order of positions, for sorting: negative, 0 or positive, as from strcmp. */
int box_compare(const Position *a, const Position *b);

#endif
