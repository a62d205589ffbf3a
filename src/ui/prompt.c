/*
 * Curses owns the terminal, and readline only edits a string. It reads from a queue that holds one
 * key's bytes at a time, and what it writes goes nowhere: the line is drawn with the rest of the
 * screen. Readline's state is global, and so is this module's.
 */
#include "ui/prompt.h"

#include <curses.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <readline/history.h>
#include <readline/readline.h>

#include "game/paths.h"
#include "ui/completion.h"
#include "util/text.h"

static struct {
    bool started;
    bool open;
    Span queue;
    char *entered;
    Buffer matches;
} prompt;

static int take_byte(FILE *stream)
{
    (void)stream;
    if (prompt.queue.length == 0)
        return CTRL('G'); /* aborts a command that would wait for more */
    int byte = (uint8_t)prompt.queue.at[0];
    prompt.queue = span_after(prompt.queue, 1);
    return byte;
}

static int has_byte(void)
{
    return prompt.queue.length > 0;
}

static void draw_later(void)
{
}

static void note_matches(char **matches, int count, int longest)
{
    enum { MOST_LISTED = 60 };
    (void)longest;
    buffer_clear(&prompt.matches);
    for (int i = 1; i <= min_int(count, MOST_LISTED); i++)
        buffer_format(&prompt.matches, "%s  ", path_base(matches[i]));
    if (count > MOST_LISTED)
        buffer_format(&prompt.matches, "and %d more", count - MOST_LISTED);
}

static void note_line(char *line)
{
    prompt.entered = line;
    prompt.open = false;
    rl_callback_handler_remove();
}

static void start_readline(void)
{
    rl_readline_name = "shmoble";
    rl_catch_signals = 0;
    rl_catch_sigwinch = 0;
    rl_change_environment = 0;
    rl_prep_term_function = NULL;
    rl_deprep_term_function = NULL;
    rl_getc_function = take_byte;
    rl_input_available_hook = has_byte;
    rl_redisplay_function = draw_later;
    rl_completion_display_matches_hook = note_matches;
    rl_outstream = fopen("/dev/null", "we");
    rl_variable_bind("show-all-if-ambiguous", "on");
    completion_start();
    rl_initialize();
    rl_bind_keyseq_if_unbound("\\e[3~", rl_delete);
    rl_bind_keyseq_if_unbound("\\e[1~", rl_beg_of_line);
    rl_bind_keyseq_if_unbound("\\e[4~", rl_end_of_line);
    prompt.started = true;
}

bool prompt_is_open(void)
{
    return prompt.open;
}

void prompt_open(void)
{
    if (!prompt.started)
        start_readline();
    prompt.open = true;
    rl_callback_handler_install(":", note_line);
}

void prompt_cancel(void)
{
    buffer_free(&prompt.matches);
    if (!prompt.open)
        return;
    rl_callback_sigcleanup();
    rl_free_line_state();
    rl_clear_pending_input();
    rl_clear_message();
    note_line(NULL);
}

static void feed_bytes(Span bytes)
{
    prompt.queue = bytes;
    while (prompt.open && has_byte())
        rl_callback_read_char();
    prompt.queue = (Span){0};
}

/* Esc cancels, unless it leaves vi's insert mode or is the first half of a Meta key. */
static void feed_escape(void)
{
    char meta[] = {ESC, (char)keys_peek()};
    bool is_meta =
        meta[1] > 0 && meta[1] != ESC && rl_function_of_keyseq_len(meta, sizeof meta, NULL, NULL);
    Key second;
    if (rl_get_keymap() == vi_insertion_keymap)
        feed_bytes((Span){meta, 1});
    else if (is_meta && keys_read(&second))
        feed_bytes((Span){meta, sizeof meta});
    else
        prompt_cancel();
}

char *prompt_feed(const Key *key)
{
    buffer_free(&prompt.matches);
    if (!strcmp(key->name, "Esc"))
        feed_escape();
    else if (key->bytes[0] != ESC || rl_function_of_keyseq_len(key->bytes, key->length, NULL, NULL))
        feed_bytes((Span){key->bytes, key->length});
    char *line = prompt.entered;
    prompt.entered = NULL;
    if (line && span_trim(span_of(line)).length > 0)
        add_history(line);
    return line;
}

void prompt_draw(Rect area)
{
    int x = paint_span(area, 0, 0, STYLE_ACCENT, span_of(rl_display_prompt));
    Rect field = {area.y, area.x + x, 1, max_int(area.width - x, 1)};
    /* However long the line, only the part near the cursor is measured. */
    size_t reach = (size_t)field.width * 2 * TEXT_MAX_BYTES;
    size_t point = (size_t)rl_point;
    size_t from = point > reach ? point - reach : 0;
    size_t to = (size_t)rl_end - point > reach ? point + reach : (size_t)rl_end;
    int cursor = paint_width((Span){rl_line_buffer + from, point - from});
    int hidden = max_int(cursor - field.width + 2, 0);
    paint_span(field, 0, -hidden, STYLE_PLAIN, (Span){rl_line_buffer + from, to - from});
    move(field.y, field.x + cursor - hidden);
}

const char *prompt_advice(void)
{
    if (prompt.matches.length > 0)
        return buffer_string(&prompt.matches);
    return "Type moves or a command. Tab completes, Enter runs, Esc cancels.";
}
