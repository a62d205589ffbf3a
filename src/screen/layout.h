/* Where everything goes: a function of the game, which knows the window's size. */
#ifndef SHMOBLE_SCREEN_LAYOUT_H
#define SHMOBLE_SCREEN_LAYOUT_H

#include "game/game.h"
#include "screen/paint.h"

enum { LAYOUT_MIN_WIDTH = 32, LAYOUT_MIN_HEIGHT = 14 };

/* What is not shown has an empty rectangle. */
typedef struct {
    bool too_small;
    Rect window;
    Rect title;
    Rect panels[PANEL_COUNT];
    Rect aside; /* a note below the side panels, while the box has the focus */
    Rect message;
    Rect keys;
} Layout;

/* `message` is what must be shown in full. */
Layout layout_of(const Game *game, const char *message);

/* How high the box's panel is while the message is short. */
int layout_usual_height(const Game *game);

#endif
