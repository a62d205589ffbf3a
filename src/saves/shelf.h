/*
 * The player's collections on the disk: the files in the folder of levels, and a copy of the one
 * that was opened last, so that a game can resume in it. A game that is not saved touches neither.
 */
#ifndef SHMOBLE_SAVES_SHELF_H
#define SHMOBLE_SAVES_SHELF_H

#include "game/game.h"

/*
 * Brings the library up to date with the disk. Pointers to levels of a file that has changed go
 * stale. False means that `error` tells of a file that has just been found bad.
 */
bool shelf_read(Game *game, Error *error);

/* Reads a file that the player has named. The caller frees the collection; NULL on failure. */
Collection *shelf_read_file(const char *path, Error *error);

/* Takes a collection over, and returns it as the library has it. NULL without memory. */
const Collection *shelf_open(Game *game, Collection *collection);

/* Writes the collection that was opened into the folder, under a free name. */
bool shelf_keep(Game *game, Path *path, Error *error);

/* The path of a file in the folder. */
bool shelf_path(const char *name, Path *path, Error *error);

/* Reads the player's own file, which is empty if it is missing; and replaces it. */
bool shelf_read_mine(Game *game, Buffer *text, Error *error);
bool shelf_write_mine(Game *game, Span text, Error *error);

#endif
