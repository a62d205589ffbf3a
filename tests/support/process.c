#include "support/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "util/common.h"
#include "util/phrase.h"

/* The system call in which a process is asleep. */
typedef struct {
    long number; /* negative if there is none */
    unsigned long arguments[5];
} Call;

static bool read_call(pid_t process, Call *call)
{
    FILE *file = fopen(phrase_of("/proc/%d/syscall", (int)process).string, "r");
    if (!file)
        return false;
    char line[256];
    bool told = fgets(line, sizeof line, file) != NULL;
    fclose(file);
    if (!told)
        return false;
    char *next;
    call->number = strtol(line, &next, 10);
    if (next == line)
        call->number = -1; /* the line is "running" */
    for (size_t i = 0; i < COUNT_OF(call->arguments); i++)
        call->arguments[i] = strtoul(next, &next, 16);
    return true;
}

/*
 * The main loop watches both the terminal and its signals. A wait for a standard stream alone is a
 * pause in the middle of a piece of work, such as the wait for the rest of an escape sequence.
 */
static Activity activity_in_select(const Call *call)
{
    if ((int)call->arguments[0] <= STDERR_FILENO + 1)
        return ACTIVITY_WORKING;
    return call->arguments[4] ? ACTIVITY_PAUSED : ACTIVITY_AT_REST;
}

/* One that has been woken, and is on its way to a processor, is still listed in its last call. */
static bool is_runnable(pid_t process)
{
    FILE *file = fopen(phrase_of("/proc/%d/stat", (int)process).string, "r");
    if (!file)
        return false;
    char line[256];
    const char *after_name = fgets(line, sizeof line, file) ? strrchr(line, ')') : NULL;
    fclose(file);
    return after_name && !strncmp(after_name, ") R", 3);
}

Activity process_activity(pid_t process)
{
    if (is_runnable(process))
        return ACTIVITY_WORKING;
    Call call;
    if (!read_call(process, &call))
        return ACTIVITY_UNKNOWN;
#ifdef SYS_select
    if (call.number == SYS_select)
        return activity_in_select(&call);
#endif
    if (call.number == SYS_pselect6)
        return activity_in_select(&call);
    bool reads_input = call.number == SYS_read && call.arguments[0] == STDIN_FILENO;
    return reads_input ? ACTIVITY_AT_REST : ACTIVITY_WORKING;
}

pid_t process_child(pid_t process)
{
    FILE *file =
        fopen(phrase_of("/proc/%d/task/%d/children", (int)process, (int)process).string, "r");
    if (!file)
        return 0;
    char line[256];
    long child = fgets(line, sizeof line, file) ? strtol(line, NULL, 10) : 0;
    fclose(file);
    return (pid_t)child;
}

bool process_runs(pid_t process, const char *path)
{
    struct stat running;
    struct stat file;
    return stat(phrase_of("/proc/%d/exe", (int)process).string, &running) == 0 &&
           stat(path, &file) == 0 && running.st_dev == file.st_dev && running.st_ino == file.st_ino;
}
