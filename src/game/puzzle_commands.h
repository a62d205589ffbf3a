/* The commands that open another puzzle. */
#ifndef SHMOBLE_GAME_PUZZLE_COMMANDS_H
#define SHMOBLE_GAME_PUZZLE_COMMANDS_H

#include "game/commands.h"

CommandFunction command_load, command_level, command_next;

bool puzzle_open_level(Game *game, int level, Error *error);

/* Opens a start and plays `moves`, which are plain signs, as far as they go. */
bool puzzle_open_start(Game *game, Position start, Span moves, Error *error);

#endif
