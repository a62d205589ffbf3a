/* Opening a collection, keeping it and removing it. */
#ifndef SHMOBLE_VIEWS_LEVELS_COLLECTIONS_H
#define SHMOBLE_VIEWS_LEVELS_COLLECTIONS_H

#include "commands/command.h"

/* Takes a collection over, and plays its level of this number; for 0, the first that is not won. */
bool collections_open(Game *game, Collection *collection, int number, Error *error);

/* Is what was typed, which as a file's name is `path`, meant for a file rather than for a start? */
bool collections_is_a_file(Span typed, const char *path);

/* Opens a start and its moves, a collection that is pasted, or one in a file. */
CommandFunction command_load;

/* Removes a collection that has been kept or opened. That can be undone. */
bool collections_remove(Game *game, const Volume *volume, Error *error);

#endif
