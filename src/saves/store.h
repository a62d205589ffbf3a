/*
 * A save on the disk is a file that is only ever replaced whole, and the journals of the games that
 * have played since. Each is read by itself and merged with the rest, in an order that does not
 * matter (file.h). A game that ends folds the journals into the file, which is the only time that
 * anything waits for the disk or for a lock.
 */
#ifndef SHMOBLE_SAVES_STORE_H
#define SHMOBLE_SAVES_STORE_H

#include "saves/journal.h"

typedef enum {
    SAVE_READ,       /* or there was none */
    SAVE_DAMAGED,    /* a file was bad, and has been set aside */
    SAVE_OFF_LIMITS, /* a file is newer, or unreadable for now, and must be left as it is */
} SaveResult;

/* Merges every good file but `own`, which may be NULL, into a state. `error` tells of the rest. */
bool store_read(const SaveFormat *format, const Journal *own, void *state, Error *error);

/* The same for all the files, and it sets each damaged one aside. */
SaveResult store_load(const SaveFormat *format, void *state, Error *error);

/*
 * Folds in the journals, and removes those that no game has open. If another game is folding, it
 * leaves them, which loses nothing. False means that `error` has something to tell.
 */
bool store_fold(const SaveFormat *format, Error *error);

#endif
