/*
 * The grammar of what a terminal sends: where one key, click or report ends, whether or not the
 * game has a use for it.
 */
#ifndef SHMOBLE_UI_TERMINAL_SEQUENCE_H
#define SHMOBLE_UI_TERMINAL_SEQUENCE_H

#include "util/span.h"

enum { INTERRUPT = 0x03, SUSPEND = 0x1a, ESCAPE = 0x1b };

/* Are the bytes a complete sequence? Call it after each byte. A lone Esc is never complete. */
bool sequence_is_whole(Span bytes);

/* Can `next` continue an incomplete sequence? If not, the sequence was cut short. */
bool sequence_takes(Span bytes, char next);

typedef struct {
    int y, x;
    int wheel; /* -1 up, 1 down, or 0 for a click or a drag */
    bool is_drag;
} MouseEvent;

bool sequence_is_mouse(Span bytes);

/* Reads a whole report, in either form. False unless it is the wheel, a left click or a drag. */
bool sequence_read_mouse(Span bytes, MouseEvent *event);

#endif
