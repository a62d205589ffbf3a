#include "support/term.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/check.h"
#include "support/process.h"
#include "support/pty.h"
#include "util/buffer.h"
#include "util/clock.h"
#include "util/phrase.h"
#include "util/text.h"

#ifndef WATCHDOG_SECONDS
#define WATCHDOG_SECONDS 60
#endif

enum { WATCHDOG_MS = WATCHDOG_SECONDS * 1000, GLANCE_MS = 1 };

static struct {
    VTerm *vterm;
    VTermScreen *screen;
    int master;
    pid_t child;
    struct termios settings;
    Buffer text, output;
    Buffer before;     /* the screen before the latest input; empty until there has been some */
    bool is_mid_input; /* nothing has been awaited since, so more input belongs with it */
} term;

static void forget_program(void)
{
    if (!term.vterm)
        return;
    if (term.child > 0) {
        kill(term.child, SIGKILL);
        waitpid(term.child, NULL, 0);
    }
    close(term.master);
    vterm_free(term.vterm);
    buffer_free(&term.text);
    buffer_free(&term.output);
    buffer_free(&term.before);
    memset(&term, 0, sizeof term);
}

int term_teardown(void **state)
{
    forget_program();
    return sandbox_leave(state);
}

static struct winsize size_of(int rows, int columns)
{
    return (struct winsize){.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
}

void term_run(const char *command)
{
    term_run_sized(TERM_ROWS, TERM_COLUMNS, command);
}

void term_run_sized(int rows, int columns, const char *command)
{
    forget_program();
    require(getenv("SHMOBLE"));
    struct winsize size = size_of(rows, columns);
    int slave;
    require(openpty(&term.master, &slave, NULL, NULL, &size) == 0);
    require(tcgetattr(slave, &term.settings) == 0 && (term.child = fork()) >= 0);
    if (term.child == 0) {
        /* Whatever runs the tests may be ignoring these, as a background job does. */
        static const int SIGNALS[] = {SIGINT, SIGQUIT, SIGHUP, SIGTSTP, SIGTTIN, SIGTTOU, SIGPIPE};
        for (size_t i = 0; i < COUNT_OF(SIGNALS); i++)
            signal(SIGNALS[i], SIG_DFL);
        close(term.master);
        login_tty(slave);
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    close(slave);
    fcntl(term.master, F_SETFL, O_NONBLOCK);
    term.vterm = vterm_new(size.ws_row, size.ws_col);
    vterm_set_utf8(term.vterm, 1);
    term.screen = vterm_obtain_screen(term.vterm);
    vterm_screen_enable_altscreen(term.screen, 1);
    vterm_screen_reset(term.screen, 1);
}

static void play_in(int columns, const char *arguments)
{
    Buffer command = {0};
    buffer_format(&command, "exec \"$SHMOBLE\" %s", arguments);
    term_run_sized(TERM_ROWS, columns, buffer_string(&command));
    buffer_free(&command);
    term_see(" quit");
}

void term_play(const char *arguments)
{
    play_in(TERM_COLUMNS, arguments);
}

void term_play_box_alone(const char *arguments)
{
    play_in(TERM_COLUMNS - 1, arguments);
}

/* Gives libvterm what has come. It takes no character in two parts, so one that is cut waits. */
static bool take_output(void)
{
    static size_t held;
    char bytes[1 << 14];
    ssize_t count = read(term.master, bytes, sizeof bytes);
    if (count <= 0)
        return false;
    size_t from = term.output.length > 0 ? term.output.length - held : 0;
    buffer_add(&term.output, (Span){bytes, (size_t)count});
    Span fresh = span_after(buffer_span(&term.output), from);
    held = 0;
    for (size_t back = 1; back < TEXT_MAX_BYTES && back <= fresh.length; back++) {
        Span tail = span_after(fresh, fresh.length - back);
        if ((uint8_t)tail.at[0] >= 0xc0 && text_take(&tail) == TEXT_INVALID)
            held = back;
    }
    vterm_input_write(term.vterm, fresh.at, fresh.length - held);
    return true;
}

/* Waits for one of the events. False once the program has gone or the watchdog barks. */
static bool pump(short events, int64_t deadline)
{
    struct pollfd watched = {term.master, events, 0};
    int64_t left = deadline - clock_ms();
    if (left <= 0 || poll(&watched, 1, (int)left) <= 0)
        return false;
    return take_output() || watched.revents == POLLOUT;
}

static void take_all_output(void)
{
    while (take_output()) {
    }
}

/* The program, if it is in the foreground; otherwise 0. */
static pid_t program_in_front(void)
{
    pid_t leader = tcgetpgrp(term.master);
    return leader > 0 && process_runs(leader, getenv("SHMOBLE")) ? leader : 0;
}

/* Only poll counts what the kernel has yet to hand over. An end kept open would hide a hang-up. */
static bool has_unread_input(void)
{
    const char *name = ptsname(term.master);
    struct pollfd watched = {name ? open(name, O_RDONLY | O_NOCTTY | O_NONBLOCK) : -1, POLLIN, 0};
    if (watched.fd < 0)
        return false;
    bool has = poll(&watched, 1, 0) != 0;
    close(watched.fd);
    return has;
}

/*
 * The order is the proof: a program that is asleep after the last byte was read has dealt with that
 * byte, and whatever it drew can be read by then.
 */
static Activity observe(void)
{
    pid_t program = program_in_front();
    Activity activity = !program             ? ACTIVITY_UNKNOWN
                        : has_unread_input() ? ACTIVITY_WORKING
                                             : process_activity(program);
    take_all_output();
    return activity;
}

/* Nothing tells of another process falling asleep, so a wait for that looks again and again. */
static bool glance(int64_t deadline)
{
    struct pollfd watched = {term.master, POLLIN, 0};
    poll(&watched, 1, GLANCE_MS);
    bool has_gone = (watched.revents & (POLLHUP | POLLIN)) == POLLHUP;
    return term.master >= 0 && !has_gone && clock_ms() < deadline;
}

static void fail_on_screen(const char *problem)
{
    fputs(term_text(), stderr);
    mock_assert(false, problem, __FILE__, __LINE__);
}

static void fail_about(const char *text, const char *problem)
{
    static Phrase words; /* a test that expects the failure reads it after the jump */
    words = phrase_of("'%s' %s", text, problem);
    fail_on_screen(words.string);
}

void term_catch_up(void)
{
    /* A long job never pauses, but it draws more often than any one answer to a key does. */
    enum { DRAWINGS_OF_A_JOB = 16 };
    int64_t deadline = clock_ms() + WATCHDOG_MS;
    size_t seen = term.output.length;
    for (int drawings = 0; observe() == ACTIVITY_WORKING && drawings < DRAWINGS_OF_A_JOB;) {
        drawings = has_unread_input() ? 0 : drawings + (term.output.length > seen);
        seen = term.output.length;
        if (!glance(deadline))
            break;
    }
    require(clock_ms() < deadline);
}

/* Some systems tell nothing, and some tell a process only about itself. */
static bool is_kept_in_the_dark(void)
{
    pid_t program = program_in_front();
    if (!program)
        return process_activity(getpid()) == ACTIVITY_UNKNOWN;
    return process_activity(program) == ACTIVITY_UNKNOWN && program_in_front() == program;
}

void term_rest(void)
{
    int64_t deadline = clock_ms() + WATCHDOG_MS;
    while (observe() != ACTIVITY_AT_REST && glance(deadline)) {
        if (is_kept_in_the_dark())
            skip();
    }
    if (clock_ms() >= deadline)
        fail_on_screen("the program never came to rest");
    term.is_mid_input = false;
}

static void note_screen(void)
{
    buffer_clear(&term.before);
    buffer_add(&term.before, span_of(term_text()));
}

void term_keys(const char *bytes)
{
    if (!term.is_mid_input) {
        term_catch_up();
        note_screen();
    }
    term.is_mid_input = true;
    int64_t deadline = clock_ms() + WATCHDOG_MS;
    for (size_t left = strlen(bytes); left > 0;) {
        ssize_t count = write(term.master, bytes, left);
        if (count < 0) {
            require(pump(POLLIN | POLLOUT, deadline));
            continue;
        }
        bytes += count;
        left -= (size_t)count;
    }
}

void term_resize(int rows, int columns)
{
    if (!term.is_mid_input)
        term_catch_up();
    take_all_output();
    /* libvterm can crash when it shrinks under its cursor. */
    vterm_input_write(term.vterm, "\033[r\033[H\033[2J", 10);
    vterm_set_size(term.vterm, rows, columns);
    note_screen();
    struct winsize size = size_of(rows, columns);
    require(ioctl(term.master, TIOCSWINSZ, &size) == 0);
}

pid_t term_process(void)
{
    return term.child;
}

void term_block_and_press(const char *bytes)
{
    int slave = open(ptsname(term.master), O_RDWR | O_NOCTTY);
    require(slave >= 0 && tcflow(slave, TCOOFF) == 0);
    close(slave);
    term_keys(bytes);
    for (int64_t deadline = clock_ms() + WATCHDOG_MS; has_unread_input();)
        require(glance(deadline));
}

void term_hang_up(void)
{
    close(term.master);
    term.master = -1;
}

/* In UTF-8, whatever the locale. */
static void add_character(Buffer *text, uint32_t character)
{
    static const uint8_t LEADS[] = {0x00, 0xc0, 0xe0, 0xf0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    buffer_add_byte(text, (char)(LEADS[more] | character >> 6 * more));
    while (more-- > 0)
        buffer_add_byte(text, (char)(0x80 | (character >> 6 * more & 0x3f)));
}

const char *term_text(void)
{
    int rows;
    int columns;
    vterm_get_size(term.vterm, &rows, &columns);
    buffer_clear(&term.text);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns;) {
            VTermScreenCell cell = term_cell((VTermPos){row, column});
            add_character(&term.text, cell.chars[0] ? cell.chars[0] : ' ');
            column += max_int(cell.width, 1);
        }
        buffer_add_byte(&term.text, '\n');
    }
    return buffer_string(&term.text);
}

const char *term_output(void)
{
    return buffer_string(&term.output);
}

static bool is_shown(const char *text)
{
    return strstr(term_text(), text) != NULL;
}

static void wait_for(const char *text, bool present)
{
    int64_t deadline = clock_ms() + WATCHDOG_MS;
    term.is_mid_input = false;
    for (bool may_change = true; is_shown(text) != present;) {
        if (!may_change)
            fail_about(text, present ? "never came" : "never went");
        may_change = glance(deadline);
        if (!take_output())
            may_change &= observe() != ACTIVITY_AT_REST;
    }
}

void term_see(const char *text)
{
    if (strstr(buffer_string(&term.before), text))
        fail_about(text, "was there before the keys; await a change, or use term_shows");
    wait_for(text, true);
}

void term_lose(const char *text)
{
    if (!strstr(buffer_string(&term.before), text))
        fail_about(text, "was not there before the keys; await a change, or use term_lacks");
    wait_for(text, false);
}

void term_do(const char *keys, const char *text)
{
    term.is_mid_input = false;
    term_keys(keys);
    term_see(text);
}

void term_shows(const char *text)
{
    term_rest();
    if (!is_shown(text))
        fail_about(text, "is not on the screen");
}

void term_lacks(const char *text)
{
    term_rest();
    if (is_shown(text))
        fail_about(text, "is on the screen");
}

int term_wait(void)
{
    int64_t deadline = clock_ms() + WATCHDOG_MS;
    while (term.master >= 0 && pump(POLLIN, deadline)) {
    }
    require(clock_ms() < deadline);
    int status;
    alarm(WATCHDOG_SECONDS);
    require(waitpid(term.child, &status, 0) == term.child);
    alarm(0);
    term.child = 0;
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

VTermPos term_find(const char *text)
{
    wait_for(text, true);
    Span before = {term_text(), 0};
    before.length = (size_t)(strstr(before.at, text) - before.at);
    VTermPos position = {0, 0};
    while (before.length > 0) {
        if (text_take(&before) == '\n')
            position = (VTermPos){position.row + 1, 0};
        else
            position.col += max_int(term_cell(position).width, 1);
    }
    return position;
}

VTermScreenCell term_cell(VTermPos position)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(term.screen, position, &cell);
    return cell;
}

VTermPos term_cursor(void)
{
    VTermPos position;
    vterm_state_get_cursorpos(vterm_obtain_state(term.vterm), &position);
    return position;
}

/* Was the last word on a mode, if any was said, the one that undoes it? */
static bool is_undone(const char *done, const char *undone)
{
    const char *last = NULL;
    for (const char *next = term_output(); (next = strstr(next, done)); next++)
        last = next;
    return !last || strstr(last, undone);
}

bool term_is_restored(void)
{
    struct termios now;
    return tcgetattr(term.master, &now) == 0 && now.c_lflag == term.settings.c_lflag &&
           now.c_iflag == term.settings.c_iflag && now.c_oflag == term.settings.c_oflag &&
           is_undone("?1049h", "?1049l") && is_undone("?25l", "?25h") &&
           is_undone("?2004h", "?2004l") && is_undone("1000h", "1000l") &&
           is_undone("?1h", "?1l") && is_undone("?1007l", "?1007r");
}

void term_click(VTermPos position)
{
    char bytes[64];
    snprintf(bytes, sizeof bytes, "\033[<0;%d;%dM\033[<0;%d;%dm", position.col + 1,
             position.row + 1, position.col + 1, position.row + 1);
    term_keys(bytes);
}

void term_wheel(VTermPos position, int way)
{
    enum { WHEEL_UP = 64, WHEEL_DOWN };
    int button = way < 0 ? WHEEL_UP : WHEEL_DOWN;
    if (!term_reports_clicks()) {
        term_keys(!is_undone("?1007l", "?1007h") ? "" : way < 0 ? UP_KEY : DOWN_KEY);
        return;
    }
    term_keys(phrase_of("\033[<%d;%d;%dM", button, position.col + 1, position.row + 1).string);
}

void term_paste(const char *text)
{
    bool marked = !is_undone("?2004h", "?2004l");
    term_keys(marked ? "\033[200~" : "");
    term_keys(text);
    term_keys(marked ? "\033[201~" : "");
}

bool term_reports_clicks(void)
{
    return !is_undone("1000h", "1000l");
}
