/* Sends a key, a click or a paste where it belongs: to the prompt, or to the game as a command. */
#ifndef SHMOBLE_UI_ROUTE_H
#define SHMOBLE_UI_ROUTE_H

#include "game/game.h"
#include "ui/terminal/keys.h"

/* Returns false if the input was ignored, in which case it must not end an animation. */
bool route_key(Game *game, const Key *key);

#endif
