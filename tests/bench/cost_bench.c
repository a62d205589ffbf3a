/* Runs a command, and prints its seconds and its peak resident megabytes. Its output is dropped. */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "util/clock.h"

int main(int argc, char **argv)
{
    int64_t start = clock_ns();
    pid_t child = argc > 1 ? fork() : -1;
    if (child == 0) {
        if (freopen("/dev/null", "w", stdout))
            execvp(argv[1], argv + 1);
        _exit(127);
    }
    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0)
        return 1;
    printf("%.3f %.1f\n", (double)(clock_ns() - start) / 1e9, (double)usage.ru_maxrss / 1024);
    return 0;
}
