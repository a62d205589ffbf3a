#include "commands/config.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "commands/table.h"
#include "keys/names.h"
#include "util/paths.h"
#include "util/reader.h"
#include "util/text.h"

/* A word that begins with # starts a comment, unless it is inside quotes. */
static Span before_comment(Span text)
{
    char quote = 0;
    for (Span rest = text_trim(text); rest.length > 0;) {
        if (rest.at[0] == '#' && !quote)
            return text_trim(span_before(text, rest));
        Span word = text_take_word(&rest);
        if (!quote && text_is_quote((uint8_t)word.at[0]) && span_has(rest, word.at[0]))
            quote = word.at[0];
        if (word.at[word.length - 1] == quote)
            quote = 0;
    }
    return text_trim(text);
}

/* A command's arguments without their comment. The key of a `bind` may itself be # or a quote. */
static Span without_comment(const Game *game, const Command *command, Span arguments)
{
    Span rest = arguments;
    Error left_to_the_command;
    if (!(command->flags & COMMAND_TAKES_KEY) ||
        !key_name_take(&game->bindings, &rest, &(Binding){0}, &left_to_the_command))
        return before_comment(arguments);
    Span tail = before_comment(rest);
    return text_trim((Span){arguments.at, (size_t)(tail.at + tail.length - arguments.at)});
}

static bool apply_line(Game *game, Span line, Error *error)
{
    line = text_trim(line);
    if (line.length == 0 || line.at[0] == '#')
        return true;
    const Command *command = table_find(game, text_take_word(&line), false, error);
    if (!command)
        return false;
    if (!(command->flags & COMMAND_IN_CONFIG))
        return error_input(error, "only set, bind and unbind belong here, not %s", command->name);
    return command->run(game, without_comment(game, command, line), error);
}

bool config_apply(Game *game, Span text, Error *error)
{
    enum { EXPLAINED = 3, NUMBERED = 20 };
    Message before = game->message;
    Buffer report = {0};
    int bad = 0;
    for (size_t number = 1; text.length > 0; number++) {
        if (apply_line(game, span_take_line(&text), error))
            continue;
        if (++bad <= EXPLAINED)
            buffer_format(&report, "%sconfig line %zu: %s", bad > 1 ? ". " : "", number,
                          error->text);
        else if (bad <= NUMBERED)
            buffer_format(&report, "%s line %zu", bad > EXPLAINED + 1 ? "," : ". Also", number);
    }
    if (bad > 0)
        error_input(error, "%s%s", buffer_string(&report), bad > NUMBERED ? " and more" : "");
    buffer_free(&report);
    buffer_clear(&game->unkept);
    game->message = before;
    return bad == 0;
}

void config_offer(Game *game, const char *line, bool is_remembered)
{
    if (game->front.runs_a_key)
        return;
    buffer_format(&game->unkept, "%s\n", line);
    if (!is_remembered)
        game_add(game, TONE_PLAIN,
                 words_name_keys(game, CONTEXT_BOX, "{keep} keeps that for every game.").string);
}

/* The lines go after a line end of the file's own. A NUL shows that the file is in UTF-16. */
static bool append_lines(int file, Span lines, Error *error)
{
    char ending[2] = "\n\n";
    off_t size = lseek(file, 0, SEEK_END);
    size_t count = size < 2 ? (size_t)size : 2;
    if (size < 0 || pread(file, ending + 2 - count, count, size - (off_t)count) < 0)
        return error_errno(error, "cannot read it");
    if (!ending[0] || !ending[1])
        return error_system(error, "it is in UTF-16; save it as UTF-8 first");
    if ((ending[1] == '\n' || file_add(file, span_of("\n"))) && file_add(file, lines))
        return true;
    error_errno(error, "cannot write it");
    return ftruncate(file, size) != 0 && error_at(error, "its last line may be cut short");
}

static bool command_keep(Game *game, Span arguments UNUSED, Error *error)
{
    Path path;
    if (game->unkept.length == 0)
        return error_input(error, "There is nothing to keep. Type a set, bind or unbind first.");
    if (!path_of_config(&path, error) || !path_make_folders(&path, error))
        return false;
    int file = open(path.string, O_RDWR | O_APPEND | O_CREAT | O_NONBLOCK | O_CLOEXEC, 0666);
    if (file < 0)
        return error_errno(error, "cannot write %s", path.string);
    if (lseek(file, 0, SEEK_END) == 0)
        file_give_to_owner(file, path.string);
    bool ok =
        append_lines(file, buffer_span(&game->unkept), error) || error_at(error, "%s", path.string);
    close(file);
    if (ok) {
        game_say(game, TONE_GOOD, "Added to %s.", path.string);
        buffer_clear(&game->unkept);
    }
    return ok;
}

bool config_load(Game *game, Error *error)
{
    Path path;
    if (!path_of_config(&path, error) ||
        (access(path.string, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR)))
        return true;
    Buffer text = {0};
    bool ok = reader_file(path.string, CONFIG_MAX_BYTES, &text, error) &&
              config_apply(game, buffer_span(&text), error);
    buffer_free(&text);
    return ok;
}

/* clang-format off */
const Command CONFIG_COMMANDS[] = {
    {"keep", "", "add what was set and bound to the config file", .run = command_keep},
    {0},
};
/* clang-format on */
