/* The fireballs' panel: the step and the mass, the grid, what just happened, and the inspector. */
#ifndef SHMOBLE_SCREEN_FIREBALLS_PANEL_H
#define SHMOBLE_SCREEN_FIREBALLS_PANEL_H

#include "game/game.h"
#include "screen/paint.h"

/* Tells the game how much of the grid is in view, and keeps the inspector in its text. */
void fireball_panel_fit(Game *game, Rect area);

void fireball_panel_draw(const Game *game, Rect area);

/* The command line that a click stands for; empty if none. */
Phrase fireball_panel_click(const Game *game, Rect area, int y, int x);

#endif
