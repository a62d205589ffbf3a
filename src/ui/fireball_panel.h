/* The fireballs' panel: the step and the mass, the grid, and what just happened. */
#ifndef SHMOBLE_UI_FIREBALL_PANEL_H
#define SHMOBLE_UI_FIREBALL_PANEL_H

#include "game/game.h"
#include "ui/paint.h"

void fireball_panel_draw(const Game *game, Rect area);

#endif
