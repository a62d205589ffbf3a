/* The editor, in the place of the box's panel. */
#ifndef SHMOBLE_SCREEN_EDITOR_PANEL_H
#define SHMOBLE_SCREEN_EDITOR_PANEL_H

#include "game/game.h"
#include "screen/paint.h"

void editor_panel_draw(const Game *game, Rect area);

/* The command line that a click stands for; empty if none. */
Phrase editor_panel_click(const Game *game, Rect area, int y, int x);

#endif
