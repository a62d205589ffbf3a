/* How pieces meet, in words. The start tells "the smole" from "a smole". */
#ifndef SHMOBLE_WORDS_CONTACTS_H
#define SHMOBLE_WORDS_CONTACTS_H

#include "box/contacts.h"
#include "util/phrase.h"

/* "The smole lands on the log." and "The smole has to land on the log." */
Phrase words_contact(const Position *start, Contact contact);
Phrase words_need(const Position *start, Contact contact);

/* "the log" or "a smole", within a sentence. */
Phrase words_piece(const Position *start, PieceKind kind);

#endif
