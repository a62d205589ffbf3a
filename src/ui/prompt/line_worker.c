/*
 * This is plain, blocking readline: its callback interface goes wrong when one command of several
 * keys runs into another. Whenever it wants a byte that has not come, the line is reported and the
 * next order awaited. It never reads the terminal or changes its settings, so this process can end
 * at any moment and leave nothing to put right.
 */
#include "ui/prompt/line_worker.h"

#include <fcntl.h>
#include <readline/history.h>
#include <readline/readline.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

#include "ui/prompt/channel.h"
#include "ui/terminal/terminal.h"
#include "util/reader.h"
#include "util/text.h"

/* An order's limit is a second of processor time, so a busy machine does not trigger it. */
enum { TICK_MS = 20, MOST_TICKS = 50, MOST_MEGABYTES = 256 };

static struct {
    int socket;
    int columns;
    Packet order;
    Buffer store;
    bool obeyed;
    Buffer keys;
    size_t keys_taken;
    bool bound;
    Buffer matches;
    char *printed; /* what readline has written since the last report, for a line that it shows */
    size_t printed_length;
    long megabytes_at_start;
    volatile sig_atomic_t ticks;
} worker;

static long peak_megabytes(void)
{
#ifdef __APPLE__
    enum { UNITS = 1024 * 1024 };
#else
    enum { UNITS = 1024 };
#endif
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 ? usage.ru_maxrss / UNITS : 0;
}

static void check_limits(int number UNUSED)
{
    if (++worker.ticks > MOST_TICKS || rl_end > READER_MAX_BYTES ||
        peak_megabytes() - worker.megabytes_at_start > MOST_MEGABYTES)
        _exit(EXIT_FAILURE);
}

static void set_limits(void)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    worker.megabytes_at_start = peak_megabytes();
    struct sigaction action = {.sa_handler = check_limits, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGPROF, &action, NULL);
    sigaddset(&action.sa_mask, SIGPROF);
    sigprocmask(SIG_UNBLOCK, &action.sa_mask, NULL);
    struct timeval tick = {.tv_usec = (suseconds_t)TICK_MS * 1000};
    setitimer(ITIMER_PROF, &(struct itimerval){tick, tick}, NULL);
}

static int has_byte(void)
{
    return worker.keys_taken < worker.keys.length;
}

/* A line that was drawn for another width is drawn afresh, on a row of its own. */
static void follow_window(void)
{
    int rows;
    int columns;
    int wanted = terminal_columns();
    if (wanted == 0 || wanted == worker.columns)
        return;
    worker.columns = wanted;
    rl_get_screen_size(&rows, &columns);
    rl_set_screen_size(rows, wanted);
    if (worker.order.kind != ORDER_OPEN && rl_end > 0) {
        rl_crlf();
        rl_forced_update_display();
    }
}

static void await_order(void)
{
    if (!channel_receive(worker.socket, &worker.order, &worker.store))
        _exit(EXIT_SUCCESS);
    worker.ticks = 0;
    worker.obeyed = false;
    buffer_clear(&worker.matches);
    follow_window();
}

/* Readline spells out ASCII's control characters, but would send the others as they are. */
static void print_safely(void)
{
    fflush(rl_outstream);
    for (Span rest = {worker.printed, worker.printed_length}; rest.length > 0;) {
        Span bytes = text_first(rest);
        uint32_t character = text_take(&rest);
        if (character == TEXT_INVALID) /* which may be a letter in the terminal's own encoding */
            character = (uint8_t)bytes.at[0];
        if (character >= 0x80 && text_is_control(character))
            bytes = span_of("?");
        fwrite(bytes.at, 1, bytes.length, stdout);
    }
    rewind(rl_outstream);
    fflush(stdout);
}

static void report(Report kind, Span text)
{
    Packet packet = {.kind = (int)kind,
                     .flags = (rl_get_keymap() == vi_insertion_keymap ? FLAG_VI_INSERTING : 0U) |
                              (worker.bound ? FLAG_BOUND : 0U) |
                              (has_byte() || RL_ISSTATE(RL_STATE_MACROINPUT) ? FLAG_KEYS_LEFT : 0U),
                     .number = (size_t)clamp_int(rl_point, 0, rl_end),
                     .parts = {[PART_TEXT] = text,
                               [PART_LABEL] = span_of(rl_display_prompt),
                               [PART_NOTICE] = buffer_span(&worker.matches)}};
    print_safely();
    if (!channel_send(worker.socket, &packet))
        _exit(EXIT_SUCCESS);
    await_order();
}

static void obey(void)
{
    Span text = worker.order.parts[PART_TEXT];
    worker.obeyed = true;
    if (worker.order.kind == ORDER_KEYS) {
        worker.keys_taken = 0;
        buffer_clear(&worker.keys);
        buffer_add(&worker.keys, text);
    } else if (worker.order.kind == ORDER_INSERT) {
        rl_insert_text(text.at);
        rl_point = max_int(rl_point - (int)worker.order.number, 0);
        rl_redisplay_function();
    } else if (worker.order.kind == ORDER_ASK) {
        worker.bound = rl_function_of_keyseq_len(text.at, text.length, NULL, NULL) != NULL;
    } else if (worker.order.kind == ORDER_REDRAW) {
        rl_forced_update_display();
    }
}

