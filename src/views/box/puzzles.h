/* Opening a level or a given start. */
#ifndef SHMOBLE_VIEWS_BOX_PUZZLES_H
#define SHMOBLE_VIEWS_BOX_PUZZLES_H

#include "commands/command.h"

/* Opens a start, and plays any moves after it. */
CommandFunction puzzle_load;

/* Opens a puzzle where it was left. One that was won is restarted. */
void puzzle_resume(Game *game, Puzzle puzzle);
void puzzle_open_level(Game *game, const Level *level);

/* Opens a puzzle at move 0. If it had a game, that is a restart. */
void puzzle_open(Game *game, Puzzle puzzle);
void puzzle_open_start(Game *game, Position start);

/* Opens the puzzle that any game was in last, and says when that was; 0 if there is none. */
Timestamp puzzle_open_latest(Game *game);

/* Opens the puzzle that was played before this one, as it was left. */
CommandFunction command_previous;

/* Plays the moves that came with a start, without animation. It stops at the first that fails. */
bool puzzle_play_opening(Game *game, Span moves, Error *error);

#endif
