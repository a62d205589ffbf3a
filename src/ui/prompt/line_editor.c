#include "ui/prompt/line_editor.h"

#include <readline/history.h>
#include <readline/readline.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "commands/table.h"
#include "saves/prompt_history.h"
#include "util/paths.h"
#include "util/text.h"

enum { HISTORY_LINES = 1000 };

/* Readline asks for one match at a time, so what is on offer waits here. */
static const Game *completed_game;
static Span words;
static Phrase file_head; /* the part of a file's name before the word that is being completed */

static char *next_word(const char *text, int state UNUSED)
{
    while (words.length > 0) {
        Span word = text_take_word(&words);
        if (span_starts_with(word, text))
            return strndup(word.at, word.length);
    }
    return NULL;
}

/* A file's name is all the rest of the line, blanks too, whereas readline replaces only a word. */
static char *next_file(const char *text, int state)
{
    Buffer name = {0};
    buffer_format(&name, "%s%s", file_head.string, text);
    char *match = rl_filename_completion_function(buffer_string(&name), state);
    rl_filename_completion_desired = 0;
    rl_completion_suppress_append = 1;
    buffer_free(&name);
    if (match && strlen(match) >= strlen(file_head.string)) {
        Path path;
        Error error;
        struct stat status;
        bool folder = path_typed(span_of(match), &path, &error) &&
                      stat(path.string, &status) == 0 && S_ISDIR(status.st_mode);
        buffer_format(&name, "%s%s", match + strlen(file_head.string), folder ? "/" : "");
    }
    free(match);
    return name.bytes;
}

static char **complete(const char *text, int start, int end UNUSED)
{
    rl_attempted_completion_over = 1;
    Buffer offer = {0};
    const char *file =
        table_complete(completed_game, (Span){rl_line_buffer, (size_t)start}, &offer);
    words = buffer_span(&offer);
    if (file)
        file_head = phrase_of("%.*s", (int)(rl_line_buffer + start - file), file);
    char **matches = rl_completion_matches(text, file ? next_file : next_word);
    buffer_free(&offer);
    return matches;
}

void line_editor_start(Game *game)
{
    completed_game = game;
    rl_readline_name = "shmoble";
    rl_attempted_completion_function = complete;
    rl_completer_word_break_characters = " \t";
    rl_variable_bind("show-all-if-ambiguous", "on");
    stifle_history(HISTORY_LINES);
    Path path;
    if (game->autosave && prompt_history_find(&path, &(Error){0})) {
        history_truncate_file(path.string, HISTORY_LINES);
        read_history(path.string);
    }
}

void line_editor_remember(Game *game, const char *line)
{
    enum { LONGEST_RECALLED = 64 * 1024, LONGEST_SAVED = 4096 };
    const HIST_ENTRY *last = history_get(history_base + history_length - 1);
    Span text = text_trim(span_of(line));
    if (text.length == 0 || text.length > LONGEST_RECALLED || (last && !strcmp(last->line, line)))
        return;
    add_history(line);
    Path path;
    if (game->autosave && strlen(line) <= LONGEST_SAVED && !strpbrk(line, "\r\n") &&
        prompt_history_find(&path, &(Error){0}))
        append_history(1, path.string);
}
