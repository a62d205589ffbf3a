/* A handler notes its signal in a pipe, which the program waits for beside its other input. */
#ifndef SHMOBLE_UTIL_SIGNAL_PIPE_H
#define SHMOBLE_UTIL_SIGNAL_PIPE_H

#include <stdbool.h>
#include <sys/types.h>

#include "util/error.h"

/* Begins a new, empty pipe. */
bool signal_pipe_open(Error *error);

/* Has `handler` take a signal, unless that is ignored or has a handler, such as a profiler's. */
void signal_pipe_catch(int number, void (*handler)(int number));

/* The handler that notes a signal. Another handler may call it. */
void signal_pipe_note(int number);

/* Readable while a signal is waiting. */
int signal_pipe_descriptor(void);

/* The next signal that came, or 0. */
int signal_pipe_take(void);

/* Stops the process as Ctrl-Z does, with its whole group if `group`, and returns when continued. */
void signal_stop_process(bool group);

/* Ends the process by a signal that it had caught, so that its parent sees which. */
void signal_die_by(int number);

#endif
