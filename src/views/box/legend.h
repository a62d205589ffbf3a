/* The column beside the box: the score, the rescued, who is who, and what each turn would do. */
#ifndef SHMOBLE_VIEWS_BOX_LEGEND_H
#define SHMOBLE_VIEWS_BOX_LEGEND_H

#include "views/box/animation.h"

enum { LEGEND_WIDTH = 19, LEGEND_HEIGHT = 19, LEGEND_LEAST_HEIGHT = 16 };

/* The pieces of the start that it names: all in the lessons, and later only those that are new. */
Cells legend_named(const Game *game);

void legend_draw(const Game *game, const Animation *animation, Rect area);

/* The command line that a click stands for; empty if none. */
Phrase legend_click(const Game *game, Rect area, int y, int x);

#endif
