#include "ui/completion.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <readline/readline.h>

#include "game/commands.h"

/* Readline asks for one match at a time, so the words still on offer wait here, between blanks. */
static Buffer offer;
static Span remaining;

static char *next_match(const char *text, int state)
{
    if (state == 0)
        remaining = buffer_span(&offer);
    while (remaining.length > 0) {
        Span word = span_take_word(&remaining);
        if (word.length >= strlen(text) && !strncmp(word.at, text, strlen(text)))
            return strndup(word.at, word.length);
    }
    return NULL;
}

static char **complete(const char *text, int start, int end)
{
    (void)end;
    rl_attempted_completion_over = 1;
    Span before = {rl_line_buffer, (size_t)start};
    Span name = span_take_word(&before);
    if (name.length == 0) {
        for (const Command *command = COMMANDS; command->name; command++)
            buffer_format(&offer, "%s ", command->name);
    } else {
        Error unknown;
        const Command *command = command_find(name, true, &unknown);
        if (command && !strcmp(command->usage, "FILE"))
            return rl_completion_matches(text, rl_filename_completion_function);
        if (command && command->words)
            buffer_add(&offer, span_of(command->words));
    }
    char **matches = rl_completion_matches(text, next_match);
    buffer_free(&offer);
    return matches;
}

void completion_start(void)
{
    rl_attempted_completion_function = complete;
    rl_completer_word_break_characters = " \t";
}
