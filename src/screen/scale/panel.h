/* The scale's panel: the tune's shape, its notes and the verdict. */
#ifndef SHMOBLE_SCREEN_SCALE_PANEL_H
#define SHMOBLE_SCREEN_SCALE_PANEL_H

#include "game/game.h"
#include "screen/paint.h"

void scale_panel_draw(const Game *game, Rect area);

#endif
