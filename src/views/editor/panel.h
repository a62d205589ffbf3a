/* The editor's panel: the draft, what is known of it, and the tools. */
#ifndef SHMOBLE_VIEWS_EDITOR_PANEL_H
#define SHMOBLE_VIEWS_EDITOR_PANEL_H

#include "game/game.h"

/* The view's `draw`, `click` and `drag`. */
bool editor_draw(const Game *game, Rect area, int64_t elapsed_ms);
Phrase editor_click(const Game *game, Rect area, int y, int x);
Phrase editor_drag(const Game *game, Rect area, int y, int x);

#endif
