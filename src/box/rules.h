/* The rules of the box. The solver makes its moves by box/code.h, and both fall by box/fall.h. */
#ifndef SHMOBLE_BOX_RULES_H
#define SHMOBLE_BOX_RULES_H

#include "box/position.h"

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

#endif
