/* The player's own collection. Each change rewrites its file, and can be undone. */

#include "commands/questions.h"
#include "saves/shelf.h"
#include "util/paths.h"
#include "util/text.h"
#include "views/editor/editor.h"
#include "views/levels/collections.h"

enum { LONGEST_NAME = 80 };

static bool change_mine(Game *game, Rewrite rewrite, Error *error)
{
    Path path;
    if (shelf_path(LIBRARY_MINE, &path, error))
        return shelf_change(game, path.string, (Change){.rewrite = rewrite}, error);
    rewrite_free(&rewrite);
    return false;
}

static const Level *own_level_named(const Game *game, const char *name)
{
    const Collection *mine = library_mine(&game->library);
    return mine ? collection_named(mine, name) : NULL;
}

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

static bool read_name(Span typed, Phrase *name, Error *error)
{
    typed = text_unquote(typed);
    if (typed.length == 0)
        return error_input(error, _("the level's name is missing"));
    if (typed.length > LONGEST_NAME)
        return error_input(error,
                           BY_COUNT(LONGEST_NAME, "a name is at most %d byte long",
                                    "a name is at most %d bytes long"),
                           LONGEST_NAME);
    text_copy_safely(name->string, sizeof name->string, typed);
    return span_is(typed, name->string) ||
           error_input(error, _("a name is one line, without control characters"));
}

static void tell_saved(Game *game, bool has_replaced)
{
    bool has_no_win = game->editor.draft.par == DISTANCE_NO_WIN;
    game_say(game, has_no_win ? TONE_BAD : TONE_GOOD,
             /* TRANSLATORS: a level's name, and a file's. A remark in brackets may follow. */
             has_replaced ? _("Replaced %s in %s") : _("Saved %s in %s"),
             game->question.name.string,
             path_shortened(game->library.changes[game->library.changes_made - 1].path).string);
    if (has_no_win)
        game_add(game, TONE_BAD, _("(but it has no win)."));
    else if (has_replaced)
        game_add(game, TONE_GOOD,
                 words_name_keys(game, CONTEXT_EDITOR, _("({mine undo} takes that back).")).string);
}

/* Saves the draft under `question.name`. */
static bool save(Game *game, Error *error)
{
    const char *name = game->question.name.string;
    const Level *old = own_level_named(game, name);
    FilePart level = old ? *old->part : (FilePart){PART_LEVEL, .name = span_of(name)};
    if (!playable_draft(game, &level.start, error) ||
        !change_mine(game, old ? rewrite_replacing(old, &level) : rewrite_adding(&level), error))
        return false;
    choose_latest(game);
    draft_tie(&game->editor.draft, own_level_named(game, name));
    tell_saved(game, old != NULL);
    return true;
}

static bool command_save(Game *game, Span arguments, Error *error)
{
    Position start;
    if (!playable_draft(game, &start, error))
        return false;
    shelf_read(game, &(Error){0});
    if (arguments.length == 0 && !game->front.plain) {
        game->pending.request = REQUEST_PROMPT;
        game->pending.prompt_text =
            phrase_of("save %s", draft_name(&game->editor.draft, library_mine(&game->library)));
        return true;
    }
    if (!read_name(arguments, &game->question.name, error))
        return false;
    const Level *old = own_level_named(game, game->question.name.string);
    if (!old || draft_is_of(&game->editor.draft, old) || box_equal(&start, &old->start))
        return save(game, error);
    question_ask(game, save,
                 phrase_of(_("You have another level called %s. Replace it?"), old->name).string);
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
    if (change == RENAME && !read_name(typed, name, error))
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
        !change_mine(game, rewrite, error))
        return false;
    choose_latest(game);
    command_say(game, game_context(game), _(NEWS[change]), name.string);
    return true;
}

/* clang-format off */
const Command MINE_COMMANDS[] = {
    {"save", "[NAME]", N_("add the draft to your levels, or replace one"), command_save,
     COMMAND_NEEDS_EDITOR,
     .keys = {{CONTEXT_EDITOR, "S", .help = N_("save the draft among your levels, under a name")}}},
    {"mine", "CHANGE", N_("rename NAME, earlier, later, remove, undo or redo"), command_mine,
     .choices = CHANGES,
     .keys = {{CONTEXT_LEVELS, "N", {"prompt mine rename"},
               .help = N_("rename a level of your own")},
              {CONTEXT_LEVELS, "< >", {"mine earlier", "mine later"}, .help = N_("move it")},
              {CONTEXT_LEVELS, "x Delete", {"mine remove"}, .help = N_("remove it, or a collection that you have kept")},
              {CONTEXT_LEVELS, "u r", {"mine undo", "mine redo"},
               .help = N_("undo or redo a change to your levels")}}},
    {0},
};
/* clang-format on */
