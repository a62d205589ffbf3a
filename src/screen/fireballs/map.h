/* The whole of a grid in little room: its meetings, the part in view, and the marks of a trail. */
#ifndef SHMOBLE_SCREEN_FIREBALLS_MAP_H
#define SHMOBLE_SCREEN_FIREBALLS_MAP_H

#include "screen/fireballs/grid.h"

/* The largest map that fits, at the top right of `room`. */
Rect fireball_map_within(Rect room, int size);

/* Draws the map, and a vertical line in the column to the left of `area`. */
void fireball_map_draw(const Game *game, const GridView *view, Rect area);

/* The grid's square for a place on the map: the middle one of those that the place covers. */
Square fireball_map_square_at(Rect area, int size, int y, int x);

#endif
