/* Signals while a program is judged. A handler only notes one, so that all can be tidied up first.
 */
#ifndef SHMOBLE_JUDGE_PROCESS_INTERRUPTS_H
#define SHMOBLE_JUDGE_PROCESS_INTERRUPTS_H

#include <stdint.h>
#include <sys/types.h>

#include "util/signal_pipe.h"

bool interrupts_begin(Error *error);

/* Restores the signals. If a fatal one has come, this process dies of it now. */
void interrupts_end(void);

/* Deals with what has come. For Ctrl-Z, it stops `group` and this process. False if it is fatal. */
bool interrupts_attend(pid_t group);

/* A clock that stands still while this process is stopped. */
int64_t interrupts_clock_ms(void);

#endif
