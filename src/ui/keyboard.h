/* The terminal's input, cut into whole sequences. Curses only says which keys it knows. */
#ifndef SHMOBLE_UI_KEYBOARD_H
#define SHMOBLE_UI_KEYBOARD_H

#include "util/span.h"

/*
 * Takes the next sequence, valid until the next call; empty if none has come. One that is cut short
 * is dropped, unless it could be Esc, or Alt with a key.
 */
Span keyboard_take(void);

/* For a paste: takes the next byte, or returns -1. */
int keyboard_take_byte(void);

/* Does a byte come in the time that Esc waits for the rest of a sequence? */
bool keyboard_has_more(void);

/* Has a byte been read that is yet to be taken? `poll` does not know of it. */
bool keyboard_holds_byte(void);

#endif
