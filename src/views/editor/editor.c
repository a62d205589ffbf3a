#include "views/editor/editor.h"

#include "box/faults.h"
#include "views/editor/words.h"

bool playable_draft(const Game *game, Position *start, Error *error)
{
    const Position *draft = draft_position(&game->editor.draft);
    Fault fault = fault_first(draft);
    if (fault != FAULT_COUNT)
        /* TRANSLATORS: %s says what is wrong with the draft. */
        return error_input(error, _("This cannot be played yet: %s."),
                           words_fault(draft, fault).string);
    *start = box_centred(*draft);
    return true;
}
