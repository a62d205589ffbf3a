#include "commands/config.h"

#include <errno.h>
#include <unistd.h>

#include "commands/keep.h"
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
        return error_input(error, _("only set, bind and unbind belong here, not %s"),
                           command->name);
    return command->obey(game, without_comment(game, command, line), error);
}

bool config_apply(Game *game, Span text, Error *error)
{
    enum { EXPLAINED = 3, NUMBERED = 20 };
    Message before = game->message;
    Buffer report = {0};
    Buffer others = {0};
    int bad = 0;
    for (size_t number = 1; text.length > 0; number++) {
        if (apply_line(game, span_take_line(&text), error))
            continue;
        if (++bad <= EXPLAINED) {
            buffer_add(&report, span_of(bad > 1 ? ". " : ""));
            buffer_format(&report, _("config line %zu: %s"), number, error->text);
        } else if (bad <= NUMBERED) {
            buffer_add(&others, span_of(bad > EXPLAINED + 1 ? ", " : ""));
            buffer_format(&others, _("line %zu"), number);
        }
    }
    if (bad > EXPLAINED)
        /* TRANSLATORS: the first few errors, and then a list such as "line 9, line 12". */
        error_input(error, bad > NUMBERED ? _("%s. Also %s and more") : _("%s. Also %s"),
                    buffer_string(&report), buffer_string(&others));
    else if (bad > 0)
        error_input(error, "%s", buffer_string(&report));
    buffer_free(&others);
    buffer_free(&report);
    buffer_clear(&game->unkept);
    game->message = before;
    return bad == 0;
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
