/* `bind` and `unbind` are here, since what is bound must be looked up in the table. */
#include "commands/table.h"

#include <stdio.h>
#include <string.h>

#include "box/parse.h"
#include "commands/keep.h"
#include "keys/names.h"
#include "util/text.h"

/* The line must be moves or a command's full name, which is then spelt as the table spells it. */
static bool take_line(const Game *game, Span text, Binding *binding, Error *error)
{
    if (text.length >= BINDING_LINE_SIZE)
        return error_input(error,
                           BY_COUNT(BINDING_LINE_SIZE - 1,
                                    "a key's command is at most %d byte long",
                                    "a key's command is at most %d bytes long"),
                           BINDING_LINE_SIZE - 1);
    Buffer moves = {0};
    bool is_moves = box_parse_moves(text, &moves, error);
    buffer_free(&moves);
    Phrase line = phrase_of_span(text);
    if (!is_moves) {
        const Command *command = table_find(game, text_take_word(&text), false, error);
        if (!command || !command_check(command, text, error))
            return false;
        line = phrase_of("%s", command->name);
        if (text.length > 0)
            phrase_add(&line, " %s", phrase_of_span(text).string);
    }
    snprintf(binding->line, sizeof binding->line, "%.*s", (int)sizeof binding->line - 1,
             line.string);
    return true;
}

/* A line with a # in it is quoted, or the config file would take the rest for a comment. */
static void offer_to_keep(Game *game, const Binding *binding)
{
    Buffer line = {0};
    buffer_add(&line, span_of(*binding->line ? "bind" : "unbind"));
    if (!context_is(binding->context, CONTEXT_EVERYWHERE))
        buffer_format(&line, " %s", binding->context);
    buffer_format(&line, " %s", binding->key);
    if (*binding->line)
        buffer_format(&line, strchr(binding->line, '#') ? " \"%s\"" : " %s", binding->line);
    keep_offer(game, buffer_string(&line), false);
    buffer_free(&line);
}

static bool command_bind(Game *game, Span arguments, Error *error)
{
    Binding binding = {.custom = true};
    if (!key_name_take(&game->bindings, &arguments, &binding, error))
        return false;
    if (arguments.length == 0)
        return error_input(error, _("the command for %s is missing: bind [IN] KEY COMMAND"),
                           binding.key);
    if (!take_line(game, text_unquote(arguments), &binding, error) ||
        !bindings_bind(&game->bindings, &binding, error))
        return false;
    /* TRANSLATORS: a key's name, and a command. */
    game_say(game, TONE_PLAIN, _("%s now runs '%s'."), binding.key, binding.line);
    offer_to_keep(game, &binding);
    return true;
}

static bool command_unbind(Game *game, Span arguments, Error *error)
{
    Binding binding = {0};
    if (!key_name_take(&game->bindings, &arguments, &binding, error))
        return false;
    if (arguments.length > 0)
        return error_input(error, _("'%s' follows the key"), text_excerpt(arguments).string);
    bindings_unbind(&game->bindings, binding.context, binding.key);
    game_say(game, TONE_PLAIN, _("%s is unbound."), binding.key);
    offer_to_keep(game, &binding);
    return true;
}

static void offer_commands(const Game *game, Buffer *words)
{
    const Command *command;
    for (size_t i = 0; (command = table_command(game, i)); i++)
        buffer_format(words, "%s ", command->name);
}

static void complete_unbind(const Game *game, Span before, Buffer *words)
{
    for (size_t i = 0; before.length == 0 && i < game->bindings.action_count; i++)
        buffer_format(words, "%s ", game->bindings.actions[i].context); /* readline drops repeats */
}

static void complete_bind(const Game *game, Span before, Buffer *words)
{
    if (before.length > 0)
        offer_commands(game, words);
    else
        complete_unbind(game, before, words);
}

