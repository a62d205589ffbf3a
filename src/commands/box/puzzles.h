/* Opening a level or a given start. */
#ifndef SHMOBLE_COMMANDS_BOX_PUZZLES_H
#define SHMOBLE_COMMANDS_BOX_PUZZLES_H

#include "commands/command.h"

/* Opens a start, and plays any moves after it. */
CommandFunction puzzle_load;

bool puzzle_open(Game *game, Puzzle puzzle, Error *error);
bool puzzle_open_start(Game *game, Position start, Error *error);

/* A level opens where it was left, unless it was won. */
bool puzzle_open_level(Game *game, const Level *level, Error *error);

/* Plays the moves that came with a start, without animation. It stops at the first that fails. */
bool puzzle_play_opening(Game *game, Span moves, Error *error);

#endif
