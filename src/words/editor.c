#include "words/editor.h"

#include "box/signs.h"

Phrase words_fault(const Position *draft, Fault fault)
{
    /* The text for one square, and for several. Its arguments: the first square, how many more. */
    static const char *const FAULTS[FAULT_COUNT][2] = {
        [FAULT_NO_CELL] = {NULL, "it has no cell"},
        [FAULT_SECOND_STOT] = {"%s is a second stot", "%s and %d more are spare stots"},
        [FAULT_NO_HOLE] = {NULL, "it has no hole"},
        [FAULT_CELL_APART] = {"%s is cut off from the rest", "%s and %d more are cut off"},
        [FAULT_HOLE_APART] = {"the hole at %s touches no cell",
                              "the hole at %s and %d more touch no cell"},
        [FAULT_HOLE_SHARED] = {"the hole at %s touches several cells",
                               "the hole at %s and %d more touch several"},
        [FAULT_TURNED_ORIGINAL] = {"it is the original box, turned", NULL},
        [FAULT_LOOSE] = {"%s would fall", "%s and %d more would fall"},
    };
    Cells squares = fault_squares(draft, fault);
    int more = cells_count(squares) - 1;
    return phrase_of(FAULTS[fault][more > 0], square_name(cells_first(squares)).string, more);
}

void words_draft_faults(const Position *draft, Buffer *lines)
{
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        if (fault_squares(draft, fault))
            buffer_format(lines, "%s\n", words_fault(draft, fault).string);
    }
}
