/* The panel in focus, on the whole screen. */
#ifndef SHMOBLE_VIEWS_ZOOM_VIEW_H
#define SHMOBLE_VIEWS_ZOOM_VIEW_H

#include "game/game.h"

extern const View ZOOM_VIEW;

/* Gives a panel the focus, and the whole screen whenever it has the focus. */
void zoom_in_on(Game *game, Panel panel);

#endif
