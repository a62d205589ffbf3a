#include "views/editor/words.h"

#include "box/signs.h"
#include "words/contacts.h"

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

static Phrase percentage(uint32_t luck)
{
    int hundredths = luck_hundredths(luck);
    return phrase_of("%d.%02d%%", hundredths / 100, hundredths % 100);
}

static Phrase luck_in_words(uint32_t luck)
{
    /* TRANSLATORS: in these four, %s is a percentage. */
    return phrase_of(luck >= LUCK_PERCENT(50)   ? _("it wins itself (luck %s)")
                     : luck >= LUCK_PERCENT(12) ? _("luck often wins it (luck %s)")
                     : luck >= LUCK_PERCENT(3)  ? _("it takes thought (luck %s)")
                                                : _("it takes real thought (luck %s)"),
                     percentage(luck).string);
}

Phrase words_merit(const Merit *merit)
{
    int needs = contacts_count(merit->needs);
    return phrase_of(BY_COUNT(needs, "par %d, luck %s, %d need", "par %d, luck %s, %d needs"),
                     merit->par, percentage(merit->luck).string, needs);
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

static Phrase names_of(Cells squares)
{
    Phrase list = {{0}};
    for (Cells rest = squares; rest; rest &= rest - 1)
        phrase_add(&list, rest == squares ? "%s" : " %s", square_name(cells_first(rest)).string);
    return list;
}

static Phrase cause_of_no_win(const Draft *draft)
{
    Cells trapped = draft->rating.trapped;
    bool is_one = trapped && trapped == box_whole_piece(&draft->rated, cells_first(trapped));
    /* TRANSLATORS: in these two, %s names squares, as "c3 c4". */
    return phrase_of(is_one    ? _("the shmoble at %s can never reach a hole")
                     : trapped ? _("the shmobles at %s can never reach a hole")
                     : draft->rating.smole_leaves_first
                         ? _("a smole always leaves before all the shmobles are out")
                         : _("every way has been tried"),
                     names_of(trapped).string);
}

static bool has_win(const Draft *draft)
{
    return draft->is_rated && draft->rating.par != DISTANCE_UNKNOWN &&
           draft->rating.par != DISTANCE_NO_WIN;
}

Phrase words_assessment(const Draft *draft)
{
    const Rating *rating = &draft->rating;
    if (draft->is_rated && rating->par == DISTANCE_NO_WIN)
        return cause_of_no_win(draft);
    if (!has_win(draft))
        return phrase_of("%s", draft->is_rated ? _("too large to rate") : _("rating it"));
    return luck_in_words(rating->luck);
}

Phrase words_wins(const Rating *rating)
{
    return phrase_of(BY_COUNT(rating->wins, "%llu shortest win", "%llu shortest wins"),
                     (unsigned long long)rating->wins);
}

void words_needs(const Draft *draft, Buffer *lines)
{
    if (!has_win(draft))
        return;
    int count = contacts_count(draft->rating.needs);
    buffer_format(lines,
                  count ? BY_COUNT(count, "Every win has %d need:", "Every win has %d needs:")
                        : _("It needs nothing: every meeting can be avoided."),
                  count);
    for (Contacts rest = draft->rating.needs; rest; rest &= rest - 1)
        buffer_format(lines, "\n%s", words_need(&draft->rated, contacts_first(rest)).string);
    buffer_add_byte(lines, '\n');
}

void words_rating(const Draft *draft, Buffer *lines)
{
    if (draft->is_rated && draft->rating.par == DISTANCE_NO_WIN)
        buffer_format(lines, "%s: ", _("it has no win"));
    buffer_format(lines, has_win(draft) ? "%s; %s; %s.\n" : "%s.\n", words_assessment(draft).string,
                  words_wins(&draft->rating).string, idle_pieces(draft).string);
    words_needs(draft, lines);
    if (has_win(draft) && draft->rating.unvisited)
        /* TRANSLATORS: %s names squares, as "c3 c4". */
        buffer_format(lines, _("Nothing ever visits %s.\n"),
                      names_of(draft->rating.unvisited).string);
}
