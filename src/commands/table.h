/* The table of all commands, the views' too. The prompt, the keys and the help are built on it. */
#ifndef SHMOBLE_COMMANDS_TABLE_H
#define SHMOBLE_COMMANDS_TABLE_H

#include "commands/command.h"

/* The commands in the order of the help, from 0; NULL after the last. */
const Command *table_command(const Game *game, size_t index);

/* The command with this name, or, if `by_prefix`, the only one that starts with it; or NULL. */
const Command *table_find(const Game *game, Span name, bool by_prefix, Error *error);

/* Binds the default keys of every command and view. */
void table_bind_defaults(Game *game);

/*
 * Adds the words that could follow `before` in a line, between blanks. If the rest of the line is a
 * file's name instead, it returns where that starts; otherwise NULL.
 */
const char *table_complete(const Game *game, Span before, Buffer *words);

#endif
