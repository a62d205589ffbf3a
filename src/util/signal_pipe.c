#include "util/signal_pipe.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "util/file.h"

static int ends[2] = {-1, -1};

bool signal_pipe_open(Error *error)
{
    return (file_open_pipe(ends) && fcntl(ends[1], F_SETFL, O_NONBLOCK) == 0) ||
           error_errno(error, _("cannot make a pipe"));
}

void signal_pipe_catch(int number, void (*handler)(int number))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    struct sigaction before;
    sigemptyset(&action.sa_mask);
    if (sigaction(number, NULL, &before) == 0 && before.sa_handler == SIG_DFL)
        sigaction(number, &action, NULL);
}

void signal_pipe_note(int number)
{
    int saved = errno;
    unsigned char byte = (unsigned char)number;
    ssize_t written = write(ends[1], &byte, 1);
    (void)written; /* if the pipe is full, the program will wake up anyway */
    errno = saved;
}

int signal_pipe_descriptor(void)
{
    return ends[0];
}

int signal_pipe_take(void)
{
    unsigned char number;
    return read(ends[0], &number, 1) == 1 ? number : 0;
}

void signal_stop_process(bool group)
{
    struct sigaction ours;
    sigaction(SIGTSTP, NULL, &ours);
    if (ours.sa_handler == SIG_IGN)
        return; /* whoever started the program has no way to bring it back */
    signal(SIGTSTP, SIG_DFL);
    kill(group ? 0 : getpid(), SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}

void signal_die_by(int number)
{
    fflush(stdout);
    signal(number, SIG_DFL);
    raise(number);
}
