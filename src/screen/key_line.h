/* The bottom line, which lists the keys in force for what has the focus. */
#ifndef SHMOBLE_SCREEN_KEY_LINE_H
#define SHMOBLE_SCREEN_KEY_LINE_H

#include "game/game.h"
#include "screen/paint.h"

void key_line_draw(const Game *game, Rect area);

/* The key that a click in a column stands for; empty if none. */
Phrase key_line_offer_at(const Game *game, Rect area, int x);

#endif
