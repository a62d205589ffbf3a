/*
 * Some keys make readline read through NULL, overflow its stack, spin, or fill the memory, and
 * which they are depends on its version and on the user's inputrc. So none is filtered. A worker
 * that dies or passes its limits is replaced, and the new one is given the line as it last stood.
 */
#include "ui/prompt/line_input.h"

#include <fcntl.h>
#include <readline/history.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "ui/prompt/channel.h"
#include "ui/prompt/line_editor.h"
#include "ui/terminal/signals.h"
#include "util/reader.h"

static struct {
    bool started;
    LineStyle style;
    pid_t worker; /* or 0 */
    int socket;
    int history_end; /* the end of the worker's copy of the history */
    int lines_since_key;
    Packet report; /* the worker's latest report */
    Buffer store;
    Phrase notice;
} input;

const char *line_input_failure(void)
{
    return _("Readline will not start. Check your inputrc.");
}

void line_input_stop(void)
{
    if (input.worker) {
        kill(input.worker, SIGKILL);
        waitpid(input.worker, NULL, 0);
        close(input.socket);
    }
    input.worker = 0;
    input.lines_since_key = 0;
    input.report = (Packet){.kind = REPORT_CLOSED};
}

static bool start_worker(void)
{
    /* The worker limits its own running time. This is for one that is stuck, as on a dead disk. */
    static const struct timeval PATIENCE = {.tv_sec = 10};
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    pid_t child = signals_fork();
    if (child == 0) {
        close(ends[0]);
        line_worker_serve(ends[1], input.style);
    }
    close(ends[1]);
    if (child < 0) {
        close(ends[0]);
        return false;
    }
    input.worker = child;
    input.socket = ends[0];
    input.history_end = history_base + history_length;
    fcntl(input.socket, F_SETFD, FD_CLOEXEC);
    setsockopt(input.socket, SOL_SOCKET, SO_RCVTIMEO, &PATIENCE, sizeof PATIENCE);
    setsockopt(input.socket, SOL_SOCKET, SO_SNDTIMEO, &PATIENCE, sizeof PATIENCE);
    return true;
}

/* Sends an order and receives the report. If none comes, it kills the worker and drops the line. */
static bool exchange(Order order, Span text, size_t number)
{
    Packet packet = {.kind = (int)order, .number = number, .parts = {text}};
    bool ok = channel_send(input.socket, &packet) &&
              channel_receive(input.socket, &input.report, &input.store);
    if (!ok)
        line_input_stop();
    if (input.report.number > input.report.parts[PART_TEXT].length)
        input.report.number = input.report.parts[PART_TEXT].length;
    return ok;
}

void line_input_start(Game *game, LineStyle style)
{
    if (input.started)
        return;
    input.started = true;
    input.style = style;
    line_editor_start(game);
}

static bool open_line(void)
{
    fflush(stdout);
    if (!input.worker && !start_worker())
        return false;
    /* The history that is saved is the game's; the worker's is a copy, at most a line behind. */
    int end = history_base + history_length;
    const HIST_ENTRY *news = end != input.history_end ? history_get(end - 1) : NULL;
    input.history_end = end;
    return exchange(ORDER_OPEN, span_of(news ? news->line : ""), 0);
}

static void apologise(void)
{
    const char *words = _("That was too much for readline, so it was left undone.");
    if (input.style == LINE_PRINTED)
        printf("\n%s\n", words);
    else
        input.notice = phrase_of("%s", words);
}

bool line_input_open(void)
{
    enum { MOST_LINES_A_KEY = 100 };
    input.notice = (Phrase){{0}};
    if (++input.lines_since_key > MOST_LINES_A_KEY) {
        line_input_stop();
        apologise();
    }
    bool is_fresh = !input.worker;
    if (open_line())
        return true;
    if (is_fresh)
        return false;
    apologise();
    return open_line();
}

bool line_input_is_open(void)
{
    return input.report.kind == REPORT_EDITING;
}

/* Returns whether the order was carried out. If not, the line is as it was, or at worst empty. */
static bool edit(Order order, Span text)
{
    if (!line_input_is_open())
        return false;
    input.notice = (Phrase){{0}};
    input.lines_since_key = 0;
    Packet before = input.report;
    if (exchange(order, text, 0))
        return true;
    Buffer kept = input.store; /* it holds the parts of `before` */
    input.store = (Buffer){0};
    Span line = before.parts[PART_TEXT];
    apologise();
    if (open_line() && !exchange(ORDER_INSERT, line, line.length - before.number))
        open_line();
    buffer_free(&kept);
    return false;
}

void line_input_feed(Span keys)
{
    edit(ORDER_KEYS, keys);
}

void line_input_insert(Span text)
{
    if (input.report.parts[PART_TEXT].length + text.length <= READER_MAX_BYTES)
        edit(ORDER_INSERT, text);
    else
        input.notice = phrase_of(_("That would take the line past %d MB."), READER_MAX_MEGABYTES);
}

void line_input_redraw(void)
{
    edit(ORDER_REDRAW, span_of(""));
}

void line_input_cancel(void)
{
    input.lines_since_key = 0;
    if (line_input_is_open())
        exchange(ORDER_CANCEL, span_of(""), 0);
}

bool line_input_binds(Span keys)
{
    return edit(ORDER_ASK, keys) && input.report.flags & FLAG_BOUND;
}

bool line_input_is_vi_inserting(void)
{
    return input.report.flags & FLAG_VI_INSERTING;
}

char *line_input_take(void)
{
    if (input.report.kind != REPORT_ENTERED)
        return NULL;
    input.report.kind = REPORT_CLOSED;
    return strdup(input.report.parts[PART_TEXT].at);
}

bool line_input_has_ended(void)
{
    return input.report.kind == REPORT_END_OF_INPUT;
}

bool line_input_has_keys_left(void)
{
    return input.report.flags & FLAG_KEYS_LEFT;
}

PromptLine line_input_view(void)
{
    const Span *parts = input.report.parts;
    if (!line_input_is_open())
        return (PromptLine){0};
    return (PromptLine){.open = true,
                        .label = parts[PART_LABEL].at,
                        .text = parts[PART_TEXT],
                        .cursor = input.report.number,
                        .notice =
                            *input.notice.string ? input.notice.string : parts[PART_NOTICE].at};
}
