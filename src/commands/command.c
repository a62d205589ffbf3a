#include "commands/command.h"

#include "saves/autosave.h"
#include "util/text.h"

void command_follow_up(Game *game, bool announce)
{
    for (const View *const *view = game->display.views; *view; view++) {
        if ((*view)->follow_up)
            (*view)->follow_up(game, announce);
    }
    autosave_note(game);
}

bool command_check(const Command *command, Span arguments, Error *error)
{
    return *command->usage || arguments.length == 0 ||
           error_input(error, _("%s takes no arguments, but '%s' follows it"), command->name,
                       text_excerpt(arguments).string);
}

bool command_choose(Span word, const Choice *choices, int *value, Error *error)
{
    Phrase words = {{0}};
    for (const Choice *choice = choices; choice->word; choice++) {
        *value = choice->value;
        if (span_is_like(word, choice->word))
            return true;
        phrase_add(&words, choice == choices ? "%s" : " %s", choice->word);
    }
    return command_refuse_word(word, words.string, error);
}

const Choice COMMAND_FAR[] = {{"far", true}, {0}};

bool command_choose_way(Span arguments, const Choice *choices, int *way, bool *far, Error *error)
{
    int unused;
    bool ok = command_choose(text_take_word(&arguments), choices, way, error);
    *far = arguments.length > 0;
    return ok && (!*far || command_choose(arguments, COMMAND_FAR, &unused, error));
}

bool command_refuse_undo(Error *error)
{
    return error_input(error, _("There is nothing to undo."));
}

bool command_refuse_redo(Error *error)
{
    return error_input(error, _("There is nothing to redo."));
}

bool command_refuse_word(Span word, const char *words, Error *error)
{
    if (word.length == 0)
        return error_input(error, _("a word is missing, one of: %s"), words);
    return error_input(error, _("'%s' is not one of: %s"), text_excerpt(word).string, words);
}

void command_offer(const Choice *choices, Buffer *words)
{
    for (; choices && choices->word; choices++)
        buffer_format(words, "%s ", choices->word);
}

bool command_check_text(Span text, int longest, Error *error)
{
    Phrase safe;
    if (text.length > (size_t)longest)
        return error_input(error,
                           BY_COUNT(longest, "that may be at most %d byte long",
                                    "that may be at most %d bytes long"),
                           longest);
    text_copy_safely(safe.string, sizeof safe.string, text);
    return span_is(text, safe.string) ||
           error_input(error, _("that must be one line, without control characters"));
}

bool command_read_name(Span typed, Phrase *name, Error *error)
{
    typed = text_unquote(typed);
    if (typed.length == 0)
        return error_input(error, _("the name is missing"));
    *name = phrase_of_span(typed);
    return command_check_text(typed, LONGEST_NAME, error);
}
