/* The fireballs' panel: the whole grid, and beside or below it a column of words about it. */
#ifndef SHMOBLE_VIEWS_FIREBALLS_PANEL_H
#define SHMOBLE_VIEWS_FIREBALLS_PANEL_H

#include "views/fireballs/state.h"

/* How much of a grid is in view, and how many lines of the text about it are not. */
typedef struct {
    int rows, columns;
    int hidden_lines;
} Extent;

/* The `draw` and `click` of the fireballs' views. */
bool fireballs_panel_draw(const Game *game, Rect area, int64_t elapsed_ms);
Phrase fireballs_panel_click(const Game *game, Rect area, int y, int x);

Extent fireballs_panel_measure(const Game *game);

/* Are the squares too small to show their masses? */
bool fireballs_panel_hides_masses(const Game *game);

#endif
