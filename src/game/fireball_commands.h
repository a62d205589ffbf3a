/* The commands that load the fireballs and move them through time. */
#ifndef SHMOBLE_GAME_FIREBALL_COMMANDS_H
#define SHMOBLE_GAME_FIREBALL_COMMANDS_H

#include "game/commands.h"

CommandFunction command_fireballs, command_random, command_step, command_run;

bool fireballs_load_file(Game *game, const char *path, Error *error);

/* What undo, redo and restart mean for the fireballs. */
bool fireballs_undo(Game *game, Error *error);
bool fireballs_redo(Game *game, Error *error);
bool fireballs_restart(Game *game, Error *error);

#endif
