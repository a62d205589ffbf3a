#include "views/levels/collections.h"

#include <unistd.h>

#include "box/parse.h"
#include "commands/keep.h"
#include "commands/questions.h"
#include "saves/shelf.h"
#include "util/paths.h"
#include "util/text.h"
#include "views/box/puzzles.h"
#include "views/fireballs/edits.h"
#include "views/levels/order.h"
#include "words/levels.h"

bool collections_open(Game *game, Collection *collection, int number, Error *error)
{
    Error fault;
    bool has_fault = collection_has_fault(collection, &fault);
    int left_out = collection_last_number(collection) - collection->count;
    const Collection *opened = shelf_open(game, collection);
    game->library.last_opened = opened->id;
    const Level *level =
        number ? collection_numbered(opened, number) : levels_first_unbeaten(game, opened);
    if (!level)
        /* TRANSLATORS: %s is a collection's title. */
        return error_input(error, _("%s has no level %d"), opened->title.string, number);
    puzzle_open_level(game, level);
    game_add(game, TONE_PLAIN, words_opened(game, opened).string);
    if (left_out > 0)
        error_at(&fault, BY_COUNT(left_out, "%d puzzle is left out", "%d puzzles are left out"),
                 left_out);
    if (has_fault)
        game_warn(game, fault.text);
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
           (access(path, F_OK) == 0 || (!box_is_in(typed) && strpbrk(path, "./")));
}

bool command_load(Game *game, Span arguments, Error *error)
{
    Path path;
    Collection *collection;
    /* The title is saved, and names the file that `keep` writes, so it is not translated. */
    if (span_has(arguments, '\n') && collection_resembles(arguments))
        collection = collection_read(arguments, TITLE_OF_A_PASTE, false, error);
    else if (!path_typed(arguments, &path, error) || !collections_is_a_file(arguments, path.string))
        return game->display.focus == PANEL_FIREBALLS && !box_is_in(arguments)
                   ? error_input(error,
                                 _("There is no file '%s'. For a grid of yours, use scenario."),
                                 text_excerpt(arguments).string)
                   : puzzle_load(game, arguments, error);
    else if (!(collection = shelf_read_file(path.string, error)) &&
             fireballs_is_in_file(path.string))
        return command_fireballs(game, arguments, error);
    return collection && collections_open(game, collection, 0, error);
}

/* The collection that is chosen or being played, if it is not kept; or else any that is not. */
static const Volume *volume_to_keep(const Game *game)
{
    const Library *library = &game->library;
    const Level *level = game_level_in_hand(game);
    const Volume *volume = level ? library_volume_of(library, level_collection(level)) : NULL;
    if (volume && volume->kind == VOLUME_OPENED)
        return volume;
    volume = NULL;
    for (size_t i = 0; i < library->count; i++) {
        if (library->volumes[i].kind == VOLUME_OPENED && library->volumes[i].collection &&
            (!volume || library->volumes[i].collection->id == library->last_opened))
            volume = &library->volumes[i];
    }
    return volume;
}

/* The change from one collection's text to another's. Either may be NULL, for no file. */
static Change change_of_file(const Collection *before, const Collection *after)
{
    Change change = {.is_whole_file = true};
    if (before)
        buffer_add(&change.rewrite.before.lines, buffer_span(&before->text));
    if (after)
        buffer_add(&change.rewrite.after.lines, buffer_span(&after->text));
    return change;
}

/* Writes the collection as `question.file`, and removes the copy that it had among the saves. */
static bool keep(Game *game, Error *error)
{
    Library *library = &game->library;
    const char *path = game->question.file.string;
    const Volume *opened = volume_to_keep(game);
    const Volume *old = library_volume(library, path);
    if (!opened)
        return error_input(error, _("No collection has been opened that is not kept already."));
    Path copy;
    snprintf(copy.string, PATH_SIZE, "%s", opened->path);
    bool is_chosen = library->chosen.collection == opened->collection->id;
    bool is_won = game->play.collection_won == opened->collection->id;
    Change removal = change_of_file(opened->collection, NULL);
    removal.goes_with_last = true;
    if (!shelf_change(game, path, change_of_file(old ? old->collection : NULL, opened->collection),
                      error)) {
        rewrite_free(&removal.rewrite);
        return false;
    }
    if (library_volume(library, copy.string) && !library_volume(library, copy.string)->stamp) {
        library_drop(library, library_volume(library, copy.string));
        rewrite_free(&removal.rewrite);
    } else {
        shelf_change(game, copy.string, removal, &(Error){0}); /* or it is only listed twice */
    }
    const Volume *kept = library_volume(library, path);
    if (is_chosen && kept && kept->collection)
        library->chosen.collection = kept->collection->id;
    if (is_won && kept && kept->collection)
        game->play.collection_won = kept->collection->id;
    /* TRANSLATORS: %s is a file's name. */
    game_say(game, TONE_GOOD, _("Kept in the list of levels, as %s"), path_shortened(path).string);
    return true;
}

static bool keep_collection(Game *game, Error *error)
{
    shelf_read(game, &(Error){0});
    const Volume *opened = volume_to_keep(game);
    if (!opened)
        return keep(game, error);
    const Volume *old = shelf_earlier_version(&game->library, opened->collection, VOLUME_KEPT);
    if (!old)
        return shelf_free_path(opened->collection->title.string, &game->question.file, error) &&
               keep(game, error);
    snprintf(game->question.file.string, PATH_SIZE, "%s", old->path);
    question_ask(game, keep,
                 phrase_of(BY_COUNT(old->collection->count,
                                    "You have kept %s before, with %d level. Replace it?",
                                    "You have kept %s before, with %d levels. Replace it?"),
                           words_collection(old->collection).string, old->collection->count)
                     .string);
    return true;
}

bool collections_remove(Game *game, const Volume *volume, Error *error)
{
    Phrase title = words_collection(volume->collection);
    if (!shelf_change(game, volume->path, change_of_file(volume->collection, NULL), error))
        return false;
    command_say(game, game_context(game),
                _("Removed the collection %s. {mine undo} brings it back."), title.string);
    return true;
}

static const Choice KEPT[] = {{"levels", true}, {0}};

static bool command_keep(Game *game, Span arguments, Error *error)
{
    if (arguments.length == 0)
        return keep_settings(game, error);
    return command_choose(arguments, KEPT, &(int){0}, error) && keep_collection(game, error);
}

/* clang-format off */
const Command COLLECTION_COMMANDS[] = {
    {"load", "STATE [MOVES]|FILE", N_("play a start, or a file of levels or fireballs"), command_load,
     .flags = COMMAND_KEEPS_BLANKS | COMMAND_TAKES_FILE},
    {"keep", "[levels]", N_("keep your settings and keys; or the open collection"), command_keep,
     .choices = KEPT,
     .keys = {{CONTEXT_BOX, "K 6", {"keep levels"},
               .help = N_("keep the collection that you have opened")},
              {CONTEXT_LEVELS, "K 6", {"keep levels"},
               .help = N_("keep the collection that you have opened")}}},
    {0},
};
/* clang-format on */
