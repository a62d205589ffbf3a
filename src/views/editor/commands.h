/* The commands of the puzzle editor. */
#ifndef SHMOBLE_VIEWS_EDITOR_COMMANDS_H
#define SHMOBLE_VIEWS_EDITOR_COMMANDS_H

#include "commands/command.h"

/* Is the editor open on a draft of the player's that is not among their levels? */
bool editor_is_unsaved(const Game *game);

/* What the commands `cursor`, `undo`, `redo` and `restart` mean in the editor. */
CommandFunction editor_cursor;
bool editor_undo(Game *game, Error *error);
bool editor_redo(Game *game, Error *error);
bool editor_restart(Game *game, Error *error);

#endif
