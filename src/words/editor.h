/* The editor's draft in words. */
#ifndef SHMOBLE_WORDS_EDITOR_H
#define SHMOBLE_WORDS_EDITOR_H

#include "box/faults.h"
#include "game/draft.h"
#include "util/buffer.h"
#include "util/phrase.h"

/* A fault that the draft has: "the hole at c3 touches no cell". */
Phrase words_fault(const Position *draft, Fault fault);

/* Adds the draft's luck, its shortest wins and its idle pieces, with `between` between them. */
void words_rating(const Draft *draft, const char *between, Buffer *text);

/* Adds a line for each fault that keeps the draft from being a start. */
void words_draft_faults(const Position *draft, Buffer *lines);

#endif
