/* What runs after each command: the solver assesses the box or the draft, and the game reports. */
#ifndef SHMOBLE_VIEWS_BOX_ASSESS_H
#define SHMOBLE_VIEWS_BOX_ASSESS_H

#include "game/game.h"

/*
 * Finds the par and the distance to a win, or starts a job that will, and records a level's best.
 * With `announce`, it tells of a win, a loss or a dead end. Pass false to keep an error in view.
 */
void after_move(Game *game, bool announce);

/* Finds only the par, for a message that names the puzzle. */
bool after_move_find_par(Game *game, Error *error);

#endif
