/* A bar chart of the total mass, over the steps so far. */
#ifndef SHMOBLE_VIEWS_FIREBALLS_CHART_H
#define SHMOBLE_VIEWS_FIREBALLS_CHART_H

#include "views/fireballs/state.h"

void chart_draw(const Game *game, Rect area);

#endif
