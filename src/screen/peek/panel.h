/* What each of the three turns would lead to. */
#ifndef SHMOBLE_SCREEN_PEEK_PANEL_H
#define SHMOBLE_SCREEN_PEEK_PANEL_H

#include "game/game.h"
#include "screen/paint.h"

/* The scale at which the peek panel's pictures would be drawn in an area. */
int peek_panel_scale(const Game *game, Rect area);

#endif
