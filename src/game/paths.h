/* File names, as a player types them. */
#ifndef SHMOBLE_GAME_PATHS_H
#define SHMOBLE_GAME_PATHS_H

#include <stdbool.h>

#include "util/error.h"
#include "util/span.h"

enum { PATH_SIZE = 4096 };

typedef struct {
    char string[PATH_SIZE];
} Path;

/* The rest of a line as one file name. It may have blanks in it, quotes around it, or ~/ first. */
bool path_typed(Span typed, Path *path, Error *error);

/* What follows the last slash. */
const char *path_base(const char *path);

#endif
