/* The commands that move the box and the stot. */
#ifndef SHMOBLE_VIEWS_BOX_MOVES_H
#define SHMOBLE_VIEWS_BOX_MOVES_H

#include "commands/command.h"

/* Is the box in its panel, or has a view, such as the editor, been opened in its place? */
bool box_is_shown(const Game *game);

/* The `check` of the commands that need the box to be shown. */
GameFunction box_check_shown;

/* Plays a line of moves, as far as they go. A malformed line plays none. */
CommandFunction command_moves;

/* What undo, redo and restart mean for the box. */
bool box_undo(Game *game, Error *error);
bool box_redo(Game *game, Error *error);
bool box_restart(Game *game, Error *error);

#endif
