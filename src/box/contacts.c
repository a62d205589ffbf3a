#include "box/contacts.h"

Contacts contacts_made(const Position *before, const Position *after)
{
    if (before->turn == after->turn)
        return 0;
    Contacts made = 0;
    Cells pieces = box_pieces(after);
    Cells open = after->box.cells | after->box.holes;
    FOR_KINDS (kind, 0) {
        Cells now = after->pieces[kind];
        Cells arrived = now & ~before->pieces[kind];
        Cells under = cells_shift(arrived, (Direction)after->turn);
        if (PIECES[kind].length > 1) {
            under = cells_shift(now, (Direction)after->turn) & ~now;
            if (under & open & ~pieces)
                made |= contacts_only(
                    (Contact){kind, under & pieces ? CONTACT_PROPPED : CONTACT_HOOKED});
        }
        FOR_KINDS (stopper, arrived ? 0 : PIECE_COUNT)
            made |= under & after->pieces[stopper]
                        ? contacts_only((Contact){kind, (ContactWay)stopper})
                        : 0;
    }
    return made;
}

/* These choose the bred puzzles, so a change would change what a seed means. */
int contact_worth(Contact contact)
{
    if (contact.way >= CONTACT_PROPPED)
        return contact.way == CONTACT_PROPPED ? 160 : 80;
    if (contact.way == (ContactWay)PIECE_STOT)
        return 60;
    return PIECES[contact.piece].length > 1 || PIECES[contact.way].length > 1 ? 110 : 85;
}

Contacts contacts_of_like_pieces(void)
{
    Contacts contacts = 0;
    FOR_KINDS (kind, 0)
        contacts |= contacts_only((Contact){kind, (ContactWay)kind});
    return contacts;
}

Contacts contacts_most_telling(Contacts contacts)
{
    Contacts best = 0;
    int most = 0;
    for (; contacts; contacts &= contacts - 1) {
        Contact contact = contacts_first(contacts);
        int worth = contact_worth(contact);
        if (worth >= most)
            best = (worth == most ? best : 0) | contacts_only(contact);
        most = max_int(most, worth);
    }
    return best;
}
