/*
 * A saved file, whatever it holds. Its first line is "shmoble NAME VERSION" and its last is "end",
 * so that a newer format and a file cut short are both told from a good one.
 *
 * A journal has the same form, but an "end" after each batch of changes. What follows the last of
 * them was never finished, and is passed over.
 */
#ifndef SHMOBLE_SAVES_FILE_H
#define SHMOBLE_SAVES_FILE_H

#include "util/buffer.h"
#include "util/error.h"
#include "util/span.h"

/* A format, and what it does with the state into which it reads. All zeros is an empty state. */
typedef struct {
    const char *name;
    int version;  /* the one that this program writes */
    bool adds_up; /* a journal that was taken in twice would count twice */
    size_t state_size;
    /* Takes in one line, after its first word. It fails with an input error if that is bad. */
    bool (*take)(void *state, Span keyword, Span rest, Error *error);
    /* Around each file, where one follows another. Either may be NULL. */
    void (*begin_file)(void *state, bool is_journal);
    void (*end_file)(void *state, bool is_journal);
    void (*write)(const void *state, Buffer *lines);
    void (*clear)(void *state);
} SaveFormat;

/* What `take` does with any keyword that is not its own: only "end" will do. */
bool save_take_end(Span keyword, Error *error);

/* Takes in a file's text. Fails with an input error if it is damaged, and another if newer. */
bool save_parse(const SaveFormat *format, Span text, bool is_journal, void *state, Error *error);

void save_write_first_line(const SaveFormat *format, Buffer *text);

#endif
