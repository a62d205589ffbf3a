#include "ui/terminal/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "ui/terminal/terminal.h"
#include "util/common.h"
#include "util/wait.h"

/* After one of these the program cannot go on, not even to save. */
static const int FAULTS[] = {
    SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS,
#ifdef SIGEMT
    SIGEMT,
#endif
};

/* These, and the real-time signals, wait for the loop. All but the first three end the game. */
static const int NOTED[] = {
    SIGTSTP,   SIGCONT, SIGWINCH, SIGINT,    SIGTERM, SIGHUP,  SIGQUIT,
    SIGUSR1,   SIGUSR2, SIGALRM,  SIGVTALRM, SIGPROF, SIGXCPU,
#ifdef SIGPOLL
    SIGPOLL,
#endif
#ifdef SIGSTKFLT
    SIGSTKFLT,
#endif
#if defined SIGPWR && defined __linux__ /* elsewhere it is harmless */
    SIGPWR,
#endif
};

static struct sigaction before_faults[COUNT_OF(FAULTS)];

static volatile sig_atomic_t input_is_terminal, is_ending;

/*
 * Runs every second once the game is ending. A blocked write would keep the loop from seeing the
 * signal, so this points a blocked stream at /dev/null, where the restarted write succeeds.
 */
static void cut_blocked_output(int number UNUSED)
{
    int saved = errno;
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++) {
        int null = wait_to_write(stream, 0) ? -1 : open("/dev/null", O_WRONLY);
        if (null >= 0) {
            terminal_release_keys();
            dup2(null, stream);
            close(null);
        }
    }
    alarm(1);
    errno = saved;
}

/* If input is a terminal, SIGINT may only cancel a line or a job, so it does not count here. */
static bool ends_game(int number)
{
    return number != SIGTSTP && number != SIGCONT && number != SIGWINCH &&
           (number != SIGINT || !input_is_terminal);
}

static void note_signal(int number)
{
    int saved = errno;
    signal_pipe_note(number);
    if (ends_game(number) && !is_ending) {
        is_ending = true;
        sigaction(SIGALRM,
                  &(struct sigaction){.sa_handler = cut_blocked_output, .sa_flags = SA_RESTART},
                  NULL);
        alarm(1);
    }
    errno = saved;
}

bool signals_are_ending(void)
{
    return is_ending;
}

/*
 * The signal is blocked until this returns, so it strikes again at the very place of the fault.
 * That is what a core dump then shows, or the report of a sanitizer whose handler came first.
 */
static void die_of_fault(int number)
{
    terminal_rescue();
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        if (FAULTS[i] == number)
            sigaction(number, &before_faults[i], NULL);
    }
    raise(number);
}

static void catch_faults(void)
{
    static char room[128 * 1024]; /* for the handler to run in when the stack has overflowed */
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = room, .ss_size = sizeof room}, NULL);
    struct sigaction action = {.sa_handler = die_of_fault, .sa_flags = SA_ONSTACK};
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        sigaction(FAULTS[i], &action, &before_faults[i]);
        if (before_faults[i].sa_handler == SIG_IGN)
            before_faults[i].sa_handler = SIG_DFL;
    }
}

bool signals_start(Error *error)
{
    input_is_terminal = isatty(STDIN_FILENO);
    if (!signal_pipe_open(error))
        return false;
    for (size_t i = 0; i < COUNT_OF(NOTED); i++)
        signal_pipe_catch(NOTED[i], note_signal);
#ifdef SIGRTMIN
    for (int number = SIGRTMIN; number <= SIGRTMAX; number++)
        signal_pipe_catch(number, note_signal);
#endif
    catch_faults();
    signal(SIGPIPE, SIG_IGN); /* a closed pipe is an error to report, once the game is saved */
    return true;
}

pid_t signals_fork(void)
{
    sigset_t blocked;
    sigset_t before;
    sigfillset(&blocked);
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++)
        sigdelset(&blocked, FAULTS[i]);
    sigprocmask(SIG_BLOCK, &blocked, &before);
    pid_t child = fork();
    if (child != 0)
        sigprocmask(SIG_SETMASK, &before, NULL);
    for (size_t i = 0; child == 0 && i < COUNT_OF(FAULTS); i++)
        signal(FAULTS[i], SIG_DFL);
    return child;
}
