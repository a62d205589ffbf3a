/* A win, in the whole of the box's panel: a banner, the box, the rescued cheering, and confetti. */
#ifndef SHMOBLE_SCREEN_BOX_VICTORY_H
#define SHMOBLE_SCREEN_BOX_VICTORY_H

#include "screen/box/animation.h"

void victory_draw(const Game *game, const Animation *animation, Rect inside);

#endif
