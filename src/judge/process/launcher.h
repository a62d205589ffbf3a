/* Runs someone's program on an input. Nothing that it starts outlives the run. */
#ifndef SHMOBLE_JUDGE_PROCESS_LAUNCHER_H
#define SHMOBLE_JUDGE_PROCESS_LAUNCHER_H

#include <stdio.h>

#include "util/buffer.h"
#include "util/file.h"

enum { LAUNCHER_MOST_OUTPUT = 1 << 20 };

typedef enum { ENDING_ANSWERED, ENDING_CRASHED, ENDING_TIMED_OUT, ENDING_FLOODED } Ending;

typedef struct {
    Ending ending;
    int status; /* as `waitpid` gives it */
    int64_t milliseconds, processor_ms;
    int megabytes; /* of memory, at the most */
    Buffer output;
    Buffer complaint; /* the last part of the program's standard error */
} Execution;

typedef struct {
    char **words; /* the program and its arguments, up to a NULL */
    Path path;
    FILE *input;
} Launcher;

/* It needs interrupts_begin. A fatal signal kills the program, and fails the run. */
bool launcher_open(Launcher *launcher, char **words, Error *error);
void launcher_close(Launcher *launcher);

/* The limit is of processor time. A program that waits is stopped at this time by the clock. */
static inline int64_t launcher_guard_ms(int64_t limit_ms)
{
    return 2 * limit_ms + 250;
}

/* Fails if the program cannot be started. The caller frees the run either way. */
bool launcher_execute(Launcher *launcher, Span input, int64_t limit_ms, Execution *execution,
                      Error *error);
void execution_free(Execution *execution);

#endif
