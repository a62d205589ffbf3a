/*
 * Bracketed paste: the text between a terminal's start and end marks. However long it stalls, none
 * of it is taken for keys. If the end mark is lost, Esc or Ctrl-C ends the paste; so does any key
 * that comes alone after a second's silence, and that key is then typed.
 */
#ifndef SHMOBLE_UI_TERMINAL_PASTE_H
#define SHMOBLE_UI_TERMINAL_PASTE_H

#include "util/span.h"

#define PASTE_BEGINS "\033[200~"

typedef enum { PASTE_WHOLE, PASTE_TOO_LONG, PASTE_UNFINISHED, PASTE_SILENT } PasteState;

void paste_open(void);
bool paste_is_open(void);

/* Reads some more of the paste. Once it is whole, `text` is valid until the next paste opens. */
PasteState paste_take(Span *text);

#endif
