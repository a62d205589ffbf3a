/* What follows from a command: what the solver says of the box or the draft, and the news. */
#ifndef SHMOBLE_COMMANDS_BOX_AFTER_MOVE_H
#define SHMOBLE_COMMANDS_BOX_AFTER_MOVE_H

#include "game/game.h"

/*
 * Finds the par and the distance to a win, or starts a job that will, and keeps a level's best. It
 * may `announce` a win, a loss or a dead end; not so while an error must stay in view.
 */
void after_move(Game *game, bool announce);

/* The first part of that alone, for a message that names the puzzle. */
bool after_move_find_par(Game *game, Error *error);

#endif
