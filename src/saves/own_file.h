/*
 * The one way to change a file of the player's: lock, read, write the new text whole, read that
 * back, and rename it into place. If any step fails, the file is as it was.
 */
#ifndef SHMOBLE_SAVES_OWN_FILE_H
#define SHMOBLE_SAVES_OWN_FILE_H

#include "util/buffer.h"
#include "util/file.h"

typedef struct {
    const char *path;
    size_t limit; /* in bytes, as the file's reader has it */
    int lock;
    Buffer text; /* as it is now; empty if there is no such file */
} OwnFile;

/* Locks a file and reads it. own_file_close must follow, even if this fails. */
bool own_file_open(OwnFile *file, const char *path, size_t limit, Error *error);
void own_file_close(OwnFile *file);

/* Refuses a file in an unknown encoding, which new lines in UTF-8 would spoil. */
bool own_file_check_encoding(const OwnFile *file, Error *error);

/* Writes the text as it is now to the same name with a ~, unless it is empty. */
bool own_file_back_up(const OwnFile *file, Error *error);

/* Replaces the file, or removes it if `text` is empty. */
bool own_file_write(const OwnFile *file, Span text, Error *error);

#endif
