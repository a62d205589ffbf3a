/*
 * What is remembered is a set of records. A record has an id and some fields, and a field has a
 * name, a stamp and a value, all as text.
 *
 * Two sets merge by union, field by field, under one rule: the later stamp wins, and then the
 * shorter value, and then the first in the alphabet. So the order of merging cannot matter, and a
 * best win needs no stamp. An empty value marks a field that has been erased.
 */
#ifndef SHMOBLE_GAME_RECORDS_H
#define SHMOBLE_GAME_RECORDS_H

#include "util/buffer.h"
#include "util/clock.h"

typedef struct Field {
    struct Field *next; /* of the same record */
    const char *id;
    Timestamp stamp;
    Buffer value;
    bool is_changed; /* since it was last saved */
    size_t saved;    /* how many of the value's first bytes are as they were saved */
    char name[];
} Field;

typedef struct {
    char *id;
    Field *fields;
} Record;

/* All zeros is none. */
typedef struct {
    Record *all; /* in the order in which they came */
    size_t count, capacity;
    uint32_t *slots; /* a hash table of places in `all`, counted from 1 */
    size_t slot_count;
    Field **changed;
    size_t changed_count, changed_capacity;
    Timestamp latest; /* of all the stamps */
} Records;

void records_free(Records *records);

/* A record's first field, or NULL. */
const Field *records_find(const Records *records, const char *id);

/* The value of the field with this name, among those from `field` on; empty if there is none. */
Span record_value(const Field *field, const char *name);
#define records_value(records, id, name) record_value(records_find(records, id), name)

/* Merges one field in. Returns whether it won. */
bool records_offer(Records *records, const char *id, const char *name, Timestamp stamp, Span value);

/* Merges all of `other` in, and frees it. */
void records_merge(Records *records, Records *other);

/* Erases a field as it is now. A later value, from another game, outlasts that. */
void records_erase(Records *records, const Field *field);

/* Gives a field a stamp, and a value: the first `kept` bytes of its old one, and then `rest`. */
void records_write(Records *records, const char *id, const char *name, Timestamp stamp, size_t kept,
                   Span rest);

/* The same at the present time, which wins over all that is known. */
#define records_set(records, id, name, kept, rest)                                                 \
    records_write(records, id, name, clock_stamp_after((records)->latest), kept, rest)

/* Sets a field, unless it has that value already. */
void records_note(Records *records, const char *id, const char *name, const char *value);

/* Empties the list of changed fields. With `are_saved`, their values are saved as they are now. */
void records_forget_changes(Records *records, bool are_saved);

/*
 * The fields of a record, or with NULL of all, whose names start with `prefix` and that are not
 * erased, oldest first. NULL ends the list, which the caller frees.
 */
const Field **records_list(const Records *records, const char *id, const char *prefix);

#endif
