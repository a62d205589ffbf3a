/* What another process is doing, as Linux tells it in /proc. It needs no help from the process. */
#ifndef SHMOBLE_TESTS_SUPPORT_PROCESS_H
#define SHMOBLE_TESTS_SUPPORT_PROCESS_H

#include <stdbool.h>
#include <sys/types.h>

typedef enum {
    ACTIVITY_UNKNOWN, /* it has gone, or this system does not tell */
    ACTIVITY_WORKING,
    ACTIVITY_PAUSED, /* in its main loop, until input comes or the next frame or job is due */
    ACTIVITY_AT_REST /* until input or a signal comes, however long that takes */
} Activity;

Activity process_activity(pid_t process);

/* Its first child, or 0. */
pid_t process_child(pid_t process);

/* Is the process running the program in this file? */
bool process_runs(pid_t process, const char *path);

#endif
