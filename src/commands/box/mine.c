/* The player's own collection. Each change rewrites its file, and can be undone. */

#include "box/faults.h"
#include "commands/box/editor.h"
#include "commands/box/playable.h"
#include "levels/rewrite.h"
#include "saves/shelf.h"
#include "util/paths.h"
#include "util/text.h"

enum { LONGEST_NAME = 80 };

static bool add_revision(Revisions *revisions, Span text)
{
    size_t kept = revisions->count > 0 ? revisions->index + 1 : 0;
    Buffer *texts = array_reserve(revisions->texts, &revisions->capacity, kept + 1, sizeof *texts);
    if (!texts)
        return false;
    while (revisions->count > kept)
        buffer_free(&texts[--revisions->count]);
    revisions->texts = texts;
    revisions->index = revisions->count++;
    texts[kept] = (Buffer){0};
    buffer_add(&texts[kept], text);
    return !texts[kept].failed;
}

static bool is_as_written(const Revisions *revisions, const Buffer *text)
{
    return revisions->count > 0 &&
           span_equals(buffer_span(&revisions->texts[revisions->index]), buffer_span(text));
}

/* Writes a new text in place of the one that was read, and frees both. */
static bool commit(Game *game, Buffer *old, Buffer *text, Error *error)
{
    Revisions *revisions = &game->library.revisions;
    bool has_memory = !text->failed &&
                      (is_as_written(revisions, old) || add_revision(revisions, buffer_span(old)));
    bool ok =
        (has_memory || error_memory(error)) && shelf_write_mine(game, buffer_span(text), error);
    if (ok)
        add_revision(revisions, buffer_span(text));
    buffer_free(old);
    buffer_free(text);
    return ok;
}

static bool revise(Game *game, int by, Error *error)
{
    Revisions *revisions = &game->library.revisions;
    size_t index = revisions->index + (size_t)by;
    Buffer text = {0};
    if (index >= revisions->count)
        return by < 0 ? command_refuse_undo(error) : command_refuse_redo(error);
    bool ok =
        shelf_read_mine(game, &text, error) &&
        (is_as_written(revisions, &text) ||
         error_input(error,
                     _("Your file has been changed outside this game, so it is left as it is."))) &&
        shelf_write_mine(game, buffer_span(&revisions->texts[index]), error);
    buffer_free(&text);
    if (!ok)
        return false;
    revisions->index = index;
    if (library_mine(&game->library))
        game->library.chosen.collection = library_mine(&game->library)->id;
    game_say(game, TONE_PLAIN,
             by < 0 ? _("Your levels are as they were.") : _("That is done again."));
    return true;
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

/* The list of levels will open at the one that has been saved. */
static void tell_saved(Game *game, bool has_replaced, const char *path)
{
    const Collection *mine = library_mine(&game->library);
    const Level *saved = mine ? collection_named(mine, game->editor.name.string) : NULL;
    bool has_no_win = game->editor.draft.par == DISTANCE_NO_WIN;
    if (saved)
        game->library.chosen = library_id_of(saved);
    game_say(game, has_no_win ? TONE_BAD : TONE_GOOD,
             /* TRANSLATORS: a level's name, and a file's. A remark in brackets may follow. */
             has_replaced ? _("Replaced %s in %s") : _("Saved %s in %s"), game->editor.name.string,
             path);
    if (has_no_win)
        game_add(game, TONE_BAD, _("(but it has no win)."));
    else if (has_replaced)
        game_add(game, TONE_GOOD,
                 words_name_keys(game, CONTEXT_EDITOR, _("({mine undo} takes that back).")).string);
}

static bool command_save(Game *game, Span arguments, Error *error)
{
    Position start;
    Phrase name;
    Path path;
    if (!playable_draft(game, &start, error))
        return false;
    if (arguments.length == 0 && !game->front.plain) {
        game->pending.request = REQUEST_PROMPT;
        game->pending.prompt_text = phrase_of("save %s", game->editor.name.string);
        return true;
    }
    Buffer old = {0};
    Buffer text = {0};
    if (!read_name(arguments, &name, error) || !shelf_path(LIBRARY_MINE, &path, error) ||
        !shelf_read_mine(game, &old, error))
        return false;
    const Collection *mine = library_mine(&game->library);
    const Level *namesake = mine ? collection_named(mine, name.string) : NULL;
    if (!namesake && mine && mine->count + mine->bad_count == COLLECTION_MAX_LEVELS) {
        buffer_free(&old);
        return error_input(error,
                           BY_COUNT(COLLECTION_MAX_LEVELS,
                                    "Your file has reached the limit of %d level.",
                                    "Your file has reached the limit of %d levels."),
                           COLLECTION_MAX_LEVELS);
    }
    bool replaces = namesake != NULL;
    if (namesake)
        rewrite_changing(namesake, name.string, &start, &text);
    else
        rewrite_adding(buffer_span(&old), name.string, &start, &text);
    if (!commit(game, &old, &text, error))
        return false;
    game->editor.name = name;
    tell_saved(game, replaces, path_shortened(path.string).string);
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

/* Reads the file afresh, and finds in it the level that is chosen or being played. */
static const Level *find_own(Game *game, Buffer *old, Error *error)
{
    const Level *level = game_level_in_hand(game);
    if (!level || level_collection(level) != library_mine(&game->library)) {
        error_input(error, _("That is for a level that you have saved. Choose one in the list."));
        return NULL;
    }
    LevelId id = library_id_of(level);
    Position start = level->start;
    if (!shelf_read_mine(game, old, error))
        return NULL;
    level = library_level(&game->library, id, &start);
    if (level && level_collection(level) == library_mine(&game->library))
        return level;
    error_input(error, _("That level is no longer in your file."));
    return NULL;
}

static bool rewrite(Game *game, const Level *level, int change, Span name_typed, Buffer *text,
                    Error *error)
{
    const Collection *mine = level_collection(level);
    const Level *other =
        change == EARLIER ? (level > mine->levels ? level - 1 : NULL) : level_after(level);
    Phrase name;
    game->library.chosen = library_id_of(level);
    if (change == REMOVE) {
        rewrite_removing(level, text);
    } else if (change == RENAME) {
        if (!read_name(name_typed, &name, error))
            return false;
        if (collection_named(mine, name.string) && collection_named(mine, name.string) != level)
            return error_input(error, _("You have a level of that name already."));
        rewrite_changing(level, name.string, &level->start, text);
    } else if (other) {
        rewrite_swapping(change == EARLIER ? other : level, text);
        game->library.chosen = library_id_of(other);
    } else {
        return error_input(error, change == EARLIER ? _("It is the first already.")
                                                    : _("It is the last already."));
    }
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
        return revise(game, change == UNDO ? -1 : 1, error);
    Buffer old = {0};
    Buffer text = {0};
    const Level *level = find_own(game, &old, error);
    Phrase name = change == RENAME ? phrase_of_span(text_unquote(arguments))
                  : level          ? level_name(level)
                                   : (Phrase){{0}};
    if (!level || !rewrite(game, level, change, arguments, &text, error)) {
        buffer_free(&old);
        return false;
    }
    if (!commit(game, &old, &text, error))
        return false;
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
              {CONTEXT_LEVELS, "x Delete", {"mine remove"}, .help = N_("remove it")},
              {CONTEXT_LEVELS, "u r", {"mine undo", "mine redo"},
               .help = N_("undo or redo a change to your levels")}}},
    {0},
};
/* clang-format on */
