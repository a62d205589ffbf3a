/* Rectangles of characters on a screen. */
#ifndef SHMOBLE_UTIL_RECT_H
#define SHMOBLE_UTIL_RECT_H

#include <stdbool.h>

typedef struct {
    int y, x, height, width;
} Rect;

/* What is inside a border, less a column of margin on each side where there is room. */
Rect rect_inside(Rect area);

/* A border's top and bottom, between its corners. */
Rect rect_top_border(Rect area);
Rect rect_bottom_border(Rect area);
/* `count` rows of `area` from row `y` on, as far as it has them. */
Rect rect_rows(Rect area, int y, int count);

bool rect_has(Rect area, int y, int x);

#endif
