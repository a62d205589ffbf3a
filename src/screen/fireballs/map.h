/* The whole of a grid in little room: its meetings, the part in view, and the marks of a trail. */
#ifndef SHMOBLE_SCREEN_FIREBALLS_MAP_H
#define SHMOBLE_SCREEN_FIREBALLS_MAP_H

#include "screen/fireballs/grid.h"

/* The largest map that fits, at the top right of `room`. */
Rect fireball_map_within(Rect room, int size);

/* It has a rule down its left, in the column before `area`. */
void fireball_map_draw(const Game *game, const GridView *view, Rect area);

/* The square in the middle of those at a place on the map. */
Square fireball_map_square_at(Rect area, int size, int y, int x);

#endif
