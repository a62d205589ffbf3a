#include "views/editor/editor.h"

#include <stdlib.h>

#include "box/faults.h"
#include "box/signs.h"
#include "views/editor/words.h"

bool editor_start(const Game *game, Position *start, Error *error)
{
    const Position *draft = draft_position(draft_of(game));
    Fault fault = fault_first(draft);
    if (fault != FAULT_COUNT)
        /* TRANSLATORS: %s says what is wrong with the draft. */
        return error_input(error, _("This cannot be played yet: %s."),
                           words_fault(draft, fault).string);
    *start = box_centred(*draft);
    return true;
}

bool editor_check_open(Game *game, Error *error)
{
    return game_is_open(game, &EDITOR_VIEW) ||
           error_input(error, _("That is for the editor, which edit opens."));
}

bool editor_is_unsaved(const Game *game)
{
    const Draft *draft = draft_of(game);
    const Collection *mine = library_mine(&game->library);
    if (!game_is_open(game, &EDITOR_VIEW) || draft->borrowed[draft->ring.index] ||
        !draft_position(draft)->box.cells)
        return false;
    Position start = box_centred(*draft_position(draft));
    return !(mine && collection_with_start(mine, &start));
}

/* One place in the ring is left for the start of the puzzle that the editor is opened on. */
bool editor_restore(Game *game, Records *records, Error *error UNUSED)
{
    const Field **drafts = records_list(records, NULL, "draft");
    size_t count = 0;
    while (drafts[count])
        count++;
    for (size_t i = 0; i < count; i++) {
        Position position;
        if (count - i >= RING_SIZE)
            records_erase(records, drafts[i]);
        else if (box_from_grid(span_of(drafts[i]->id), &position))
            draft_change(draft_of(game), position);
    }
    free(drafts);
    editor_of(game)->noted = *draft_position(draft_of(game));
    return true;
}

void editor_note(Game *game, Records *records)
{
    Editor *editor = editor_of(game);
    const Position *position = draft_position(&editor->draft);
    if (!box_equal(&editor->noted, position) && !editor->draft.borrowed[editor->draft.ring.index])
        records_set(records, box_grid(position).string, "draft", 0, span_of("yes"));
    editor->noted = *position;
}

bool editor_is_valid(const Field *field)
{
    Position draft;
    return !strcmp(field->name, "draft") && box_from_grid(span_of(field->id), &draft) &&
           !fault_squares(&draft, FAULT_SECOND_STOT);
}