static int take_byte(FILE *stream UNUSED)
{
    while (!has_byte()) {
        if (worker.obeyed)
            report(REPORT_EDITING, (Span){rl_line_buffer, (size_t)rl_end});
        bool cancels = worker.order.kind == ORDER_CANCEL;
        /* A search, or a command that is half typed, has to end first. */
        if ((cancels || worker.order.kind == ORDER_INSERT) && !RL_ISSTATE(RL_STATE_READCMD))
            return RL_ISSTATE(RL_STATE_ISEARCH) ? CTRL('G') : EOF;
        if (cancels)
            return READERR;
        obey();
    }
    return (uint8_t)worker.keys.bytes[worker.keys_taken++];
}

static void draw_later(void)
{
}

/* The last part of a path, with its slash if it is a folder. */
static const char *last_part(const char *path)
{
    const char *part = path + strlen(path);
    for (part -= part > path; part > path && part[-1] != '/';)
        part--;
    return part;
}

static void note_matches(char **matches, int count, int longest)
{
    enum { MOST_LISTED = 60 };
    (void)longest;
    buffer_clear(&worker.matches);
    for (int i = 1; i <= min_int(count, MOST_LISTED); i++)
        buffer_format(&worker.matches, "%s  ", last_part(matches[i]));
    if (count > MOST_LISTED)
        buffer_format(&worker.matches, BY_COUNT(count - MOST_LISTED, "and %d more", "and %d more"),
                      count - MOST_LISTED);
}

static void silence(int descriptor)
{
    int null = open("/dev/null", O_RDWR);
    if (null < 0 || dup2(null, descriptor) < 0)
        _exit(EXIT_FAILURE);
    close(null);
}

/* The game's files, such as the lock on its saves, must close when the game closes them. */
static void close_other_files(void)
{
    enum { MOST_FILES = 256 };
    for (int descriptor = STDERR_FILENO + 1; descriptor < MOST_FILES; descriptor++) {
        if (descriptor != worker.socket)
            close(descriptor);
    }
}

static void start_drawn(void)
{
    /*
     * Text must be edited by characters, and readline sets the locale again, by this variable. A
     * translation's locale is in UTF-8 already, and the variable would overrule its language.
     */
    if (!translation_is_on())
        setenv("LC_ALL", terminal_use_utf8(), 1);
    silence(STDOUT_FILENO);
    silence(STDERR_FILENO);
    rl_redisplay_function = draw_later;
    rl_completion_display_matches_hook = note_matches;
    rl_initialize();
    /* These come as UTF-8 whatever the locale, and are never Meta keys. */
    rl_variable_bind("convert-meta", "off");
    rl_variable_bind("input-meta", "on");
    rl_bind_keyseq_if_unbound("\\e[3~", rl_delete);
    rl_bind_keyseq_if_unbound("\\e[1~", rl_beg_of_line);
    rl_bind_keyseq_if_unbound("\\e[4~", rl_end_of_line);
}

static void start_printed(void)
{
    rl_terminal_name = "dumb"; /* so that it never moves the cursor */
    rl_initialize();
    rl_tty_set_echoing(terminal_echoed());
    rl_outstream = open_memstream(&worker.printed, &worker.printed_length);
    if (!rl_outstream)
        _exit(EXIT_FAILURE);
}

static int do_nothing(int count UNUSED, int key UNUSED)
{
    return 0;
}

/* Readline is never sent paste marks on purpose. After a stray one it would swallow every key. */
static void ignore_paste_marks(Keymap map)
{
    rl_bind_keyseq_in_map("\\e[200~", do_nothing, map);
    rl_bind_keyseq_in_map("\\e[201~", do_nothing, map);
}

static void start_readline(LineStyle style)
{
    rl_catch_signals = 0;
    rl_catch_sigwinch = 0;
    rl_prep_term_function = NULL;
    rl_deprep_term_function = NULL;
    rl_getc_function = take_byte;
    rl_input_available_hook = has_byte;
    (style == LINE_DRAWN ? start_drawn : start_printed)();
    ignore_paste_marks(emacs_standard_keymap);
    ignore_paste_marks(vi_insertion_keymap);
    /* `has_byte` cannot wait, so a time limit would cut short every binding such as "jk". */
    rl_variable_bind("keyseq-timeout", "0");
    silence(STDIN_FILENO); /* now that its size and its erase key are known */
}

_Noreturn void line_worker_serve(int socket, LineStyle style)
{
    worker.socket = socket;
    close_other_files();
    set_limits();
    start_readline(style);
    await_order();
    while (worker.order.kind == ORDER_OPEN) {
        if (worker.order.parts[PART_TEXT].length > 0)
            add_history(worker.order.parts[PART_TEXT].at);
        worker.obeyed = true;
        char *line = readline(style == LINE_DRAWN ? ":" : "> ");
        if (worker.order.kind == ORDER_CANCEL) {
            rl_free_line_state(); /* which ends a keyboard macro that was being recorded */
            report(REPORT_CLOSED, span_of(""));
        } else {
            report(line ? REPORT_ENTERED : REPORT_END_OF_INPUT, span_of(line ? line : ""));
        }
        free(line);
    }
    _exit(EXIT_FAILURE);
}
