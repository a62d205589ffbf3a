/*
 * Reads starts and moves as people type them: in capitals, in quotes, spaced out, through a word
 * processor, or with the upright picture for the state. What could mean two things is refused.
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

/* Is this a start: two smoles, one stot, and nothing that could fall? */
bool box_check_start(const Position *position, Error *error);

/* Is `text` more likely an attempt at a state than at anything else? */
bool box_resembles_state(Span text);

#endif
