/* The box written down: the signs of cells and moves, states and pictures. */
#ifndef SHMOBLE_BOX_SIGNS_H
#define SHMOBLE_BOX_SIGNS_H

#include <stdbool.h>

#include "box/rules.h"
#include "util/error.h"
#include "util/span.h"

typedef struct {
    char string[BOX_SQUARES + BOX_GRID + sizeof "''"];
} BoxText;

char move_sign(Move move);

/* The move with this sign, or MOVE_COUNT. */
Move move_signed(char sign);

/* The sign of what stands in a cell: SIGN_HOLE and SIGN_SOLID too. */
char box_sign(const Position *position, Cells cell);

/* Puts what `sign` stands for in some squares, in place of whatever was there, solid or not. */
void box_put(Position *position, Cells cell, char sign);

/* A square's name in the editor, from a1 at the top left to g7; and the reverse, or no square. */
BoxText square_name(Cells square);
Cells square_named(Span name);

/* The original's 29 cells in order. For any other box, its upright rows between slashes. */
BoxText box_state(const Position *position);

/* box_state, quoted if need be so that a shell takes it as one word. */
BoxText box_state_quoted(const Position *position);

/* All seven rows of the grid between slashes, so that nothing shifts; and the reverse. */
BoxText box_grid(const Position *position);
bool box_from_grid(Span text, Position *position);

/* The reverse of box_state for the original box, with any number of pieces. It checks nothing. */
Position box_from_cells(Span signs);

/* The box as it is turned, a character a cell, in lines that end in a newline. */
BoxText box_picture(const Position *position);

/*
 * Plays a string of move signs as the challenge does. If one is illegal or drops a smole, which the
 * challenge answers with "!", it stops and `why` says which move that was.
 */
bool box_play(Position *position, Span moves, Error *why);

#endif
