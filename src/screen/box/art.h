/* The box itself, at any angle and in any size. At rest it is all ASCII. */
#ifndef SHMOBLE_SCREEN_BOX_ART_H
#define SHMOBLE_SCREEN_BOX_ART_H

#include "screen/box/fit.h"

void box_art_draw(const BoxArt *art, const BoxFrame *frame);

/* The square at a place on the screen while the box is at rest; none if off the grid. */
Cells box_art_square_at(const BoxArt *art, const BoxFrame *frame, int y, int x);

#endif
