/* The help, a page at a time. */
#ifndef SHMOBLE_SCREEN_HELP_PANEL_H
#define SHMOBLE_SCREEN_HELP_PANEL_H

#include "game/game.h"
#include "screen/paint.h"

/* Tells the game how long a page is, and keeps its scrolling within the text. */
void help_panel_fit(Game *game, Rect area);

void help_panel_draw(const Game *game, Rect area);

#endif
