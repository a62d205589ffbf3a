/* The editor's draft in words. */
#ifndef SHMOBLE_VIEWS_EDITOR_WORDS_H
#define SHMOBLE_VIEWS_EDITOR_WORDS_H

#include "box/faults.h"
#include "generate/merit.h"
#include "util/buffer.h"
#include "util/phrase.h"
#include "views/editor/draft.h"

/* A fault that the draft has: "the hole at c3 touches no cell". */
Phrase words_fault(const Position *draft, Fault fault);

/* "2 shortest wins". */
Phrase words_wins(const Rating *rating);

/* "it takes thought (luck 4.10%)"; or why there is no win, or no rating. */
Phrase words_assessment(const Draft *draft);

/* Adds a line for each need of a rated draft with a win, or one to say that it has none. */
void words_needs(const Draft *draft, Buffer *lines);

/* Adds lines for all of that, and for the idle pieces and the cells that nothing visits. */
void words_rating(const Draft *draft, Buffer *lines);

/* "par 5, luck 2.10%, 3 needs". */
Phrase words_merit(const Merit *merit);

/* Adds a line for each fault that keeps the draft from being a start. */
void words_draft_faults(const Position *draft, Buffer *lines);

#endif
