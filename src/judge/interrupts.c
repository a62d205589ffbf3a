#include "judge/interrupts.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "util/clock.h"

static const int SIGNALS[] = {SIGCHLD, SIGTSTP, SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

static struct sigaction before[COUNT_OF(SIGNALS)];
static int wake_pipe[2] = {-1, -1};
static volatile sig_atomic_t fatal_signal, wants_to_stop;
static int64_t stopped_ms;

static void on_signal(int number)
{
    int saved = errno;
    if (number == SIGTSTP)
        wants_to_stop = true;
    else if (number != SIGCHLD)
        fatal_signal = number;
    ssize_t written = write(wake_pipe[1], "", 1);
    (void)written;
    errno = saved;
}

static void catch_signal(int number)
{
    sigaction(number, &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_RESTART}, NULL);
}

bool interrupts_open_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0 && fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0;
}

bool interrupts_begin(Error *error)
{
    if (!interrupts_open_pipe(wake_pipe))
        return error_errno(error, _("cannot prepare to run the program"));
    fcntl(wake_pipe[1], F_SETFL, O_NONBLOCK);
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        if (sigaction(SIGNALS[i], NULL, &before[i]) == 0 &&
            (SIGNALS[i] == SIGCHLD || before[i].sa_handler != SIG_IGN))
            catch_signal(SIGNALS[i]);
    }
    return true;
}

void interrupts_end(void)
{
    for (size_t i = 0; i < COUNT_OF(SIGNALS) && wake_pipe[0] >= 0; i++)
        sigaction(SIGNALS[i], &before[i], NULL);
    if (fatal_signal) {
        signal(fatal_signal, SIG_DFL);
        raise(fatal_signal);
    }
}

int interrupts_descriptor(void)
{
    return wake_pipe[0];
}

bool interrupts_attend(pid_t group)
{
    for (char byte; read(wake_pipe[0], &byte, 1) > 0;)
        continue;
    if (wants_to_stop) {
        int64_t began = clock_ms();
        wants_to_stop = false;
        kill(-group, SIGSTOP);
        signal(SIGTSTP, SIG_DFL);
        raise(SIGTSTP);
        catch_signal(SIGTSTP);
        kill(-group, SIGCONT);
        stopped_ms += clock_ms() - began;
    }
    return !fatal_signal;
}

int64_t interrupts_clock_ms(void)
{
    return clock_ms() - stopped_ms;
}
