/*
 * Changes to a collection's file. Each adds the whole new text to `text`. Only the lines of the
 * levels that it names change, and of those only the ones that the game knows.
 */
#ifndef SHMOBLE_LEVELS_REWRITE_H
#define SHMOBLE_LEVELS_REWRITE_H

#include "levels/collection.h"

/* Adds a level at the end of a text, which may be empty. */
void rewrite_adding(Span old, const char *name, const Position *start, Buffer *text);

/* Gives a level another name or another start, or both. */
void rewrite_changing(const Level *level, const char *name, const Position *start, Buffer *text);

void rewrite_removing(const Level *level, Buffer *text);

/* Makes a level change places with the one after it. */
void rewrite_swapping(const Level *level, Buffer *text);

#endif
