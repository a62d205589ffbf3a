#include "words/contacts.h"

static bool has_several(const Position *start, PieceKind kind)
{
    return cells_count(start->pieces[kind]) > PIECES[kind].length;
}

Phrase words_piece(const Position *start, PieceKind kind)
{
    /* TRANSLATORS: in these two, %s is the name of a piece. */
    return phrase_of(has_several(start, kind) ? C_("a piece", "a %s") : C_("a piece", "the %s"),
                     _(PIECES[kind].name));
}

/* `forms` are for a stop, a prop and a hook. */
static Phrase sentence_of(const char *const forms[], const Position *start, Contact contact)
{
    const Piece *piece = &PIECES[contact.piece];
    Phrase subject = piece->length > 1 || has_several(start, contact.piece)
                         ? phrase_of("%s", _(piece->subject))
                         /* TRANSLATORS: the subject of a sentence; %s is "shmoble" or "smole". */
                         : phrase_of(C_("subject", "The %s"), _(piece->name));
    if (contact.way >= CONTACT_PROPPED)
        return phrase_of(_(forms[1 + contact.way - CONTACT_PROPPED]), subject.string);
    Phrase under = (PieceKind)contact.way == contact.piece
                       /* TRANSLATORS: %s is the name of a piece. */
                       ? phrase_of(C_("a piece", "another %s"), _(piece->name))
                       : words_piece(start, (PieceKind)contact.way);
    return phrase_of(_(forms[0]), subject.string, under.string);
}

Phrase words_contact(const Position *start, Contact contact)
{
    /* TRANSLATORS: in these three, the first %s is a subject, and the second is as "the log". */
    static const char *const FORMS[] = {N_("%s lands on %s."),
                                        N_("%s is propped on another piece by one end."),
                                        N_("%s hangs from a ledge by one end.")};
    return sentence_of(FORMS, start, contact);
}

Phrase words_need(const Position *start, Contact contact)
{
    /* TRANSLATORS: in these three, the first %s is a subject, and the second is as "the log". */
    static const char *const FORMS[] = {N_("%s has to land on %s."),
                                        N_("%s has to be propped on another piece by one end."),
                                        N_("%s has to hang from a ledge by one end.")};
    return sentence_of(FORMS, start, contact);
}
