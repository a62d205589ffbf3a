/* The scale's panel: the tune's shape, its notes and the verdict. */
#ifndef SHMOBLE_UI_SCALE_PANEL_H
#define SHMOBLE_UI_SCALE_PANEL_H

#include "game/game.h"
#include "ui/paint.h"

void scale_panel_draw(const Game *game, Rect area);

#endif
