#include "commands/keep.h"

#include "commands/command.h"
#include "saves/own_file.h"
#include "util/paths.h"
#include "views/levels/collections.h"

void keep_offer(Game *game, const char *line, bool is_remembered)
{
    if (game->front.runs_a_key)
        return;
    buffer_format(&game->unkept, "%s\n", line);
    if (!is_remembered)
        game_add(game, TONE_PLAIN,
                 words_name_keys(game, CONTEXT_BOX, _("{keep} keeps that for every game.")).string);
}

static const Choice OTHERS[] = {{"levels", true}, {0}};

static bool command_keep(Game *game, Span arguments, Error *error)
{
    Path path;
    if (arguments.length > 0)
        return command_choose(arguments, OTHERS, &(int){0}, error) && collections_keep(game, error);
    if (game->unkept.length == 0)
        return error_input(error, _("There is nothing to keep. Type a set, bind or unbind first."));
    if (!path_of_config(&path, error))
        return false;
    OwnFile file;
    bool ok = own_file_open(&file, path.string, CONFIG_MAX_BYTES, error) &&
              own_file_check_encoding(&file, error);
    if (file.text.length > 0 && file.text.bytes[file.text.length - 1] != '\n')
        buffer_add_byte(&file.text, '\n');
    buffer_add(&file.text, buffer_span(&game->unkept));
    ok = ok && own_file_write(&file, buffer_span(&file.text), error);
    own_file_close(&file);
    if (ok) {
        game_say(game, TONE_GOOD, _("Added to %s."), path.string);
        buffer_clear(&game->unkept);
    }
    return ok;
}

/* clang-format off */
const Command KEEP_COMMANDS[] = {
    {"keep", "[levels]", N_("keep what was set and bound; or the open collection"), command_keep,
     .choices = OTHERS,
     .keys = {{CONTEXT_BOX, "K", {"keep levels"},
               .help = N_("keep the collection that you have opened")},
              {CONTEXT_LEVELS, "K", {"keep levels"},
               .help = N_("keep the collection that you have opened")}}},
    {0},
};
/* clang-format on */
