/*
 * A line goes in, and what came of it is printed: every message, and then whatever a screen would
 * now show differently. A terminal's lines come through readline, and a pipe's through a Reader.
 */
#include "ui/plain.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "box/parse.h"
#include "commands/table.h"
#include "saves/autosave.h"
#include "ui/prompt/line_editor.h"
#include "ui/prompt/line_input.h"
#include "ui/terminal/sequence.h"
#include "ui/terminal/signals.h"
#include "ui/terminal/terminal.h"
#include "util/reader.h"
#include "util/text.h"
#include "util/wait.h"
#include "views/input.h"

/* There is one standard input, so there is one of these. */
static struct {
    Game *game;
    bool over;
    bool prompting; /* readline has the terminal */
    int fatal_signal;
    bool has_spoken;                   /* the present line has led to a message */
    bool was_stopped;                  /* Ctrl-C has stopped a job */
    Buffer unprinted;                  /* output that is held back until the game has been saved */
    Buffer reports[PANELS_WITH_FOCUS]; /* what each panel last had to report */
} plain;

static void save_and_print(void)
{
    Error error;
    if (!autosave_keep(plain.game, &error))
        buffer_format(&plain.unprinted, "%s\n", error.text);
    fputs(buffer_string(&plain.unprinted), stdout);
    buffer_clear(&plain.unprinted);
}

static void print_line(const char *text)
{
    enum { MOST_UNPRINTED = 64 * 1024 };
    plain.has_spoken = true;
    buffer_add(&plain.unprinted, span_of(text));
    buffer_add_byte(&plain.unprinted, '\n');
    if (plain.unprinted.length > MOST_UNPRINTED)
        save_and_print();
}

/* Brings a panel's report up to date. Returns whether it has changed. */
static bool renew_report(const Game *game, Panel panel)
{
    const View *view = game_view_in(game, panel);
    Buffer report = {0};
    if (view->report)
        view->report(game, &report);
    bool has_changed = !span_equals(buffer_span(&report), buffer_span(&plain.reports[panel]));
    buffer_free(&plain.reports[panel]);
    plain.reports[panel] = report;
    return has_changed;
}

/* An overlay or a cover is described once, and then closed. */
static void describe_changes(Game *game, uint64_t visit_before)
{
    Buffer *text = &plain.unprinted;
    const View *over = game_view_in(game, game_overlay(game) ? PANEL_OVERLAY : PANEL_COVER);
    bool has_changed = renew_report(game, game->display.focus);
    if (over && over->describe) {
        over->describe(game, text);
        game_close(game, over);
    } else if (game->pending.request == REQUEST_SHOW) {
        game_front_view(game)->describe(game, text);
    } else if (has_changed || (!plain.has_spoken && game->pending.request == REQUEST_NONE)) {
        buffer_add(text, buffer_span(&plain.reports[game->display.focus]));
    }
    game_close(game, game_overlay(game));
    if (game->play.visit.count != visit_before)
        buffer_format(text, "%s\n", game_advice(game).string);
    save_and_print();
    plain.over |= game->pending.request == REQUEST_QUIT || ferror(stdout);
    game->pending.request = REQUEST_NONE;
}

/* Stops the game. Only `read_line` retakes the terminal, so a stopped game can still be killed. */
static void suspend(void)
{
    terminal_release_keys();
    signal_stop_process(false);
}

/* Ctrl-C clears a typed line, or stops a job if input is a terminal. False if it did neither. */
static bool interrupt(void)
{
    if (line_input_view().text.length > 0) {
        line_input_cancel();
        putchar('\n');
        return true;
    }
    plain.was_stopped = isatty(STDIN_FILENO) && !plain.prompting && game_interrupt(plain.game);
    return plain.was_stopped;
}

static void take_signals(void)
{
    for (int number; (number = signal_pipe_take()) != 0;) {
        if (number == SIGTSTP) {
            suspend();
        } else if (number == SIGWINCH) {
            line_input_feed(span_of("")); /* readline looks at the window before any keys */
        } else if (number != SIGCONT && !(number == SIGINT && interrupt())) {
            plain.over = true;
            plain.fatal_signal = number;
        }
    }
}

/*
 * Runs the jobs to their end, with no pauses except for an export. The seek to the fireballs' saved
 * step may be long, so it is put off until the fireballs have the focus.
 */
static void finish_jobs(Game *game)
{
    for (JobKind kind = 0; kind < JOB_COUNT && !plain.over;) {
        if (!game->jobs[kind].advance ||
            (kind == JOB_SEEK && game->display.focus != PANEL_FIREBALLS)) {
            kind++;
            continue;
        }
        if (kind == JOB_EXPORT)
            poll(NULL, 0, game->jobs[kind].pause_ms);
        input_advance(game, kind);
        save_and_print();
        take_signals();
        plain.over |= ferror(stdout) != 0;
        kind = 0;
    }
}

static bool is_before_name(uint32_t character)
{
    return character == ':' || text_is_blank(character);
}

/* Finishes the seek to the saved step if the line's command needs it. False if interrupted. */
static bool return_to_step(Game *game, Span line, bool typed)
{
    Error unknown;
    text_skip(&line, is_before_name);
    const Command *command = game->jobs[JOB_SEEK].advance
                                 ? table_find(game, text_take_word(&line), typed, &unknown)
                                 : NULL;
    if (!command || !(command->flags & COMMAND_NEEDS_STEP))
        return true;
    Panel focus = game->display.focus;
    if (typed)
        /* TRANSLATORS: %s is what is going on. */
        puts(phrase_of(_("%s. Ctrl-C stops."), game->jobs[JOB_SEEK].progress.string).string);
    game->display.focus = PANEL_FIREBALLS;
    game->front.listener = NULL;
    plain.was_stopped = false;
    finish_jobs(game);
    game->front.listener = print_line;
    game->display.focus = focus;
    return !plain.was_stopped && !plain.over;
}

