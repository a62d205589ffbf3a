/*
 * Reads starts and moves as people type them: in capitals, in quotes, spaced out, through a word
 * processor, and among other words. What could mean two things is refused.
 */
#ifndef SHMOBLE_BOX_PARSE_H
#define SHMOBLE_BOX_PARSE_H

#include <stdbool.h>

#include "box/line.h"
#include "box/rules.h"
#include "util/buffer.h"
#include "util/error.h"

enum { BOX_MAX_MOVES = 16 * 1000 * 1000 };

/* Adds the moves in `text` to `moves`, as plain signs. */
bool box_parse_moves(Span text, Buffer *moves, Error *error);

/* Reads a start and adds any moves after it. In a text of several lines, errors name the line. */
bool box_parse(Span text, Position *start, Buffer *moves, Error *error);

/* Reads a start only as box_state writes it. */
bool box_from_state(Span state, Position *start);

/* A puzzle as it was found in a text. */
typedef struct {
    Span signs;
    Span rest; /* of the line that the signs end in */
    Position start;
    const char *offender; /* NULL if it is good; or else points into the row that has the error */
} Found;

/*
 * Reads the puzzle that begins in the line `first`, and takes its other rows off `text`. If none
 * begins there after all, it returns false, and `first` becomes prose or a rule. Where the puzzle
 * `is_alone` in the text, its picture may have empty lines in it.
 */
bool box_take_puzzle(Line *first, Span *text, bool is_alone, Found *found, Error *error);

/* Is there a puzzle in the text, good or bad? */
bool box_is_in(Span text);

#endif
