#include "commands/questions.h"

#include <unistd.h>

#include "util/text.h"

void question_ask(Game *game, GameFunction *if_yes, const char *question)
{
    game->question.if_yes = if_yes;
    command_say(game, CONTEXT_QUESTION, "%s ({yes}/{no})", question);
}

bool question_overwrite(Game *game, GameFunction *write, Error *error)
{
    int stream = file_stream(game->question.file.string);
    if (stream >= 0 && !game->front.plain && isatty(stream))
        return error_input(error,
                           _("That would write over the screen. Name a file, or use --plain."));
    if (stream >= 0 || access(game->question.file.string, F_OK) != 0)
        return write(game, error);
    char name[200];
    text_copy_safely(name, sizeof name, span_of(game->question.file.string));
    question_ask(game, write, phrase_of(_("%s exists. Overwrite it?"), name).string);
    return true;
}

bool question_write_text(Game *game, Span text, Error *error)
{
    if (!file_write(game->question.file.string, text, error))
        return false;
    if (file_stream(game->question.file.string) != STDOUT_FILENO)
        game_say(game, TONE_GOOD, _("Wrote %s."), game->question.file.string);
    return true;
}

static bool command_yes(Game *game, Span arguments UNUSED, Error *error)
{
    GameFunction *consent = game->question.if_yes;
    game->question.if_yes = NULL;
    return consent ? consent(game, error) : error_input(error, _("Nothing was asked."));
}

static bool command_no(Game *game, Span arguments UNUSED, Error *error UNUSED)
{
    game_narrate(game, phrase_of(_("Nothing was done.")));
    return true;
}

/* clang-format off */
const Command QUESTION_COMMANDS[] = {
    {"yes", "", N_("say yes to a question"), command_yes, COMMAND_KEEPS_QUESTION,
     .keys = {{CONTEXT_QUESTION, "y Y Enter", .help = N_("go ahead")}}},
    {"no", "", N_("say no to a question"), command_no,
     .keys = {{CONTEXT_QUESTION, "n N Esc", .help = N_("leave it")}}},
    {0},
};
/* clang-format on */
