/* The box's panel: the largest picture that fits, a legend, and the rest in its border. */
#ifndef SHMOBLE_VIEWS_BOX_PANEL_H
#define SHMOBLE_VIEWS_BOX_PANEL_H

#include "views/box/animation.h"

/* The `draw` and `click` of the box's views. */
bool box_panel_draw(const Game *game, Rect area, int64_t elapsed_ms);
Phrase box_panel_click(const Game *game, Rect area, int y, int x);

/* Writes the position's state in the panel's bottom border. */
void box_panel_draw_state(const Position *position, Rect area);

#endif
