/*
 * A file of records (game/records.h). Its first line is "shmoble NAME VERSION" and its last is
 * "end", so that a newer format or a file cut short can be detected. Each other line is a field:
 *
 *     NAME ID STAMP VALUE
 *
 * A journal has the same form, but an "end" after each batch of changes. What follows the last of
 * them was never finished, and is passed over. There a stamp may have +N after it: the value is
 * then the first N bytes of that field's last one, and what the line gives.
 */
#ifndef SHMOBLE_SAVES_FILE_H
#define SHMOBLE_SAVES_FILE_H

#include "game/view.h"

enum { SAVE_VERSION = 4 };

/* A file that is being read. */
typedef struct {
    Span text; /* what is left of it */
    bool is_journal;
    Timestamp modified;
    int lost; /* how many lines could not be read */
} SavedFile;

typedef struct {
    const char *name;
    bool (*is_valid)(const Field *field);
    void (*read_old)(SavedFile *file, Records *records); /* for the versions before ours */
    const View *const *views; /* a field that one of these accepts is valid too; may be NULL */
} SaveFormat;

/* Merges into `records` all that can be read. It fails only for a newer version. */
bool save_read(const SaveFormat *format, SavedFile *file, Records *records, Error *error);

/* Takes the next line that says anything, as its first word and the rest. False at the end. */
bool save_take_line(SavedFile *file, Span *word, Span *rest);

/* Adds a whole file, or a journal's first batch, with or without the fields that are erased. */
void save_write_all(const SaveFormat *format, const Records *records, bool has_erasures,
                    Buffer *text);

/* Adds a batch of the changed fields. If `is_first`, the file's first line comes before it. */
void save_write_changes(const SaveFormat *format, const Records *records, bool is_first,
                        Buffer *text);

#endif
