/*
 * A game's own file of changes, NAME.journal.PID-N. Adding to it takes no lock and does not wait
 * for the disk, yet what has been added outlives the process, however that dies.
 */
#ifndef SHMOBLE_SAVES_JOURNAL_H
#define SHMOBLE_SAVES_JOURNAL_H

#include "saves/file.h"
#include "util/file.h"

#define JOURNAL_INFIX ".journal."

/* All zeros is a journal that has no file yet. */
typedef struct {
    bool is_open;
    bool has_gap; /* a write has failed */
    int descriptor;
    Path path;
    size_t length, first_length;
} Journal;

/* Must the journal be written afresh? Yes if a write failed, or its file is deleted or too long. */
bool journal_needs_renewal(const Journal *journal);

/* Adds a batch of lines. With `afresh` they go into a new file, which replaces the old one. */
bool journal_add(Journal *journal, const SaveFormat *format, Buffer *lines, bool afresh,
                 Error *error);

/* Closes the file, and leaves it on the disk for the next fold. */
void journal_close(Journal *journal);

#endif
