/* Writing a file so that it appears whole or not at all, and an older one is never damaged. */
#ifndef SHMOBLE_UTIL_FILE_H
#define SHMOBLE_UTIL_FILE_H

#include <stdbool.h>
#include <stdio.h>

#include "util/error.h"
#include "util/span.h"

enum { PATH_SIZE = 4096 };

typedef struct {
    char string[PATH_SIZE];
} Path;

/* A file being written beside the one that it will replace. */
typedef struct {
    FILE *stream;
    const char *name; /* as the caller gave it */
    Path target;      /* with links followed */
    Path draft;
} Replacement;

/*
 * The draft has a name of its own, unless `exclusive` promises that nobody else is writing this
 * file. Then the name is always the same, and a killed writer's draft is cleared up by the next.
 */
bool file_begin(Replacement *file, const char *path, bool exclusive, Error *error);

/* One of these two must follow. A commit that fails abandons. */
bool file_commit(Replacement *file, Error *error);
void file_abandon(Replacement *file);

/* All three steps at once. */
bool file_write(const char *path, Span text, Error *error);

/* Does the path end in `extension`, which has its dot, in capitals or not? */
bool file_has_extension(const char *path, const char *extension);

#endif
