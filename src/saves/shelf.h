/*
 * The player's collections on the disk: the files in the folder of levels, and among the saves a
 * copy of each that has been opened and not kept. A game that is not saved reads neither.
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

/* Takes a collection over, and returns it as the library has it. */
const Collection *shelf_open(Game *game, Collection *collection);

/* The volume of a kind that a collection seems to be a later version of, or NULL. */
Volume *shelf_earlier_version(const Library *library, const Collection *collection,
                              VolumeKind kind);

/* The path of a file in the folder of levels; and one that no file has, made from a title. */
bool shelf_path(const char *name, Path *path, Error *error);
bool shelf_free_path(const char *title, Path *path, Error *error);

/*
 * Makes a change to a file, of which it takes the rewrite over. Before this game's first change to
 * that file, its text is kept under the same name with a ~.
 */
bool shelf_change(Game *game, const char *path, Change change, Error *error);

/* Undoes the latest change, or makes the next again. There must be one. */
bool shelf_undo(Game *game, Error *error);
bool shelf_redo(Game *game, Error *error);

#endif
