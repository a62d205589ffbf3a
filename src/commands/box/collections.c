#include "commands/box/collections.h"

#include <unistd.h>

#include "box/parse.h"
#include "commands/box/levels.h"
#include "commands/box/puzzles.h"
#include "saves/shelf.h"
#include "util/paths.h"
#include "words/levels.h"

bool collections_open(Game *game, Collection *collection, int number, Error *error)
{
    Error fault = collection->fault;
    const Collection *opened = shelf_open(game, collection);
    if (!opened)
        return error_memory(error);
    const Level *level =
        number ? collection_numbered(opened, number) : levels_first_unbeaten(game, opened);
    if (!level)
        /* TRANSLATORS: %s is a collection's title. */
        return error_input(error, _("%s has no level %d"), opened->title.string, number);
    if (!puzzle_open_level(game, level, error))
        return false;
    game_add(game, TONE_PLAIN, words_opened(game, opened).string);
    if (opened->bad_count > 0) {
        error_at(&fault,
                 BY_COUNT(opened->bad_count, "%d puzzle is left out", "%d puzzles are left out"),
                 opened->bad_count);
        game_warn(game, fault.text);
    }
    return true;
}

/* What is typed is a file's name if it is no start, and either there is such a file or it is unlike
 * a start. */
bool collections_is_a_file(Span typed, const char *path)
{
    Position start;
    Buffer moves = {0};
    Error error;
    bool is_start = box_parse(typed, &start, &moves, &error);
    buffer_free(&moves);
    return !is_start && !span_has(typed, '\n') &&
           (access(path, F_OK) == 0 || (!box_resembles_state(typed) && strpbrk(path, "./")));
}

bool command_load(Game *game, Span arguments, Error *error)
{
    Path path;
    Collection *collection;
    /* The title is saved, and names the file that `keep` writes, so it is not translated. */
    if (span_has(arguments, '\n') && collection_resembles(arguments))
        collection = collection_read(arguments, TITLE_OF_A_PASTE, false, error);
    else if (path_typed(arguments, &path, error) && collections_is_a_file(arguments, path.string))
        collection = shelf_read_file(path.string, error);
    else
        return puzzle_load(game, arguments, error);
    return collection && collections_open(game, collection, 0, error);
}

bool collections_keep(Game *game, Error *error)
{
    Path path;
    if (!library_volume(&game->library, NULL))
        return error_input(error, _("No collection has been opened that is not kept already."));
    bool is_chosen = game->library.chosen.collection == OPENED_ID;
    if (!shelf_keep(game, &path, error))
        return false;
    const Volume *kept = library_volume(&game->library, path_base(path.string));
    if (is_chosen && kept && kept->collection)
        game->library.chosen.collection = kept->collection->id;
    /* TRANSLATORS: %s is a file's name. */
    game_say(game, TONE_GOOD, _("Kept in the list of levels, as %s"),
             path_shortened(path.string).string);
    return true;
}

/* clang-format off */
const Command COLLECTION_COMMANDS[] = {
    {"load", "STATE [MOVES]|FILE", N_("play any start, or a collection of levels"), command_load,
     .flags = COMMAND_KEEPS_BLANKS | COMMAND_TAKES_FILE},
    {0},
};
/* clang-format on */
