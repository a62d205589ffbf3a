/* File names: as a player types them, and where the game keeps its own. */
#ifndef SHMOBLE_UTIL_PATHS_H
#define SHMOBLE_UTIL_PATHS_H

#include <stdbool.h>

#include "util/error.h"
#include "util/file.h"
#include "util/span.h"

/*
 * The rest of a line as one file name. It may have blanks in it, quotes around it, or ~/ first. If
 * no file has that name, and one has the name that a shell would read, it means that one.
 */
bool path_typed(Span typed, Path *path, Error *error);

/* Finds a program as a shell would. A name with a slash is taken on trust. */
bool path_of_program(const char *name, Path *path);

/* Notes how the program was started, which is argv[0], so that its folder can be found later. */
void path_note_program(const char *name);
bool path_beside_program(const char *name, Path *path);

/* What follows the last slash. */
const char *path_base(const char *path);

/* A path for a message, with ~ for the home folder. */
Path path_shortened(const char *path);

/* A file in the game's folder of saves. Fails when the environment names no home. */
bool path_of_state(const char *name, Path *path, Error *error);

/* A file in the game's folder of the player's data. Fails when the environment names no home. */
bool path_of_data(const char *name, Path *path, Error *error);

/* Makes the folders that lead to a file. */
bool path_make_folders(const Path *file, Error *error);

/* The config file. Fails when the environment names no home. */
bool path_of_config(Path *path, Error *error);

#endif
