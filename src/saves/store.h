/*
 * A save on the disk is a file that is only ever replaced whole, and the journals of the games that
 * have played since. Each is read by itself and merged with the rest. A game that ends folds the
 * journals into the file, which is the only time that a save waits for the disk or for a lock.
 */
#ifndef SHMOBLE_SAVES_STORE_H
#define SHMOBLE_SAVES_STORE_H

#include "saves/journal.h"

/* The rest may be zeros. */
typedef struct {
    const SaveFormat *format;
    Records *records;
    Journal journal;
    uint64_t stamp;     /* of the file, when it was last read */
    bool is_off_limits; /* a file is newer, or unreadable for now, and must be left as it is */
    Error trouble;      /* why that is so, or why the journal has a gap */
} Store;

/* Merges in all that can be read, and changes no file. False means that `error` tells of the rest.
 */
bool store_read(Store *store, Error *error);

/* The same as a game begins. A file with damage is set aside, once its good records are safe. */
bool store_load(Store *store, Error *error);

/* Has a game that ended changed the file since it was read? */
bool store_has_news(const Store *store);

/* Adds the changed fields to the journal, and mends any gap. Returns whether all is then saved. */
bool store_keep(Store *store);

/*
 * Writes all the records into the file, and removes the journals that no other game has open. If
 * another game is folding, it leaves that, which loses nothing. False: `error` has something to
 * tell.
 */
bool store_fold(Store *store, Error *error);

#endif
