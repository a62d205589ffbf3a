/* The front end of plain lines, for screen readers, dumb terminals and scripts. */
#ifndef SHMOBLE_UI_PLAIN_H
#define SHMOBLE_UI_PLAIN_H

#include "game/game.h"

/* Plays until `quit`, the end of the input or `*fatal_signal`, which is otherwise 0. */
bool plain_play(Game *game, int *fatal_signal, Error *error);

#endif
