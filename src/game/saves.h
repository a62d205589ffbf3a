/* When the game is saved and how it comes back. Trouble with either is said, and play goes on. */
#ifndef SHMOBLE_GAME_SAVES_H
#define SHMOBLE_GAME_SAVES_H

#include "game/game.h"

/* Loads what was saved into a new game. Returns false if `error` has something to tell the player.
 */
bool saves_load(Game *game, Error *error);

/* Saves what has changed. Returns false if `error` has something to tell that it has not told
 * before. */
bool saves_keep(Game *game, Error *error);

#endif
