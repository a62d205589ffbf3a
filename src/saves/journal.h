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
    bool has_gap; /* it lacks something that is in no other file */
    int descriptor;
    Path path;
    size_t length, first_length;
} Journal;

/*
 * Adds the changed fields. If it has a gap, or its file is deleted or has grown long, all the
 * records go into a new file instead.
 */
bool journal_add(Journal *journal, const SaveFormat *format, Records *records, Error *error);

/* Closes the file. It is left on the disk for the next fold, unless it `is_folded`. */
void journal_close(Journal *journal, bool is_folded);

#endif
