/* Saving the draft among the player's own levels. */
#include "commands/questions.h"
#include "saves/shelf.h"
#include "util/paths.h"
#include "views/editor/editor.h"
#include "views/levels/mine.h"

static const Level *own_level_named(const Game *game, const char *name)
{
    const Collection *mine = library_mine(&game->library);
    return mine ? collection_named(mine, name) : NULL;
}

static void tell_saved(Game *game, bool has_replaced)
{
    bool has_no_win = draft_of(game)->par == DISTANCE_NO_WIN;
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
    if (!editor_start(game, &level.start, error) ||
        !mine_change(game, old ? rewrite_replacing(old, &level) : rewrite_adding(&level), error))
        return false;
    draft_tie(draft_of(game), own_level_named(game, name));
    tell_saved(game, old != NULL);
    return true;
}

bool editor_save(Game *game, Span arguments, Error *error)
{
    Position start;
    if (!editor_start(game, &start, error))
        return false;
    shelf_read(game, &(Error){0});
    if (arguments.length == 0 && !game->front.plain) {
        game->pending.request = REQUEST_PROMPT;
        game->pending.prompt_text =
            phrase_of("save %s", draft_name(draft_of(game), library_mine(&game->library)));
        return true;
    }
    if (!command_read_name(arguments, &game->question.name, error))
        return false;
    const Level *old = own_level_named(game, game->question.name.string);
    if (!old || draft_is_of(draft_of(game), old) || box_equal(&start, &old->start))
        return save(game, error);
    question_ask(game, save,
                 phrase_of(_("You have another level called %s. Replace it?"), old->name).string);
    return true;
}