static void obey(Span line, bool typed)
{
    Game *game = plain.game;
    if (!return_to_step(game, line, typed)) {
        puts(_("Stopped."));
        return;
    }
    uint64_t visit = game->play.visit.count;
    plain.has_spoken = text_trim(line).length == 0;
    /* A player may type a key on a line of its own. */
    Phrase key = phrase_of_span(line);
    if (typed && line.length == 1 && bindings_line(&game->bindings, game_context(game), key.string))
        input_key(game, key.string);
    else
        input_line(game, line, typed);
    finish_jobs(game);
    describe_changes(game, visit);
}

/* Returns whether there is input. */
static bool wait_for_input(void)
{
    plain.over |= fflush(stdout) != 0;
    bool has_input =
        !plain.over && wait_to_read(STDIN_FILENO, signal_pipe_descriptor(), WAIT_FOR_EVER);
    take_signals();
    return !plain.over && has_input;
}

/* A line that begins with # is a comment, unless it is a puzzle whose first square is solid. */
static bool is_comment(Span text)
{
    Line line = line_take(&text, NULL);
    Span rest = line.whole;
    Span first = text_take_word(&rest);
    return text_peek(first) == '#' &&
           (first.length == 1 || line.kind != LINE_PUZZLE || line.signs.at > first.at);
}

static bool read_pipe(Error *error)
{
    Reader reader = reader_open(STDIN_FILENO);
    ReadResult result = READ_LINE;
    while (!plain.over && result == READ_LINE) {
        Span line;
        if (!reader_is_ready(&reader))
            result = !wait_for_input() || reader_fill(&reader, error) ? READ_LINE : READ_FAILED;
        else if ((result = reader_line(&reader, &line, error)) == READ_LINE && !is_comment(line))
            obey(line, false);
    }
    reader_close(&reader);
    return result != READ_FAILED;
}

/*
 * Gives readline the keys that have come, a key's sequence in one piece. What follows the line's
 * end stays unread, as it may be meant for the shell.
 */
static void feed_keys(void)
{
    enum { ESCAPE_DELAY_MS = 50, ENOUGH = 64 };
    char bytes[ENOUGH + 1];
    size_t length = 0;
    ssize_t count = 0;
    while (length < sizeof bytes && (count = read(STDIN_FILENO, &bytes[length], 1)) == 1) {
        char last = bytes[length++];
        if (last == '\r' || last == '\n' || (length == ENOUGH && last != ESCAPE) ||
            !wait_to_read(STDIN_FILENO, -1, last == ESCAPE ? ESCAPE_DELAY_MS : 0))
            break;
    }
    plain.over |= count < 0 || (count == 0 && !isatty(STDIN_FILENO)); /* it has hung up */
    line_input_feed((Span){bytes, length});
}

/* Returns false if readline will not start. Otherwise `*line` is NULL only if the game is over. */
static bool read_line(char **line)
{
    bool started = true;
    plain.prompting = true;
    while (started && !plain.over && !(*line = line_input_take())) {
        bool was_held = terminal_is_held();
        terminal_take_keys();
        if (!line_input_is_open())
            started = line_input_open();
        else if (!was_held)
            line_input_redraw();
        else if (wait_for_input() && terminal_is_held() && line_input_is_open())
            feed_keys();
        plain.over |= line_input_has_ended();
    }
    plain.prompting = false;
    return started;
}

/* Returns false if readline will not start. */
static bool read_terminal(void)
{
    line_input_start(plain.game, LINE_PRINTED);
    bool started = true;
    while (!plain.over) {
        save_and_print();
        char *line = NULL;
        started = read_line(&line);
        if (!line) {
            puts(started ? "" : line_input_failure());
            break;
        }
        obey(span_of(line), true);
        line_editor_remember(plain.game, line);
        free(line);
    }
    line_input_stop();
    terminal_release_keys();
    return started;
}

static void greet(Game *game)
{
    finish_jobs(game);
    Message waiting = game->message;
    Buffer text = {0};
    game_front_view(game)->describe(game, &text);
    puts(box_has_stot(game_position(game))
             ? _("Shmoble. Type moves (+ - | turn; < > ^ v slide), or a command: help, show, quit.")
             : _("Shmoble. Type moves (+ - | turn), or a command: help, show, quit."));
    printf("%s%s\n", buffer_string(&text), *waiting.text ? waiting.text : game_advice(game).string);
    buffer_free(&text);
    game->front.listener = print_line;
    renew_report(game, game->display.focus);
    save_and_print();
}

bool plain_play(Game *game, int *fatal_signal, Error *error)
{
    if (!signals_start(error))
        return false;
    plain.game = game;
    game->front.signs = terminal_adopt_locale();
    greet(game);
    bool ok = true;
    if (!isatty(STDIN_FILENO) || !read_terminal())
        ok = read_pipe(error);
    save_and_print();
    buffer_free(&plain.unprinted);
    for (Panel panel = 0; panel < PANELS_WITH_FOCUS; panel++)
        buffer_free(&plain.reports[panel]);
    *fatal_signal = plain.fatal_signal;
    return ok;
}
