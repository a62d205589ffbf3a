#include "commands/box/unsaved.h"

#include "box/faults.h"
#include "words/keys.h"

static Position in_front(const Game *game)
{
    const Position *draft = draft_position(&game->editor.draft);
    if (!game->editor.open)
        return game_puzzle(game)->start;
    return draft->box.cells ? box_centred(*draft) : (Position){0};
}

Unsaved unsaved_in_front(const Game *game)
{
    const Draft *draft = &game->editor.draft;
    const Collection *mine = library_mine(&game->library);
    if (game->play.history.count == 0)
        return (Unsaved){0};
    const Puzzle *puzzle = game_puzzle(game);
    bool is_own = !puzzle->level.number && !puzzle->date && !puzzle->generated;
    Position start = in_front(game);
    if ((game->editor.open
             ? draft->borrowed[draft->ring.index] && !(is_own && box_equal(&start, &puzzle->start))
             : !is_own) ||
        !start.box.cells || (mine && collection_with_start(mine, &start)))
        return (Unsaved){0};
    return (Unsaved){start, game->editor.open, game->play.history.index};
}

/* Undo says for itself that redo returns. */
void unsaved_tell_if_left(Game *game, const Unsaved *before)
{
    if (!before->start.box.cells || game->front.plain || game->editor.open)
        return;
    Position now = in_front(game);
    bool is_same = box_equal(&now, &before->start);
    /* The editor's key for `save` does something else here, so it is no offer. */
    const char *save = bindings_key(&game->bindings, CONTEXT_EDITOR, "save", 0);
    Phrase words = {{0}};
    if (before->is_draft && is_same)
        /* TRANSLATORS: %s is a key's name. */
        words = words_keyed(game, CONTEXT_BOX, _("To save it, press {edit} and then %s."),
                            save ? save : ":save");
    else if (before->is_draft)
        words =
            words_name_keys(game, CONTEXT_BOX,
                            _("Your draft is not saved. {edit} and then {undo} brings it back."));
    else if (!is_same && game->play.history.index > before->entry)
        words = words_name_keys(game, CONTEXT_BOX,
                                _("The puzzle before is not saved. {undo} goes back to it."));
    game_add(game, TONE_PLAIN, words.string);
}
