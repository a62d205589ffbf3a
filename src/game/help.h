/* The help, written from the tables of keys and commands as they are now. */
#ifndef SHMOBLE_GAME_HELP_H
#define SHMOBLE_GAME_HELP_H

#include "game/game.h"
#include "util/buffer.h"

/* Adds lines of at most 76 columns. Headings are the lines that do not begin with a blank. */
void help_write(const Game *game, Buffer *text);

/* The heading and the lines of the commands alone. */
void help_write_commands(Buffer *text);

/* The rules of the box alone. */
void help_write_rules(Buffer *text);

/* One line about what has the focus, for when there is nothing else to say. */
const char *help_hint(const Game *game);

#endif
