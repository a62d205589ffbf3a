/* Writing a file so that it appears whole or not at all, and an older one is never damaged. */
#ifndef SHMOBLE_UTIL_FILE_H
#define SHMOBLE_UTIL_FILE_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/stat.h>

#include "util/error.h"
#include "util/span.h"

enum { PATH_SIZE = 4096 };

typedef struct {
    char string[PATH_SIZE];
} Path;

/*
 * Writes a whole file in one call, and reads it back before it replaces the old one. A symbolic
 * link is followed, even if its target is missing.
 */
bool file_write(const char *path, Span text, Error *error);

/* The same with all that is left in a stream after the text, for a file too large to hold. */
bool file_write_with(const char *path, Span text, FILE *rest, Error *error);

/* Finds out whether that would work, before the text is made. */
bool file_can_write(const char *path, Error *error);

/*
 * The descriptor of standard output if `path` is "-", or of the inherited stream that already
 * writes to `path`; otherwise -1. The functions above append to such a stream.
 */
int file_stream(const char *path);

/*
 * Creates a file named `path` plus a unique suffix, which is appended to `path`. Returns its
 * descriptor, or -1 with errno set. Once that is closed, even by a crash, the file is abandoned.
 */
int file_create(Path *path);
bool file_is_abandoned(const char *path);

/*
 * Locks a file against other games, and makes it if need be. The lock holds until `*descriptor` is
 * closed, unless that is -1. False if another game still holds it after so long.
 */
bool file_lock(const char *path, int milliseconds, int *descriptor);

/* A pipe whose ends no program inherits, and whose reading never waits. */
bool file_open_pipe(int ends[2]);

/* A number that changes when the file does; 0 for what is no ordinary file. */
uint64_t file_stamp(const char *path);

/* When a file was last written, in microseconds since 1970. */
uint64_t file_modified(const struct stat *status);

/* Writes all of `text` to the descriptor. On failure, errno is set. */
bool file_add(int descriptor, Span text);

/* When run as root, gives a new file to its folder's owner, so that they can still write it. */
void file_give_to_owner(int descriptor, const char *path);

/* Does the path end in `extension`, which has its dot, in capitals or not? */
bool file_has_extension(const char *path, const char *extension);

#endif
