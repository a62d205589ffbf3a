/* The program reads a file, as at the original judge, and has a process group of its own. */
#include "judge/process/launcher.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "judge/process/interrupts.h"
#include "judge/process/orphans.h"
#include "util/common.h"
#include "util/paths.h"

enum { OUTPUT, COMPLAINT, FAILURE, PIPES };

static bool cannot_start(const char *name, Error *error)
{
    int cause = errno;
    if (strchr(path_base(name), '.') && access(name, F_OK) == 0 && access(name, X_OK) != 0)
        return error_system(
            error,
            _("%s is in a language that is not built here. Give the command that runs "
              "it, as in 'shmoble judge fireball node main.js' or 'shmoble judge "
              "fireball java -jar main.jar'"),
            name);
    if (!strchr(name, '/') && access(name, F_OK) == 0)
        return error_system(error, _("%s is not on the PATH; for the one here, write ./%s"), name,
                            name);
    errno = cause;
    return error_errno(error, _("cannot run %s"), name);
}

bool launcher_open(Launcher *launcher, char **words, Error *error)
{
    *launcher = (Launcher){.words = words};
    if (!path_of_program(words[0], &launcher->path)) {
        errno = ENOENT;
        return cannot_start(words[0], error);
    }
    if (!(launcher->input = tmpfile()))
        return error_errno(error, _("cannot prepare the program's input"));
    fcntl(fileno(launcher->input), F_SETFD, FD_CLOEXEC);
    orphans_adopt();
    return true;
}

void launcher_close(Launcher *launcher)
{
    if (launcher->input)
        fclose(launcher->input);
}

/* The real judge lets the stack take all the memory that it allows. */
static void enlarge_stack(void)
{
    const rlim_t wanted = (rlim_t)512 << 20;
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) != 0 || stack.rlim_cur >= wanted)
        return;
    stack.rlim_cur = stack.rlim_max < wanted ? stack.rlim_max : wanted;
    setrlimit(RLIMIT_STACK, &stack);
}

static _Noreturn void become_program(const Launcher *launcher, int pipes[PIPES][2],
                                     int64_t limit_ms)
{
    rlim_t seconds = (rlim_t)limit_ms / 1000 + 1; /* the system counts only whole ones */
    setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds});
    enlarge_stack();
    setpgid(0, 0);
    orphans_prevent();
    signal(SIGXFSZ, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    dup2(fileno(launcher->input), STDIN_FILENO);
    dup2(pipes[OUTPUT][1], STDOUT_FILENO);
    dup2(pipes[COMPLAINT][1], STDERR_FILENO);
    execv(launcher->path.string, launcher->words);
    int cause = errno;
    _exit(write(pipes[FAILURE][1], &cause, sizeof cause) < 0);
}

/* Reads once, and returns whether anything came. `poll` passes over a stream that has ended. */
static bool take(struct pollfd *stream, Buffer *text)
{
    char bytes[1 << 16];
    ssize_t count = stream->fd < 0 ? 0 : read(stream->fd, bytes, sizeof bytes);
    if (count == 0)
        stream->fd = -1;
    if (count > 0)
        buffer_add(text, (Span){bytes, (size_t)count});
    return count > 0;
}

/* The child is left unreaped, so that its group's number cannot be reused before it is killed. */
static bool has_exited(pid_t child)
{
    siginfo_t news = {0};
    return waitid(P_PID, (id_t)child, &news, WEXITED | WNOHANG | WNOWAIT) == 0 && news.si_pid != 0;
}

