/* The config file: lines of `set`, `bind` and `unbind`, run at the start. */
#ifndef SHMOBLE_COMMANDS_CONFIG_H
#define SHMOBLE_COMMANDS_CONFIG_H

#include "game/game.h"

/* Runs the user's file, if there is one. Every good line applies; `error` is about the others. */
bool config_load(Game *game, Error *error);

/* The same for a text. */
bool config_apply(Game *game, Span text, Error *error);

#endif