/* clang-format off */
static const Command KEY_COMMANDS[] = {
    {"bind", "[IN] KEY COMMAND", N_("bind a key, in one panel or everywhere"), command_bind,
     COMMAND_IN_CONFIG | COMMAND_TAKES_KEY, .complete = complete_bind},
    {"unbind", "[IN] KEY", N_("unbind a key"), command_unbind,
     COMMAND_IN_CONFIG | COMMAND_TAKES_KEY, .complete = complete_unbind},
    {0},
};
/* clang-format on */

extern const Command DISPLAY_COMMANDS[], EXPORT_COMMANDS[], SETTING_COMMANDS[], QUESTION_COMMANDS[];

/* These come after the views' lists, as the first comes before them. */
static const Command *const LISTS[] = {EXPORT_COMMANDS, SETTING_COMMANDS, KEY_COMMANDS,
                                       QUESTION_COMMANDS};

/* The command at `*index` in a list; or NULL, with the list's length taken off `*index`. */
static const Command *count_off(const Command *list, size_t *index)
{
    for (; list && list->name; list++) {
        if ((*index)-- == 0)
            return list;
    }
    return NULL;
}

const Command *table_command(const Game *game, size_t index)
{
    const Command *found = count_off(DISPLAY_COMMANDS, &index);
    for (const View *const *view = game->display.views; !found && *view; view++) {
        for (size_t i = 0; !found && i < VIEW_MAX_LISTS; i++)
            found = count_off((*view)->commands[i], &index);
    }
    for (size_t i = 0; !found && i < COUNT_OF(LISTS); i++)
        found = count_off(LISTS[i], &index);
    return found;
}

const Command *table_find(const Game *game, Span name, bool by_prefix, Error *error)
{
    const Command *command;
    const Command *found = NULL;
    Phrase candidates = {{0}};
    int count = 0;
    for (size_t i = 0; (command = table_command(game, i)); i++) {
        if (!span_starts_like(span_of(command->name), name))
            continue;
        if (strlen(command->name) == name.length)
            return command;
        found = command;
        phrase_add(&candidates, count++ ? ", %s" : "%s", command->name);
    }
    if (count == 1 && by_prefix)
        return found;
    if (count == 0)
        error_input(error, _("there is no command '%s'; help lists them"),
                    text_excerpt(name).string);
    else
        error_input(
            error,
            /* TRANSLATORS: the start of a name, and a list of the commands that begin so. */
            by_prefix ? _("'%s' could be %s") : _("'%s' must be written in full here: %s"),
            text_excerpt(name).string, candidates.string);
    return NULL;
}

void table_bind_defaults(Game *game)
{
    const Command *command;
    for (size_t i = 0; (command = table_command(game, i)); i++) {
        for (size_t j = 0; j < COMMAND_MAX_ACTIONS && command->keys[j].keys; j++) {
            Action action = command->keys[j];
            action.lines[0] = action.lines[0] ? action.lines[0] : command->name;
            action.help = action.help ? action.help : command->help;
            bindings_add_action(&game->bindings, action);
        }
    }
    for (const View *const *view = game->display.views; *view; view++) {
        for (const Action *action = (*view)->keys; action && action->keys; action++)
            bindings_add_action(&game->bindings, *action);
    }
}

const char *table_complete(const Game *game, Span before, Buffer *words)
{
    Span name = text_take_word(&before);
    Error unknown;
    const Command *command = name.length > 0 ? table_find(game, name, true, &unknown) : NULL;
    if (name.length == 0)
        offer_commands(game, words);
    if (!command)
        return NULL;
    if (command->flags & COMMAND_TAKES_FILE) {
        Span rest = before;
        int option;
        bool has_option = command->choices && command_choose(text_take_word(&rest),
                                                             command->choices, &option, &unknown);
        return has_option ? rest.at : before.at;
    }
    if (command->complete)
        command->complete(game, before, words);
    else
        command_offer(command->choices, words);
    return NULL;
}
