/* The chooser: a chapter at a time, with a picture of each level. */
#ifndef SHMOBLE_SCREEN_LEVELS_PANEL_H
#define SHMOBLE_SCREEN_LEVELS_PANEL_H

#include "game/game.h"
#include "screen/paint.h"

/* Tells the game how many levels make a page and a column. */
void levels_panel_fit(Game *game, Rect area);

void levels_panel_draw(const Game *game, Rect area);

/* The command line that a click stands for; empty if none. */
Phrase levels_panel_click(const Game *game, Rect area, int y, int x);

#endif
