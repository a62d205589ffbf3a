/* The signals that the game takes from its signal pipe, and those that kill it at once. */
#ifndef SHMOBLE_UI_TERMINAL_SIGNALS_H
#define SHMOBLE_UI_TERMINAL_SIGNALS_H

#include <stdbool.h>
#include <sys/types.h>

#include "util/signal_pipe.h"

/*
 * Catches the signals that end, stop, continue or resize the game, unless they are ignored. A
 * fault, such as SIGSEGV, is not queued: its handler restores the terminal and the process dies.
 */
bool signals_start(Error *error);

/* Like `fork`, but the child's signals are blocked, except faults, which simply kill it. */
pid_t signals_fork(void);

/* Has a signal come that ends the game? After one, a blocking call is interrupted every second. */
bool signals_are_ending(void);

#endif
