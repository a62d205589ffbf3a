/* Curses owns the terminal and the keys. Readline only edits a string, which the screen draws. */
#include "ui/prompt/prompt.h"

#include <string.h>

void prompt_open(Game *game, Span text)
{
    line_input_start(game, LINE_DRAWN);
    if (!line_input_is_open() && !line_input_open()) {
        game_say(game, TONE_BAD, "%s", line_input_failure());
        return;
    }
    /* Pasted text often ends in a newline, which would be only clutter in the prompt. */
    while (text.length > 0 && text.at[text.length - 1] == '\n')
        text.length--;
    if (text.length > 0)
        line_input_insert(text);
}

/* Esc cancels the prompt, except in vi's insert mode. There, Alt with a key is Esc and that key. */
char *prompt_feed(const Key *key)
{
    Span bytes = {key->bytes, key->length};
    bool is_escape = !strcmp(key->name, "Esc");
    if ((is_escape || !strncmp(key->name, "Alt-", 4)) && line_input_is_vi_inserting()) {
        line_input_feed((Span){bytes.at, 1});
        line_input_feed(span_after(bytes, 1));
    } else if (is_escape) {
        line_input_cancel();
    } else if (key->bytes[0] != ESCAPE || line_input_binds(bytes)) {
        line_input_feed(bytes);
    } else {
        line_input_feed(span_of(key->alias.string));
    }
    return line_input_take();
}

char *prompt_resume(void)
{
    if (!line_input_has_keys_left() || !line_input_open())
        return NULL;
    PromptLine line = line_input_view();
    if (line.open && line.text.length == 0 && !*line.notice)
        line_input_cancel();
    return line_input_take();
}
