/* A start and moves, from the arguments, from standard input or a line at a time. */
#ifndef SHMOBLE_CLI_PUZZLE_H
#define SHMOBLE_CLI_PUZZLE_H

#include "box/rules.h"
#include "cli/subcommand.h"
#include "util/buffer.h"
#include "util/date.h"
#include "util/error.h"

/* Reads STATE [MOVES], or standard input if there are no operands. The caller frees `moves`. */
bool puzzle_read(const Arguments *arguments, Position *start, Buffer *moves, Error *error);

/* Reads a date from `first`, if that is not NULL, and the operands. With neither it is today. */
bool puzzle_read_date(const Arguments *arguments, const char *first, Date *date, Error *error);

/*
 * Plays the moves. If one is illegal or drops a smole, it prints the answer "!", says why, and
 * returns false. `line` is where the puzzle stands in a batch, or 0.
 */
bool puzzle_play(Position *position, Span moves, size_t line);

/* Prints the answer about where the moves led. False only at a limit, or without memory. */
typedef bool PuzzleAnswer(const Position *position, Error *error);

/*
 * Answers one puzzle, or with `batch` one for each line of standard input. Where the moves are
 * illegal or drop a smole, the answer is "!". Returns the exit status.
 */
int puzzle_answer(const Arguments *arguments, bool batch, PuzzleAnswer *answer);

#endif
