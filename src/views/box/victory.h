/* A win, in the whole of the box's panel: a banner, the box, the rescued cheering, and confetti. */
#ifndef SHMOBLE_VIEWS_BOX_VICTORY_H
#define SHMOBLE_VIEWS_BOX_VICTORY_H

#include "views/box/animation.h"

/* `borrowed` rows have been taken by a long message. They do not shrink the box. */
void victory_draw(const Game *game, const Animation *animation, Rect inside, int borrowed);

#endif
