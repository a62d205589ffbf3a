/* The words about the cursor's square, which scroll if they must; and a legend for the picture. */
#ifndef SHMOBLE_VIEWS_FIREBALLS_INSPECTOR_H
#define SHMOBLE_VIEWS_FIREBALLS_INSPECTOR_H

#include "views/fireballs/picture/canvas.h"

void inspector_draw(const Game *game, const GridView *view, Rect area);

/* How many rows of the words do not fit. */
int inspector_hidden_rows(const Game *game, Rect area);

#endif
