/*
 * How pieces meet. A turn makes contacts, which are read off the settled position beside the one
 * before it. "Under" follows the new gravity. A slide makes none.
 */
#ifndef SHMOBLE_BOX_CONTACTS_H
#define SHMOBLE_BOX_CONTACTS_H

#include "box/position.h"

typedef enum {
    /* Below these, it is the PieceKind that stops it: it has moved, and has that kind under it. */
    CONTACT_PROPPED =
        PIECE_COUNT, /* a long piece has a piece under one half, and air under the other */
    CONTACT_HOOKED,  /* the same, with a wall in place of the piece */
    CONTACT_WAYS
} ContactWay;

typedef struct {
    PieceKind piece;
    ContactWay way;
} Contact;

/* A set of contacts, a bit for each. */
typedef uint64_t Contacts;

static inline Contacts contacts_only(Contact contact)
{
    return (Contacts)1 << (contact.piece * CONTACT_WAYS + contact.way);
}

/* The first of a set that is not empty. */
static inline Contact contacts_first(Contacts contacts)
{
    int bit = __builtin_ctzll(contacts);
    return (Contact){(PieceKind)(bit / CONTACT_WAYS), (ContactWay)(bit % CONTACT_WAYS)};
}

static inline int contacts_count(Contacts contacts)
{
    return __builtin_popcountll(contacts);
}

/* The contacts that are made by the move from one position to the next. */
Contacts contacts_made(const Position *before, const Position *after);

/* How much of an idea a contact is, in hundredths. Players like best what long pieces do. */
int contact_worth(Contact contact);

/* The contacts in which a piece is stopped by another of its own kind. */
Contacts contacts_of_like_pieces(void);

/* Those of a set that have the highest worth. */
Contacts contacts_most_telling(Contacts contacts);

#endif
