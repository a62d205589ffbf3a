#include "commands/keep.h"

#include <fcntl.h>
#include <unistd.h>

#include "commands/box/collections.h"
#include "commands/command.h"
#include "util/paths.h"

void keep_offer(Game *game, const char *line, bool is_remembered)
{
    if (game->front.runs_a_key)
        return;
    buffer_format(&game->unkept, "%s\n", line);
    if (!is_remembered)
        game_add(game, TONE_PLAIN,
                 words_name_keys(game, CONTEXT_BOX, _("{keep} keeps that for every game.")).string);
}

/* The lines go after a line end of the file's own. A NUL shows that the file is in UTF-16. */
static bool append_lines(int file, Span lines, Error *error)
{
    char ending[2] = "\n\n";
    off_t size = lseek(file, 0, SEEK_END);
    size_t count = size < 2 ? (size_t)size : 2;
    if (size < 0 || pread(file, ending + 2 - count, count, size - (off_t)count) < 0)
        return error_errno(error, _("cannot read it"));
    if (!ending[0] || !ending[1])
        return error_system(error, _("it is in UTF-16; save it as UTF-8 first"));
    if ((ending[1] == '\n' || file_add(file, span_of("\n"))) && file_add(file, lines))
        return true;
    error_errno(error, _("cannot write it"));
    return ftruncate(file, size) != 0 && error_at(error, _("its last line may be cut short"));
}

static const Choice OTHERS[] = {{"levels", true}, {0}};

static bool command_keep(Game *game, Span arguments, Error *error)
{
    Path path;
    if (arguments.length > 0)
        return command_choose(arguments, OTHERS, &(int){0}, error) && collections_keep(game, error);
    if (game->unkept.length == 0)
        return error_input(error, _("There is nothing to keep. Type a set, bind or unbind first."));
    if (!path_of_config(&path, error) || !path_make_folders(&path, error))
        return false;
    int file = open(path.string, O_RDWR | O_APPEND | O_CREAT | O_NONBLOCK | O_CLOEXEC, 0666);
    if (file < 0)
        return error_errno(error, _("cannot write %s"), path.string);
    if (lseek(file, 0, SEEK_END) == 0)
        file_give_to_owner(file, path.string);
    bool ok =
        append_lines(file, buffer_span(&game->unkept), error) || error_at(error, "%s", path.string);
    close(file);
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
