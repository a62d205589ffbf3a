/* The puzzles that have been played and are in no collection, as one more collection to list. */
#ifndef SHMOBLE_VIEWS_LEVELS_RECENT_H
#define SHMOBLE_VIEWS_LEVELS_RECENT_H

#include "game/game.h"

/* Makes the library's collection of them afresh, the latest first. */
void recent_gather(Game *game);

#endif
