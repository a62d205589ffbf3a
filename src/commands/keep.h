/* Adding the settings and keys that have been typed to the config file. */
#ifndef SHMOBLE_COMMANDS_KEEP_H
#define SHMOBLE_COMMANDS_KEEP_H

#include "game/game.h"

enum { CONFIG_MAX_BYTES = 1 << 20 };

/* Notes a line for the file, unless a key ran it. Offers `keep`, unless the game remembers it. */
void keep_offer(Game *game, const char *line, bool is_remembered);

/* Adds the lines that have been noted. */
bool keep_settings(Game *game, Error *error);

#endif
