/*
 * feel_bench TEXT KEYS COMMAND...: runs a curses program on a pseudo-terminal. If KEYS is empty, it
 * prints the milliseconds until TEXT shows. Otherwise it prints how often the program wakes while
 * idle, the bytes that it sends for KEYS and for the first screen, and its peak megabytes. Any
 * keys in the variable TYPED_AHEAD are pressed at the very start.
 */
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/pty.h"
#include "util/buffer.h"
#include "util/clock.h"
#include "util/phrase.h"

enum { QUIET_MS = 300, IDLE_MS = 3000 };

typedef struct {
    pid_t child;
    int terminal;
    int64_t first_screen_ns;
    size_t bytes;
} Run;

static Run start(const char *text, char **command)
{
    Run run = {0};
    int64_t before = clock_ns();
    run.child = forkpty(&run.terminal, NULL, NULL, &(struct winsize){.ws_row = 24, .ws_col = 80});
    if (run.child == 0) {
        execvp(command[0], command);
        _exit(127);
    }
    const char *ahead = getenv("TYPED_AHEAD");
    if (ahead && write(run.terminal, ahead, strlen(ahead)) < 0)
        exit(EXIT_FAILURE);
    Buffer output = {0};
    while (!strstr(buffer_string(&output), text)) {
        char bytes[4096];
        ssize_t count = read(run.terminal, bytes, sizeof bytes);
        if (count <= 0)
            exit(EXIT_FAILURE);
        buffer_add(&output, (Span){bytes, (size_t)count});
    }
    run.first_screen_ns = clock_ns() - before;
    run.bytes = output.length;
    buffer_free(&output);
    return run;
}

static void stop(Run run)
{
    kill(run.child, SIGKILL);
    waitpid(run.child, NULL, 0);
    close(run.terminal);
}

/* Returns how many bytes come before a pause. */
static size_t listen_until_quiet(Run run, int quiet_ms)
{
    size_t total = 0;
    char bytes[4096];
    ssize_t count;
    while (poll(&(struct pollfd){run.terminal, POLLIN, 0}, 1, quiet_ms) > 0 &&
           (count = read(run.terminal, bytes, sizeof bytes)) > 0)
        total += (size_t)count;
    return total;
}

static long status_of(Run run, const char *field)
{
    FILE *file = fopen(phrase_of("/proc/%ld/status", (long)run.child).string, "r");
    long value = -1;
    for (char line[256]; file && fgets(line, sizeof line, file);) {
        if (!strncmp(line, field, strlen(field)))
            value = strtol(line + strlen(field), NULL, 10);
    }
    if (!file || value < 0)
        exit(EXIT_FAILURE);
    fclose(file);
    return value;
}

int main(int argc, char **argv)
{
    if (argc < 4)
        return EXIT_FAILURE;
    Run run = start(argv[1], argv + 3);
    if (!*argv[2]) {
        stop(run);
        printf("%.2f\n", (double)run.first_screen_ns / 1e6);
        return EXIT_SUCCESS;
    }
    size_t screen = run.bytes + listen_until_quiet(run, QUIET_MS);
    long switches = status_of(run, "voluntary_ctxt_switches:");
    listen_until_quiet(run, IDLE_MS);
    switches = status_of(run, "voluntary_ctxt_switches:") - switches;
    bool sent = write(run.terminal, argv[2], strlen(argv[2])) > 0;
    size_t reply = listen_until_quiet(run, QUIET_MS);
    printf("%ld %zu %zu %.1f\n", switches, reply, screen, (double)status_of(run, "VmHWM:") / 1024);
    stop(run);
    return !sent;
}
