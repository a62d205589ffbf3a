#include "views/levels/mine.h"

#include "commands/questions.h"
#include "saves/shelf.h"
#include "util/paths.h"
#include "util/text.h"
#include "views/levels/collections.h"
#include "views/levels/order.h"
#include "views/levels/texts.h"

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

/* The first few are the kinds of text. */
enum { RENAME = TEXT_KINDS, EARLIER, LATER, REMOVE, UNDO, REDO, LIST };

static const Choice CHANGES[] = {{"title", TEXT_TITLE},
                                 {"author", TEXT_AUTHOR},
                                 {"chapter", TEXT_CHAPTER},
                                 {"lesson", TEXT_LESSON},
                                 {"idea", TEXT_IDEA},
                                 {"rename", RENAME},
                                 {"earlier", EARLIER},
                                 {"later", LATER},
                                 {"remove", REMOVE},
                                 {"undo", UNDO},
                                 {"redo", REDO},
                                 {"list", LIST},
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

/* The player's level that is in hand, or else their last; NULL if they have none. */
static const Level *any_own_level(const Game *game)
{
    const Collection *mine = library_mine(&game->library);
    const Level *level = game_level_in_hand(game);
    return !mine                                      ? NULL
           : level && level_collection(level) == mine ? level
                                                      : &mine->levels[mine->count - 1];
}

static bool refuse_without_levels(Error *error)
{
    return error_input(error, _("You have no levels yet. Make one in the editor, and save it."));
}

static bool list(Game *game, Error *error)
{
    shelf_read(game, &(Error){0});
    const Level *level = any_own_level(game);
    if (!level)
        return refuse_without_levels(error);
    game->library.chosen = library_id_of(level);
    levels_open_list(game);
    return true;
}

/* A key brings the text to the prompt, to be changed there. */
static bool set_text(Game *game, const Level *level, TextKind kind, Span text, Error *error)
{
    if (text.length == 0 && game->front.is_from_a_key) {
        game->pending.request = REQUEST_PROMPT;
        game->pending.prompt_text = phrase_of("mine %s %s", CHANGES[kind].word,
                                              phrase_of_span(texts_present(level, kind)).string);
        return true;
    }
    Phrase news = texts_news(level, kind, text);
    Rewrite rewrite;
    if (!texts_plan(level, kind, text, &rewrite, error) || !mine_change(game, rewrite, error))
        return false;
    game_tell(game, TONE_PLAIN, news);
    game_add(game, TONE_PLAIN,
             words_name_keys(game, game_context(game), _("{mine undo} undoes that.")).string);
    return true;
}

static bool change_level(Game *game, const Level *level, int change, Span typed, Error *error)
{
    static const char *const NEWS[] = {
        N_("Renamed it %s. {mine undo} undoes that."), N_("Moved %s. {mine undo} undoes that."),
        N_("Moved %s. {mine undo} undoes that."), N_("Removed %s. {mine undo} brings it back.")};
    Phrase name = level_name(level);
    Rewrite rewrite;
    if (!plan(level, change, typed, &name, &rewrite, error) || !mine_change(game, rewrite, error))
        return false;
    command_say(game, game_context(game), _(NEWS[change - RENAME]), name.string);
    return true;
}

static bool command_mine(Game *game, Span arguments, Error *error)
{
    int change;
    if (!command_choose(text_take_word(&arguments), CHANGES, &change, error))
        return false;
    if (change > RENAME && arguments.length > 0)
        return error_input(error, _("'%s' follows the change"), text_excerpt(arguments).string);
    if (change >= UNDO)
        return (change == UNDO ? undo : change == REDO ? redo : list)(game, error);
    if (change <= TEXT_AUTHOR) {
        shelf_read(game, &(Error){0});
        return any_own_level(game)
                   ? set_text(game, any_own_level(game), (TextKind)change, arguments, error)
                   : refuse_without_levels(error);
    }
    const Level *level = game_level_in_hand(game);
    const Volume *volume =
        level ? library_volume_of(&game->library, level_collection(level)) : NULL;
    if (volume && volume->kind != VOLUME_MINE && change == REMOVE)
        return collections_remove(game, volume, error);
    if (!volume || volume->kind != VOLUME_MINE)
        return error_input(error,
                           _("That is for a level that you have saved. Choose one in the list."));
    game->library.chosen = library_id_of(level);
    return change < TEXT_KINDS ? set_text(game, level, (TextKind)change, arguments, error)
                               : change_level(game, level, change, arguments, error);
}

static void complete_mine(const Game *game UNUSED, Span before, Buffer *words)
{
    if (before.length == 0)
        command_offer(CHANGES, words);
}

/* clang-format off */
const Command MINE_COMMANDS[] = {
    {"mine", "CHANGE [TEXT]", N_("list, title, rename, move or remove your levels"), command_mine,
     .complete = complete_mine,
     .keys = {{CONTEXT_LEVELS, "N 7", {"prompt mine rename"},
               .help = N_("rename a level of your own")},
              {CONTEXT_LEVELS, "< >", {"mine earlier", "mine later"}, .help = N_("move a level of your own")},
              {CONTEXT_LEVELS, "x Delete", {"mine remove"}, .help = N_("remove your level, or a collection that you kept")},
              {CONTEXT_LEVELS, "u r", {"mine undo", "mine redo"},
               .help = N_("undo or redo a change to your levels")}}},
    {0},
};
/* clang-format on */
