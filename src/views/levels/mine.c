#include "views/levels/mine.h"

#include "commands/questions.h"
#include "saves/shelf.h"
#include "util/paths.h"
#include "util/text.h"
#include "views/levels/collections.h"

/* The list of levels will open at the level that a change has put in. */
static void choose_changed(Game *game, const Change *change, const Placed *placed)
{
    const Volume *volume = library_volume(&game->library, change->path);
    const Collection *collection = volume ? volume->collection : NULL;
    if (!collection)
        return;
    const Level *level = rewrite_find(collection, placed);
    game->library.chosen.collection = collection->id;
    game->library.chosen.number = level ? level->number : game->library.chosen.number;
}

static void choose_latest(Game *game)
{
    const Change *change = &game->library.changes[game->library.changes_made - 1];
    choose_changed(game, change, &change->rewrite.after);
}

bool mine_change(Game *game, Rewrite rewrite, Error *error)
{
    Path path;
    if (!shelf_path(LIBRARY_MINE, &path, error)) {
        rewrite_free(&rewrite);
        return false;
    }
    if (!shelf_change(game, path.string, (Change){.rewrite = rewrite}, error))
        return false;
    choose_latest(game);
    return true;
}

enum { RENAME, EARLIER, LATER, REMOVE, UNDO, REDO };

static const Choice CHANGES[] = {{"rename", RENAME},
                                 {"earlier", EARLIER},
                                 {"later", LATER},
                                 {"remove", REMOVE},
                                 {"undo", UNDO},
                                 {"redo", REDO},
                                 {0}};

static bool undo(Game *game, Error *error)
{
    if (game->library.changes_made == 0)
        return command_refuse_undo(error);
    if (!shelf_undo(game, error))
        return false;
    const Change *change = &game->library.changes[game->library.changes_made];
    choose_changed(game, change, &change->rewrite.before);
    game_say(game, TONE_PLAIN, _("Your levels are as they were."));
    return true;
}

static bool redo(Game *game, Error *error)
{
    if (game->library.changes_made == game->library.change_count)
        return command_refuse_redo(error);
    if (!shelf_redo(game, error))
        return false;
    choose_latest(game);
    game_say(game, TONE_PLAIN, _("That is done again."));
    return true;
}

/* `name` is the level's, and becomes the one that is typed. */
static bool plan(const Level *level, int change, Span typed, Phrase *name, Rewrite *rewrite,
                 Error *error)
{
    if (change == EARLIER || change == LATER)
        return rewrite_moving(level, change == LATER, rewrite) ||
               error_input(error, change == EARLIER ? _("It is the first already.")
                                                    : _("It is the last already."));
    if (change == RENAME && !command_read_name(typed, name, error))
        return false;
    const Level *namesake = collection_named(level_collection(level), name->string);
    if (change == RENAME && namesake && namesake != level)
        return error_input(error, _("You have a level of that name already."));
    FilePart renamed = *level->part;
    renamed.name = span_of(name->string);
    *rewrite = rewrite_replacing(level, change == RENAME ? &renamed : NULL);
    return true;
}

static bool command_mine(Game *game, Span arguments, Error *error)
{
    static const char *const NEWS[] = {
        N_("Renamed it %s. {mine undo} undoes that."), N_("Moved %s. {mine undo} undoes that."),
        N_("Moved %s. {mine undo} undoes that."), N_("Removed %s. {mine undo} brings it back.")};
    int change;
    if (!command_choose(text_take_word(&arguments), CHANGES, &change, error))
        return false;
    if (change != RENAME && arguments.length > 0)
        return error_input(error, _("'%s' follows the change"), text_excerpt(arguments).string);
    if (change >= UNDO)
        return (change == UNDO ? undo : redo)(game, error);
    const Level *level = game_level_in_hand(game);
    const Volume *volume =
        level ? library_volume_of(&game->library, level_collection(level)) : NULL;
    if (volume && volume->kind != VOLUME_MINE && change == REMOVE)
        return collections_remove(game, volume, error);
    if (!volume || volume->kind != VOLUME_MINE)
        return error_input(error,
                           _("That is for a level that you have saved. Choose one in the list."));
    Phrase name = level_name(level);
    Rewrite rewrite;
    game->library.chosen = library_id_of(level);
    if (!plan(level, change, arguments, &name, &rewrite, error) ||
        !mine_change(game, rewrite, error))
        return false;
    command_say(game, game_context(game), _(NEWS[change]), name.string);
    return true;
}

/* clang-format off */
const Command MINE_COMMANDS[] = {
    {"mine", "CHANGE", N_("rename NAME, earlier, later, remove, undo or redo"), command_mine,
     .choices = CHANGES,
     .keys = {{CONTEXT_LEVELS, "N 7", {"prompt mine rename"},
               .help = N_("rename a level of your own")},
              {CONTEXT_LEVELS, "< >", {"mine earlier", "mine later"}, .help = N_("move it")},
              {CONTEXT_LEVELS, "x Delete", {"mine remove"}, .help = N_("remove it, or a collection that you have kept")},
              {CONTEXT_LEVELS, "u r", {"mine undo", "mine redo"},
               .help = N_("undo or redo a change to your levels")}}},
    {0},
};
/* clang-format on */
