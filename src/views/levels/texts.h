/* The texts that finish the player's collection: its title, its author, and a level's own. */
#ifndef SHMOBLE_VIEWS_LEVELS_TEXTS_H
#define SHMOBLE_VIEWS_LEVELS_TEXTS_H

#include "commands/command.h"

typedef enum { TEXT_TITLE, TEXT_AUTHOR, TEXT_CHAPTER, TEXT_LESSON, TEXT_IDEA, TEXT_KINDS } TextKind;

/* The text as the file has it; empty if it has none. */
Span texts_present(const Level *level, TextKind kind);

/* Checks a text, and plans the change that sets it, or that takes it out if it is empty. */
bool texts_plan(const Level *level, TextKind kind, Span text, Rewrite *rewrite, Error *error);

/* The news of that change, without the way to undo it. */
Phrase texts_news(const Level *level, TextKind kind, Span text);

#endif
