/*
 * A saved file, whatever it holds. Its first line is "shmoble NAME VERSION" and its last is "end",
 * so that a newer format or a file cut short can be detected. A line "time T" gives the Timestamp
 * of the changes that the lines after it record.
 *
 * A journal has the same form, but an "end" after each batch of changes. What follows the last of
 * them was never finished, and is passed over.
 */
#ifndef SHMOBLE_SAVES_FILE_H
#define SHMOBLE_SAVES_FILE_H

#include <stdbool.h>

#include "util/buffer.h"
#include "util/clock.h"
#include "util/error.h"

/* A format, and what it does with the state into which it reads. All zeros is an empty state. */
typedef struct {
    const char *name;
    int version; /* the one that this program writes */
    size_t state_size;
    /* Takes in one line, after its first word. It fails with an input error if that is bad. */
    bool (*take)(void *state, Span keyword, Span rest, Timestamp time, Error *error);
    /*
     * Moves into `state` whatever is better or later in `other`. The result must not depend on the
     * order of the files, or on whether one is merged twice. False without memory.
     */
    bool (*merge)(void *state, void *other);
    void (*write)(const void *state, Buffer *lines);
    void (*clear)(void *state);
} SaveFormat;

typedef struct {
    Span text;
    bool is_journal;
    Timestamp modified;
} SavedFile;

/* Reads a file into an empty state. Damage is an input error; a newer version, a system error. */
bool save_parse(const SaveFormat *format, SavedFile file, void *state, Error *error);

/* The error for a keyword that the format does not have. */
bool save_refuse_keyword(Span keyword, Error *error);

void save_write_first_line(const SaveFormat *format, Buffer *text);
void save_write_time(Timestamp time, Buffer *lines);

#endif
