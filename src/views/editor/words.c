#include "views/editor/words.h"

#include "box/signs.h"

/* The text of a fault that is in `more` squares beside the first; NULL if it names no square. */
static const char *fault_of_several(Fault fault, int more)
{
    switch (fault) {
    case FAULT_SECOND_STOT:
        /* TRANSLATORS: in these faults of a draft, %s is a square, such as c3. */
        return BY_COUNT(more, "%s and %d more are spare stots", "%s and %d more are spare stots");
    case FAULT_HALVES:
        return BY_COUNT(more, "%s and %d more are spare halves", "%s and %d more are spare halves");
    case FAULT_CELL_APART:
        return BY_COUNT(more, "%s and %d more are cut off", "%s and %d more are cut off");
    case FAULT_HOLE_APART:
        return BY_COUNT(more, "the hole at %s and %d more touch no cell",
                        "the hole at %s and %d more touch no cell");
    case FAULT_HOLE_SHARED:
        return BY_COUNT(more, "the hole at %s and %d more touch several",
                        "the hole at %s and %d more touch several");
    case FAULT_LOOSE:
        return BY_COUNT(more, "%s and %d more would fall", "%s and %d more would fall");
    default:
        return NULL;
    }
}

Phrase words_fault(const Position *draft, Fault fault)
{
    static const char *const FAULTS[FAULT_COUNT] = {
        [FAULT_NO_CELL] = N_("it has no cell"),
        [FAULT_SECOND_STOT] = N_("%s is a second stot"),
        [FAULT_HALVES] = N_("%s needs its other half beside it"),
        [FAULT_NO_HOLE] = N_("it has no hole"),
        [FAULT_CELL_APART] = N_("%s is cut off from the rest"),
        [FAULT_HOLE_APART] = N_("the hole at %s touches no cell"),
        [FAULT_HOLE_SHARED] = N_("the hole at %s touches several cells"),
        [FAULT_TURNED_ORIGINAL] = N_("it is the original box, turned"),
        [FAULT_LOOSE] = N_("%s would fall"),
    };
    Cells squares = fault_squares(draft, fault);
    int more = cells_count(squares) - 1;
    const char *several = more > 0 ? fault_of_several(fault, more) : NULL;
    return phrase_of(several ? several : _(FAULTS[fault]), square_name(cells_first(squares)).string,
                     more);
}

void words_draft_faults(const Position *draft, Buffer *lines)
{
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        if (fault_squares(draft, fault))
            buffer_format(lines, "%s\n", words_fault(draft, fault).string);
    }
}

static Phrase luck_in_words(uint32_t luck)
{
    int hundredths = luck_hundredths(luck);
    /* TRANSLATORS: in these four, %s is a percentage. */
    return phrase_of(luck >= LUCK_PERCENT(50)   ? _("it wins itself (luck %s)")
                     : luck >= LUCK_PERCENT(12) ? _("luck often wins it (luck %s)")
                     : luck >= LUCK_PERCENT(3)  ? _("it takes thought (luck %s)")
                                                : _("it takes real thought (luck %s)"),
                     phrase_of("%d.%02d%%", hundredths / 100, hundredths % 100).string);
}

static Phrase idle_pieces(const Draft *draft)
{
    Phrase list = {{0}};
    for (Cells rest = draft->rating.idle; rest;
         rest &= ~box_whole_piece(&draft->rated, cells_first(rest))) {
        Cells square = cells_first(rest);
        /* TRANSLATORS: a piece's sign and its square, as in "x at c3". */
        Phrase piece =
            phrase_of(_("%c at %s"), box_sign(&draft->rated, square), square_name(square).string);
        /* TRANSLATORS: adds a piece to a list of them. */
        list = *list.string ? phrase_of(_("%s, or %s"), list.string, piece.string) : piece;
    }
    /* TRANSLATORS: %s lists pieces, any one of which could be taken away. */
    return phrase_of(*list.string ? _("same par without %s") : _("every piece matters"),
                     list.string);
}

void words_rating(const Draft *draft, const char *between, Buffer *text)
{
    const Rating *rating = &draft->rating;
    if (!draft->is_rated || rating->par == DISTANCE_UNKNOWN || rating->par == DISTANCE_NO_WIN) {
        buffer_add(text, span_of(!draft->is_rated                 ? _("rating it")
                                 : rating->par == DISTANCE_NO_WIN ? _("it has no win")
                                                                  : _("too large to rate")));
        return;
    }
    Phrase wins = phrase_of(BY_COUNT(rating->wins, "%llu shortest win", "%llu shortest wins"),
                            (unsigned long long)rating->wins);
    buffer_format(text, "%s%s%s%s%s", luck_in_words(rating->luck).string, between, wins.string,
                  between, idle_pieces(draft).string);
}
