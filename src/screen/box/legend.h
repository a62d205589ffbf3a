/* The column beside the box: the score, the rescued, who is who, and what each turn would do. */
#ifndef SHMOBLE_SCREEN_BOX_LEGEND_H
#define SHMOBLE_SCREEN_BOX_LEGEND_H

#include "screen/box/animation.h"

enum { LEGEND_WIDTH = 20, LEGEND_HEIGHT = 19 };

void legend_draw(const Game *game, const Animation *animation, Rect area);

/* The command line that a click in the legend stands for; empty if none. */
Phrase legend_click(Rect area, int y, int x);

#endif
