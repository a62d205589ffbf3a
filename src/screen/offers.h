/* An offer is a key that is marked in a text (words/keys.h), with the words that are about it. */
#ifndef SHMOBLE_SCREEN_OFFERS_H
#define SHMOBLE_SCREEN_OFFERS_H

#include "util/phrase.h"
#include "util/rect.h"

/* The key that a click stands for, on a text that is wrapped in `area`; empty if none. */
Phrase offer_at(const char *text, Rect area, int y, int x);

/* In a row of a table, the last key that begins at or before a column; empty if none. */
Phrase offer_before(Span row, int column);

#endif
