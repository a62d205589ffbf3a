#include "commands/keep.h"

#include "commands/command.h"
#include "saves/own_file.h"
#include "util/paths.h"

void keep_offer(Game *game, const char *line, bool is_remembered)
{
    if (game->front.is_from_a_key)
        return;
    buffer_format(&game->unkept, "%s\n", line);
    if (!is_remembered)
        game_add(game, TONE_PLAIN,
                 words_name_keys(game, CONTEXT_BOX, _("{keep} keeps that for every game.")).string);
}

bool keep_settings(Game *game, Error *error)
{
    Path path;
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
