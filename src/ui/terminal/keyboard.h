/* The terminal's input, cut into whole sequences. Curses only says which keys it knows. */
#ifndef SHMOBLE_UI_TERMINAL_KEYBOARD_H
#define SHMOBLE_UI_TERMINAL_KEYBOARD_H

#include "util/span.h"

/*
 * Takes the next sequence, valid until the next call; empty if none has come. One that is cut short
 * is dropped, unless it could be Esc, or Alt with a key.
 */
Span keyboard_take(void);

/* Takes the next byte, or returns -1. Only in a paste is it safe to read ahead, which is faster. */
int keyboard_take_byte(bool reads_ahead);

/* Puts bytes back, so that they are the next to be taken. */
void keyboard_put_back(Span bytes);

/* Does another byte arrive within ESCDELAY, the time allowed for the rest of an Esc sequence? */
bool keyboard_has_more(void);

/* Has a byte been read that is yet to be taken? A wait for the terminal would miss it. */
bool keyboard_holds_byte(void);

/* Has the terminal hung up? */
bool keyboard_has_ended(void);

#endif
