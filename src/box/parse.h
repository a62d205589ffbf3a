/*
 * Reads starts and moves as people type them: in capitals, in quotes, spaced out, through a word
 * processor, and as a state of the original or the picture of any box. What could mean two things
 * is refused.
 */
#ifndef SHMOBLE_BOX_PARSE_H
#define SHMOBLE_BOX_PARSE_H

#include <stdbool.h>

#include "box/rules.h"
#include "util/buffer.h"
#include "util/error.h"
#include "util/span.h"

enum { BOX_MAX_MOVES = 16 * 1000 * 1000 };

/* Adds the moves in `text` to `moves`, as plain signs. */
bool box_parse_moves(Span text, Buffer *moves, Error *error);

/* Reads a start and adds any moves after it. In a text of several lines, errors name the line. */
bool box_parse(Span text, Position *start, Buffer *moves, Error *error);

/* Reads a start that is all of `text`. On failure, `text` begins in the offending line. */
bool box_parse_start(Span *text, Position *start, Error *error);

/* Does `text` look like a picture of a box? Does it look like a start in any form? */
bool box_resembles_picture(Span text);
bool box_resembles_state(Span text);

#endif
