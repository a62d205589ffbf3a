#include "ui/terminal/terminal.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>
#include <wchar.h>

#include "ui/terminal/keys.h"
#include "util/text.h"
#include "util/wait.h"

#define FRAME_BEGINS "\033[?2026h"
#define FRAME_ENDS "\033[?2026l"
#define PASTES_MARKED "\033[?2004h"
#define PASTES_UNMARKED "\033[?2004l"
/*
 * Mode 1006 reports clicks in any column. A terminal that lacks it uses the old form, mode 1000.
 * Mode 1002 adds drags.
 */
#define CLICKS_REPORTED "\033[?1006h\033[?1000h\033[?1002h"
#define CLICKS_UNREPORTED "\033[?1002l\033[?1000l\033[?1006l"
/*
 * Without mouse reports, many terminals send the wheel as arrow keys (mode 1007). The mode is
 * saved, turned off, and later restored. A terminal that cannot save it gets its usual default, on.
 */
#define WHEEL_SILENT "\033[?1007s\033[?1007l"
#define WHEEL_AS_IT_WAS "\033[?1007h\033[?1007r"

enum { LARGEST = 1000 }; /* the screen is held in memory, whatever size the terminal claims */

static SCREEN *screen;
static bool reports_clicks;

/* A signal handler cannot call curses, so what it needs is made ready beforehand. */
static struct {
    volatile sig_atomic_t held;
    struct termios settings;
    char bytes[512];
    size_t length;
} rescue;

bool terminal_is_present(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

static bool refuse(bool is_known, Error *error)
{
    const char *name = getenv("TERM");
    if (!name || !*name)
        return error_system(error, _("TERM is not set; try TERM=xterm, or --plain"));
    return error_system(
        error,
        is_known ? _("the terminal '%s' cannot move its cursor; try TERM=xterm, or --plain")
                 : _("the terminal '%s' is unknown; try TERM=xterm, or --plain"),
        text_excerpt(span_of(name)).string);
}

static bool find_size(struct winsize *size)
{
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, size) == 0 && size->ws_row > 0 && size->ws_col > 0;
}

static void adopt_size(void)
{
    struct winsize size;
    if (find_size(&size))
        resize_term(min_int(size.ws_row, LARGEST), min_int(size.ws_col, LARGEST));
}

int terminal_columns(void)
{
    struct winsize size;
    return find_size(&size) ? min_int(size.ws_col, LARGEST) : 0;
}

Signs terminal_adopt_locale(void)
{
    const char *locale = setlocale(LC_CTYPE, "");
    const char *name = getenv("TERM");
    if (strcmp(nl_langinfo(CODESET), "UTF-8") != 0)
        return SIGNS_ASCII;
    if (wcwidth(L'─') != 1 ||
        (locale && (strstr(locale, "@cjkwide") || strstr(locale, "@cjk_width"))))
        return SIGNS_TEXT;
    return name && !strncmp(name, "linux", strlen("linux")) ? SIGNS_LINES : SIGNS_ALL;
}

const char *terminal_use_utf8(void)
{
    static const char *const LOCALES[] = {"C.UTF-8", "en_US.UTF-8", "UTF-8"};
    for (size_t i = 0; i < COUNT_OF(LOCALES) && strcmp(nl_langinfo(CODESET), "UTF-8") != 0; i++)
        setlocale(LC_CTYPE, LOCALES[i]);
    return setlocale(LC_CTYPE, NULL);
}

static bool is_ansi(void)
{
    const char *move_cursor = tigetstr("cup");
    return move_cursor && !strncmp(move_cursor, "\033[", 2);
}

static void switch_mode(const char *sequence)
{
    if (is_ansi()) {
        fputs(sequence, stdout);
        fflush(stdout);
    }
}

void terminal_send_frame(void)
{
    switch_mode(FRAME_BEGINS);
    refresh();
    switch_mode(FRAME_ENDS);
}

void terminal_report_clicks(bool wanted)
{
    if (wanted != reports_clicks && tigetstr("kmous"))
        switch_mode(wanted ? CLICKS_REPORTED : CLICKS_UNREPORTED);
    reports_clicks = wanted;
}

/* Leaves out terminfo's pauses, such as $<2>. */
static void add_rescue(const char *sequence)
{
    for (; sequence && *sequence && rescue.length < sizeof rescue.bytes; sequence++) {
        if (!strncmp(sequence, "$<", 2) && strchr(sequence, '>'))
            sequence = strchr(sequence, '>');
        else
            rescue.bytes[rescue.length++] = *sequence;
    }
}

