/* What each of the three turns would lead to. */
#ifndef SHMOBLE_UI_PEEK_PANEL_H
#define SHMOBLE_UI_PEEK_PANEL_H

#include "game/game.h"
#include "ui/paint.h"

void peek_panel_draw(const Game *game, Rect area);

#endif
