#include "judge/process/orphans.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef HAVE_SYS_PRCTL_H
#include <sys/prctl.h>
#endif

#include "util/phrase.h"

/* False if this process began with children, as after a shell's `exec`: they must not be killed. */
static bool has_adopted;

void orphans_adopt(void)
{
#ifdef PR_SET_CHILD_SUBREAPER
    has_adopted = waitpid(-1, NULL, WNOHANG) < 0 && prctl(PR_SET_CHILD_SUBREAPER, 1) == 0;
#endif
}

void orphans_prevent(void)
{
#ifdef PR_SET_PDEATHSIG
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

static bool is_child(pid_t process)
{
    char line[256];
    FILE *file = fopen(phrase_of("/proc/%ld/stat", (long)process).string, "r");
    const char *after_name = file && fgets(line, sizeof line, file) ? strrchr(line, ')') : NULL;
    if (file)
        fclose(file);
    return after_name && strlen(after_name) > strlen(") S ") &&
           strtol(after_name + strlen(") S "), NULL, 10) == getpid();
}

static bool end_children(void)
{
    bool has_ended_any = false;
    DIR *processes = opendir("/proc");
    for (struct dirent *entry; processes && (entry = readdir(processes));) {
        pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
        if (process > 0 && is_child(process) && kill(process, SIGKILL) == 0)
            has_ended_any |= waitpid(process, NULL, 0) == process;
    }
    if (processes)
        closedir(processes);
    return has_ended_any;
}

void orphans_end(void)
{
    for (pid_t ended; has_adopted && (ended = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (ended == 0 && !end_children())
            return;
    }
}
