#include "judge/process/interrupts.h"

#include <signal.h>

#include "util/clock.h"

static const int SIGNALS[] = {SIGCHLD, SIGTSTP, SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

static int fatal_signal;
static int64_t stopped_ms;

bool interrupts_begin(Error *error)
{
    if (!signal_pipe_open(error))
        return false;
    signal(SIGCHLD, SIG_DFL); /* a child's status would be lost if this were ignored */
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++)
        signal_pipe_catch(SIGNALS[i], signal_pipe_note);
    return true;
}

void interrupts_end(void)
{
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        if (signal(SIGNALS[i], SIG_DFL) == SIG_IGN)
            signal(SIGNALS[i], SIG_IGN);
    }
    if (!interrupts_attend(0))
        signal_die_by(fatal_signal);
}

bool interrupts_attend(pid_t group)
{
    for (int number; (number = signal_pipe_take()) != 0;) {
        if (number == SIGTSTP && group) {
            int64_t began = clock_ms();
            kill(-group, SIGSTOP);
            signal_stop_process(false);
            kill(-group, SIGCONT);
            stopped_ms += clock_ms() - began;
        } else if (number != SIGTSTP && number != SIGCHLD) {
            fatal_signal = number;
        }
    }
    return !fatal_signal;
}

int64_t interrupts_clock_ms(void)
{
    return clock_ms() - stopped_ms;
}
