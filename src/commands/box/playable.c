#include "commands/box/playable.h"

#include "box/faults.h"
#include "words/editor.h"

bool playable_draft(const Game *game, Position *start, Error *error)
{
    const Position *draft = draft_position(&game->editor.draft);
    Fault fault = fault_first(draft);
    if (fault != FAULT_COUNT)
        return error_input(error, "This cannot be played yet: %s.",
                           words_fault(draft, fault).string);
    *start = box_centred(*draft);
    return true;
}
