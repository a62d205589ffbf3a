/*
 * A save on the disk is a file that is only ever replaced whole, and the journals of the games that
 * have played on since. Reading it takes them all in, oldest first. A game that ends folds them
 * into the file, which is the only time that anything waits for the disk or for a lock.
 */
#ifndef SHMOBLE_SAVES_STORE_H
#define SHMOBLE_SAVES_STORE_H

#include "saves/journal.h"

typedef enum {
    SAVE_READ,       /* or there was none */
    SAVE_DAMAGED,    /* a file is bad */
    SAVE_OFF_LIMITS, /* one is newer, or unreadable for now: it must be left as it is */
} SaveResult;

/* Reads all but `own`, if that is not NULL, into an empty state, which stays so on a failure. */
SaveResult store_read(const SaveFormat *format, const Journal *own, void *state, Error *error);

/* The same, but it sets each damaged file aside, and reads the rest. */
SaveResult store_load(const SaveFormat *format, void *state, Error *error);

/* A number that changes whenever what `store_read` would read does. */
uint64_t store_stamp(const SaveFormat *format, const Journal *own);

/*
 * Folds in the journals that no game has open. Where another game is at that very work, it leaves
 * them, which loses nothing. False means that `error` has something to tell.
 */
bool store_fold(const SaveFormat *format, Error *error);

#endif
