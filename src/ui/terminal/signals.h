/* Signals, turned into something that can be waited for beside the keys. */
#ifndef SHMOBLE_UI_TERMINAL_SIGNALS_H
#define SHMOBLE_UI_TERMINAL_SIGNALS_H

#include <stdbool.h>
#include <sys/types.h>

#include "util/error.h"

/*
 * Catches the signals that end, stop, continue or resize the game, unless they are ignored. A
 * fault, such as SIGSEGV, is not queued: its handler restores the terminal and the process dies.
 */
bool signals_start(Error *error);

/* Like `fork`, but the child's signals are blocked, except faults, which simply kill it. */
pid_t signals_fork(void);

/* Readable while a signal is waiting. */
int signals_descriptor(void);

/* The next signal that came, or 0. */
int signals_take(void);

/* Has a signal come that ends the game? After one, a blocking call is interrupted every second. */
bool signals_are_ending(void);

/* Stops the process as Ctrl-Z does, with its whole group if `group`, and returns when continued. */
void signals_stop(bool group);

/* Ends the process by a signal that it had caught, so that its parent sees which. */
void signals_die_by(int number);

#endif
