/* Sends a key, a click or a paste where it belongs: to the prompt, or to the game as a command. */
#ifndef SHMOBLE_UI_ROUTE_H
#define SHMOBLE_UI_ROUTE_H

#include "game/game.h"
#include "ui/keys.h"

/* Returns false for what means nothing, such as a button's release, and must not end an animation.
 */
bool route_key(Game *game, const Key *key);

#endif
