/*
 * A puzzle's game in its record, and which puzzle was played when:
 *
 *     opened STATE ORIGIN              stamped when the puzzle is chosen
 *     seen STATE yes                   stamped when `previous` comes to it, which keeps the order
 *     game.ID STATE STEPS@INDEX [open] its history; open, if that is neither at a start nor won
 *
 * Each window writes the game under an ID of its own, and erases those that it has taken up. So
 * when two windows play one puzzle at once both games are kept, and the older goes behind undo.
 */
#ifndef SHMOBLE_GAME_VISIT_H
#define SHMOBLE_GAME_VISIT_H

#include "game/box_history.h"
#include "game/records.h"

/* This window's stay in the present puzzle. */
typedef struct {
    uint64_t window;   /* its ID */
    Records erasures;  /* of the games that it has taken up; made at its first change */
    uint64_t revision; /* of the history, when that was last put into the record */
    uint64_t count;    /* how many puzzles it has opened */
} Visit;

/* Opens a puzzle in the history, where it was left. The record stays as it is. */
void visit_begin(Visit *visit, const Records *records, Puzzle puzzle, History *history);

/* Puts the history into its record, if it has changed. */
void visit_note(Visit *visit, Records *records, History *history);

/* Notes that a puzzle has been chosen, or come back to. */
void visit_note_opened(Records *records, const Puzzle *puzzle, Timestamp stamp);
void visit_note_seen(Records *records, const Puzzle *puzzle);

/* Adds a game that another window has left. */
void visit_offer_game(Records *records, const History *history, Timestamp stamp);

/* Is the latest game of a record under way? */
bool visit_is_unfinished(const Field *record);

/* The record that any window was in last, or NULL; and when that was. */
const Field *visit_latest(const Records *records, Timestamp *stamp);

/* The records of the puzzles that have been opened, the last played first. As records_list. */
const Field **visit_list(const Records *records);

/* The puzzle of such a record. Its par is unknown. */
Puzzle visit_puzzle(const Field *record);

bool visit_is_valid(const Field *field);

#endif
