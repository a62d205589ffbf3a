/* The commands of the puzzle editor. */
#ifndef SHMOBLE_COMMANDS_BOX_EDITOR_H
#define SHMOBLE_COMMANDS_BOX_EDITOR_H

#include "commands/command.h"

/* What the commands `cursor`, `undo`, `redo` and `restart` mean in the editor. */
CommandFunction editor_cursor;
bool editor_undo(Game *game, Error *error);
bool editor_redo(Game *game, Error *error);
bool editor_restart(Game *game, Error *error);

#endif