static Ending attend(pid_t child, int pipes[PIPES][2], int64_t deadline, Execution *execution)
{
    enum { COMPLAINT_KEPT = 1 << 17 }; /* more than the longest trace that Java prints */
    struct pollfd watched[] = {{pipes[OUTPUT][0], POLLIN, 0},
                               {pipes[COMPLAINT][0], POLLIN, 0},
                               {signal_pipe_descriptor(), POLLIN, 0}};
    for (;;) {
        bool goes_on = interrupts_attend(child);
        bool is_over = has_exited(child);
        bool has_more = take(&watched[OUTPUT], &execution->output);
        has_more |=
            take(&watched[COMPLAINT], &execution->complaint) && interrupts_clock_ms() < deadline;
        if (execution->complaint.length > COMPLAINT_KEPT)
            buffer_drop(&execution->complaint, execution->complaint.length - COMPLAINT_KEPT);
        int64_t left = deadline - interrupts_clock_ms();
        if (execution->output.length > LAUNCHER_MOST_OUTPUT)
            return ENDING_FLOODED;
        if (is_over && !has_more)
            return ENDING_ANSWERED;
        if (!goes_on || (left <= 0 && !is_over))
            return ENDING_TIMED_OUT;
        if (!is_over)
            poll(watched, COUNT_OF(watched), (int)left);
    }
}

/* The processor time of every child that has been reaped so far. */
static int64_t childrens_ms(void)
{
    struct rusage used = {0};
    getrusage(RUSAGE_CHILDREN, &used);
    return (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000 +
           (used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1000;
}

/* Ends a program and all that it started, and notes what they took. */
static void reap(pid_t child, Execution *execution)
{
    struct rusage used = {0};
    int64_t before = childrens_ms();
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    wait4(child, &execution->status, 0, &used);
    orphans_end();
    execution->processor_ms = childrens_ms() - before;
#ifdef __APPLE__
    used.ru_maxrss /= 1024; /* which is in bytes there */
#endif
    execution->megabytes = (int)((used.ru_maxrss + 1023) / 1024);
}

static bool execute_child(const Launcher *launcher, int pipes[PIPES][2], int64_t limit_ms,
                          Execution *execution, Error *error)
{
    int64_t began = interrupts_clock_ms();
    pid_t child = fork();
    if (child == 0)
        become_program(launcher, pipes, limit_ms);
    if (child < 0)
        return cannot_start(launcher->words[0], error);
    setpgid(child, child);
    for (int i = 0; i < PIPES; i++) {
        close(pipes[i][1]);
        pipes[i][1] = -1;
    }
    execution->ending = attend(child, pipes, began + launcher_guard_ms(limit_ms), execution);
    execution->milliseconds = interrupts_clock_ms() - began;
    reap(child, execution);
    if (!interrupts_attend(child))
        return error_system(error, "interrupted");
    if (execution->processor_ms > limit_ms)
        execution->ending = ENDING_TIMED_OUT;
    if (execution->ending == ENDING_ANSWERED && execution->status != 0)
        execution->ending = ENDING_CRASHED;
    int cause;
    if (read(pipes[FAILURE][0], &cause, sizeof cause) != sizeof cause)
        return true;
    errno = cause;
    return cannot_start(launcher->words[0], error);
}

bool launcher_execute(Launcher *launcher, Span input, int64_t limit_ms, Execution *execution,
                      Error *error)
{
    int file = fileno(launcher->input);
    int pipes[PIPES][2] = {{-1, -1}, {-1, -1}, {-1, -1}};
    *execution = (Execution){0};
    bool ok = ftruncate(file, 0) == 0 && lseek(file, 0, SEEK_SET) == 0 && file_add(file, input) &&
              lseek(file, 0, SEEK_SET) == 0;
    for (int i = 0; i < PIPES; i++)
        ok = ok && file_open_pipe(pipes[i]);
    ok = ok ? execute_child(launcher, pipes, limit_ms, execution, error)
            : error_errno(error, _("cannot prepare the program's input"));
    for (int i = 0; i < 2 * PIPES; i++) {
        if (pipes[i / 2][i % 2] >= 0)
            close(pipes[i / 2][i % 2]);
    }
    return ok;
}

void execution_free(Execution *execution)
{
    buffer_free(&execution->output);
    buffer_free(&execution->complaint);
}
