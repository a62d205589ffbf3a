/*
 * What comes between a terminal's two marks of a paste. However long it stalls, none of it is taken
 * for keys. Should the last mark be lost, Esc or Ctrl-C stands in for it; and so does any key that
 * comes alone after a second's silence, which is then typed.
 */
#ifndef SHMOBLE_UI_TERMINAL_PASTE_H
#define SHMOBLE_UI_TERMINAL_PASTE_H

#include "util/span.h"

#define PASTE_BEGINS "\033[200~"

typedef enum { PASTE_WHOLE, PASTE_TOO_LONG, PASTE_UNFINISHED, PASTE_SILENT } PasteState;

void paste_open(void);
bool paste_is_open(void);

/* Takes a slice of what has come. A whole one's text lasts until the next opens. */
PasteState paste_take(Span *text);

#endif
