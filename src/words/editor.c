#include "words/editor.h"

#include <inttypes.h>

#include "box/signs.h"

Phrase words_fault(const Position *draft, Fault fault)
{
    /* The text for one square, and for several. Its arguments: the first square, how many more. */
    static const char *const FAULTS[FAULT_COUNT][2] = {
        [FAULT_NO_CELL] = {NULL, "it has no cell"},
        [FAULT_SECOND_STOT] = {"%s is a second stot", "%s and %d more are spare stots"},
        [FAULT_LONG_SHMOBLE] = {"%s needs a second 8 beside it", "%s and %d more are spare 8s"},
        [FAULT_LOG] = {"%s needs a second = beside it", "%s and %d more are spare =s"},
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

static const char *luck_in_words(uint32_t luck)
{
    return luck >= LUCK_PERCENT(50)   ? "it wins itself"
           : luck >= LUCK_PERCENT(12) ? "luck often wins it"
           : luck >= LUCK_PERCENT(3)  ? "it takes thought"
                                      : "it takes real thought";
}

void words_rating(const Draft *draft, const char *between, Buffer *text)
{
    const Rating *rating = &draft->rating;
    if (!draft->is_rated || rating->par == DISTANCE_UNKNOWN || rating->par == DISTANCE_NO_WIN) {
        buffer_add(text, span_of(!draft->is_rated                 ? "rating it"
                                 : rating->par == DISTANCE_NO_WIN ? "it has no win"
                                                                  : "too large to rate"));
        return;
    }
    int luck = luck_hundredths(rating->luck);
    buffer_format(text, "%s (luck %d.%02d%%)%s", luck_in_words(rating->luck), luck / 100,
                  luck % 100, between);
    buffer_format(
        text, BY_COUNT(rating->wins, "%" PRIu64 " shortest win%s", "%" PRIu64 " shortest wins%s"),
        rating->wins, between);
    buffer_add(text, span_of(rating->idle ? "same par without" : "every piece matters"));
    for (Cells rest = rating->idle; rest;
         rest &= ~box_whole_piece(&draft->rated, cells_first(rest)))
        buffer_format(text, rest == rating->idle ? " %c at %s" : ", or %c at %s",
                      box_sign(&draft->rated, cells_first(rest)),
                      square_name(cells_first(rest)).string);
}
