/* The bottom line, which lists the keys in force for what has the focus. */
#ifndef SHMOBLE_UI_KEY_LINE_H
#define SHMOBLE_UI_KEY_LINE_H

#include "game/game.h"
#include "ui/paint.h"

void key_line_draw(const Game *game, Rect area);

#endif
