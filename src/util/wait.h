/* Waiting for a descriptor. This uses `select`, since macOS's `poll` does not work on /dev/tty. */
#ifndef SHMOBLE_UTIL_WAIT_H
#define SHMOBLE_UTIL_WAIT_H

#include <stdbool.h>

enum { WAIT_FOR_EVER = -1 };

/*
 * Waits until `descriptor` or `other`, which may be -1, can be read. Returns whether the first can:
 * it has input, or has ended, or a read will tell what is wrong with it.
 */
bool wait_to_read(int descriptor, int other, int milliseconds);

/* Waits until `descriptor` can be written, and returns whether it can. Safe in a signal handler. */
bool wait_to_write(int descriptor, int milliseconds);

#endif
