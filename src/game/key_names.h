/* The names of keys, as a player may write them. */
#ifndef SHMOBLE_GAME_KEY_NAMES_H
#define SHMOBLE_GAME_KEY_NAMES_H

#include "game/bindings.h"
#include "util/error.h"

/* Turns "ctrl-a", "^A" or "shift-left" into the one name that the front end gives that key. */
bool key_name_parse(Span word, char name[KEY_NAME_SIZE], Error *error);

#endif
