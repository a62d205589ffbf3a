/* A click, like a key, stands for a command line. */
#ifndef SHMOBLE_UI_MOUSE_H
#define SHMOBLE_UI_MOUSE_H

#include "screen/layout.h"
#include "ui/terminal/sequence.h"

/* An event's line; empty if it means nothing. */
Phrase mouse_command(const Game *game, const Layout *layout, MouseEvent event);

#endif
