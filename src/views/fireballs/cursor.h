/* The cursor on the fireballs' grid. */
#ifndef SHMOBLE_VIEWS_FIREBALLS_CURSOR_H
#define SHMOBLE_VIEWS_FIREBALLS_CURSOR_H

#include "views/fireballs/state.h"

/* Places the cursor on a new grid: on the heaviest fireball. */
void inspector_begin(Game *game);

/*
 * Moves the cursor to the followed fireball, or else to a meeting. Without `must`, it goes to a
 * meeting only on a small grid, and only if the player has not moved it. Without a meeting, it
 * keeps to the fireball that it was on.
 */
void inspector_follow(Game *game, bool must);

#endif
