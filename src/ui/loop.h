/* The full-screen front end. */
#ifndef SHMOBLE_UI_LOOP_H
#define SHMOBLE_UI_LOOP_H

#include "game/game.h"

/* Plays until `quit`, the loss of the terminal or `*fatal_signal`, which is otherwise 0. */
bool loop_play(Game *game, int *fatal_signal, Error *error);

#endif
