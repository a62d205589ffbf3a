/* The box's panel: the largest picture that fits, a legend, and the rest in its border. */
#ifndef SHMOBLE_SCREEN_BOX_PANEL_H
#define SHMOBLE_SCREEN_BOX_PANEL_H

#include "screen/box/animation.h"

/* Where things go in the panel, which the editor takes over. */
typedef struct {
    BoxArt art;
    Rect legend; /* empty where there is no room for it, and then */
    Rect status; /* these rows below the picture stand in for it */
} BoxParts;

BoxParts box_panel_parts(const BoxFrame *frame, Rect area);

/* In the bottom border. */
void box_panel_draw_state(const Position *position, Rect area);

#endif