/* What `terminal_leave` would send, whichever modes happen to be on. */
static void prepare_rescue(void)
{
    static const char *const UNDOERS[] = {"sgr0", "op", "el", "cnorm", "rmkx", "rmcup"};
    if (is_ansi()) {
        add_rescue(FRAME_ENDS CLICKS_UNREPORTED PASTES_UNMARKED WHEEL_AS_IT_WAS);
        add_rescue(tiparm(tigetstr("cup"), LARGEST - 2, 0)); /* which stops at the last row */
    }
    for (size_t i = 0; i < COUNT_OF(UNDOERS); i++)
        add_rescue(tigetstr(UNDOERS[i]));
}

/* Notes the settings to go back to. */
static void hold(void)
{
    tcdrain(STDIN_FILENO); /* stops a background job, which would see the shell's own settings */
    rescue.held = tcgetattr(STDIN_FILENO, &rescue.settings) == 0;
}

/* A terminal that is newer than the system's list of them is nearly always like xterm. */
static SCREEN *start_curses(Phrase *notice)
{
    static const char *const COMMON[] = {"xterm-256color", "xterm", "vt100"};
    const char *name = getenv("TERM");
    /* These would overrule the window's own size. */
    if (terminal_columns() > 0) {
        unsetenv("LINES");
        unsetenv("COLUMNS");
    }
    terminal_use_utf8(); /* in any other locale curses repeats signs with `rep`, which mosh lacks */
    SCREEN *started = newterm(NULL, stdout, stdin);
    bool is_named = name && *name && strcmp(name, "dumb") != 0 && strcmp(name, "unknown") != 0;
    for (size_t i = 0; !started && is_named && i < COUNT_OF(COMMON); i++) {
        started = newterm(COMMON[i], stdout, stdin);
        *notice = phrase_of(_("The terminal '%s' is unknown here, so it is taken for %s."),
                            text_excerpt(span_of(name)).string, COMMON[i]);
    }
    return started;
}

bool terminal_open(Phrase *notice, Error *error)
{
    hold();
    screen = start_curses(notice);
    if (!screen) {
        rescue.held = false;
        return refuse(false, error);
    }
    if (!tigetstr("cup")) {
        endwin();
        terminal_close();
        return refuse(true, error);
    }
    prepare_rescue();
    /* Until endwin has been called once, ncurses 6 makes a separate write for every cursor move. */
    endwin();
    switch_mode(PASTES_MARKED WHEEL_SILENT);
    keys_start();
    /* The loop reads all the keys before it draws, so a screen need never be left half done. */
    typeahead(-1);
    adopt_size();
    return true;
}

void terminal_close(void)
{
    terminal_leave();
    rescue.held = false;
    delscreen(screen);
}

bool terminal_is_ours(void)
{
    pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground < 0 || foreground == getpgrp();
}

void terminal_leave(void)
{
    if (isendwin() || !terminal_is_ours())
        return;
    switch_mode(PASTES_UNMARKED WHEEL_AS_IT_WAS);
    terminal_report_clicks(false);
    /* Without an alternate screen the picture stays, and what is printed next goes on this row. */
    move(LINES - 1, 0);
    clrtoeol();
    refresh();
    endwin();
    rescue.held = false;
}

void terminal_return(void)
{
    rescue.held = true;
    refresh(); /* which is how curses takes the terminal again */
    reset_prog_mode();
    switch_mode(PASTES_MARKED WHEEL_SILENT);
    terminal_refresh();
}

void terminal_refresh(void)
{
    adopt_size();
    clearok(curscr, TRUE);
}

Rect terminal_window(void)
{
    return (Rect){0, 0, LINES, COLS};
}

void terminal_take_keys(void)
{
    if (rescue.held)
        return;
    hold();
    struct termios settings = rescue.settings;
    settings.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    settings.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | ISTRIP);
    settings.c_cc[VMIN] = 0;
    settings.c_cc[VTIME] = 1; /* a read must not block: Ctrl-C discards pending keys */
    if (rescue.held)
        tcsetattr(STDIN_FILENO, TCSANOW, &settings);
}

void terminal_release_keys(void)
{
    if (rescue.held && terminal_is_ours())
        tcsetattr(STDIN_FILENO, TCSANOW, &rescue.settings);
    rescue.held = false;
}

bool terminal_is_held(void)
{
    return rescue.held;
}

bool terminal_echoed(void)
{
    return rescue.settings.c_lflag & ECHO;
}

void terminal_rescue(void)
{
    enum { PATIENCE_MS = 1000 }; /* a terminal that takes nothing must not keep the game alive */
    size_t length = rescue.held && terminal_is_ours() ? rescue.length : 0;
    terminal_release_keys();
    if (length > 0 && wait_to_write(STDOUT_FILENO, PATIENCE_MS)) {
        ssize_t written = write(STDOUT_FILENO, rescue.bytes, length);
        (void)written;
    }
}
