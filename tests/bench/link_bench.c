/*
 * link_bench REPEAT_MS COMMAND...: plays through a line of 1 Mbit/s with buffers of any size, as
 * over a network. It holds + down for three seconds, and prints how long after the last key the
 * last byte has crossed.
 */
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/pty.h"
#include "util/clock.h"

enum { NS_A_BYTE = 8000, HELD_MS = 3000, QUIET_MS = 1500 };

typedef struct {
    int terminal;
    int64_t free_ns; /* when all that has been sent will have crossed */
} Line;

/* Returns whether anything came in the time. */
static bool carry(Line *line, int milliseconds)
{
    char bytes[4096];
    if (poll(&(struct pollfd){line->terminal, POLLIN, 0}, 1, milliseconds) <= 0)
        return false;
    ssize_t count = read(line->terminal, bytes, sizeof bytes);
    if (count <= 0)
        exit(EXIT_FAILURE);
    line->free_ns = (clock_ns() > line->free_ns ? clock_ns() : line->free_ns) + count * NS_A_BYTE;
    return true;
}

int main(int argc, char **argv)
{
    Line line = {0};
    pid_t child = argc > 2 ? forkpty(&line.terminal, NULL, NULL,
                                     &(struct winsize){.ws_row = 24, .ws_col = 80})
                           : -1;
    if (child == 0) {
        execvp(argv[2], argv + 2);
        _exit(127);
    }
    if (child < 0)
        return EXIT_FAILURE;
    while (carry(&line, QUIET_MS))
        continue;
    int64_t key_ms = 0;
    for (int64_t end = clock_ms() + HELD_MS; clock_ms() < end; carry(&line, 1)) {
        if (clock_ms() >= key_ms + strtol(argv[1], NULL, 10)) {
            key_ms = clock_ms();
            if (write(line.terminal, "+", 1) != 1)
                return EXIT_FAILURE;
        }
    }
    while (carry(&line, QUIET_MS))
        continue;
    printf("%.2f\n", ((double)line.free_ns / 1e6 - (double)key_ms) / 1e3);
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    return EXIT_SUCCESS;
}
