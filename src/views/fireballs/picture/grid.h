/* Fitting the grid into some room, and drawing it there with its rows' and columns' numbers. */
#ifndef SHMOBLE_VIEWS_FIREBALLS_PICTURE_GRID_H
#define SHMOBLE_VIEWS_FIREBALLS_PICTURE_GRID_H

#include "views/fireballs/picture/canvas.h"

/* The whole grid, with the largest squares that fit. It is at the top left of `room`. */
GridView grid_view_within(const Game *game, Rect room);

/* The same for a grid of any size, in the middle of `room` and without its numbers. */
GridView grid_view_centred(const Game *game, int size, Rect room);

/* Draws any sorted grid in that way. */
void grid_view_draw_alone(const Game *game, const Grid *grid, Rect room);

/* As many of the squares around the cursor as fit with their masses. */
GridView grid_view_close_up(const Game *game, Rect room);

/* How many columns the numbers of the rows take. */
int grid_view_gutter(const Game *game);

void grid_view_draw(const Game *game, const GridView *view, const Sight *sight);

/* The square that is shown at a place on the screen. False if none is. */
bool grid_view_square_at(const GridView *view, int y, int x, Square *square);

#endif
