/* The editor's draft in words. */
#ifndef SHMOBLE_VIEWS_EDITOR_WORDS_H
#define SHMOBLE_VIEWS_EDITOR_WORDS_H

#include "box/faults.h"
#include "util/buffer.h"
#include "util/phrase.h"
#include "views/editor/draft.h"

/* A fault that the draft has: "the hole at c3 touches no cell". */
Phrase words_fault(const Position *draft, Fault fault);

/* Adds the draft's luck, its shortest wins and its idle pieces, with `between` between them. */
void words_rating(const Draft *draft, const char *between, Buffer *text);

/* Adds a line for each fault that keeps the draft from being a start. */
void words_draft_faults(const Position *draft, Buffer *lines);

#endif
