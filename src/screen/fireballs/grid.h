/* The fireballs' grid, or the part of it that fits, with its row and column numbers. */
#ifndef SHMOBLE_SCREEN_FIREBALLS_GRID_H
#define SHMOBLE_SCREEN_FIREBALLS_GRID_H

#include "game/game.h"
#include "screen/paint.h"

typedef struct {
    Rect area;    /* includes the row and column numbers */
    int gutter;   /* columns for the row numbers */
    int pitch;    /* columns for a square */
    int spacing;  /* rows for a square */
    int detail;   /* 0 shows directions, 1 masses too, and 2 speeds too */
    Square first; /* the top left square shown */
    int rows, columns;
} GridView;

/* As much of the grid as fits in `room`, around the cursor, in as much detail as fits. */
GridView fireball_grid_within(const Game *game, Rect room);

void fireball_grid_draw(const Game *game, const GridView *view);

/* A mark for the followed fireball: where it came from, where it will land, or where it is. */
typedef struct {
    Square at;
    char sign;
} Mark;

enum { MOST_MARKS = 3 };

/* Fills `marks` and returns their count. Of two on one square, the later is to be shown. */
int fireball_marks(const Game *game, Mark marks[MOST_MARKS]);

/* The square that is shown at a place on the screen. False if none is. */
bool fireball_grid_square_at(const GridView *view, int y, int x, Square *square);

#endif
