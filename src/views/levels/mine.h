/* The player's own collection. Each change rewrites its file, and can be undone. */
#ifndef SHMOBLE_VIEWS_LEVELS_MINE_H
#define SHMOBLE_VIEWS_LEVELS_MINE_H

#include "commands/command.h"

/* Makes a change, which it takes over. The list of levels will open at the level that it put in. */
bool mine_change(Game *game, Rewrite rewrite, Error *error);

#endif
