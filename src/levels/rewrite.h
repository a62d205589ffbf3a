/*
 * Changes to a collection's file. A change takes one part out and puts one in, and either may be
 * none. So it is undone by doing the opposite, whatever else has been done to the file meanwhile.
 */
#ifndef SHMOBLE_LEVELS_REWRITE_H
#define SHMOBLE_LEVELS_REWRITE_H

#include "levels/collection.h"

/* A part, and where it stands. All zeros is none. */
typedef struct {
    Buffer lines;
    PartKind kind;
    size_t place;     /* among the file's parts */
    uint64_t follows; /* the hash of the part before it, which outlasts other changes */
} Placed;

typedef struct {
    Placed before, after;
} Rewrite;

void rewrite_free(Rewrite *rewrite);

/* Adds a level at the end. */
Rewrite rewrite_adding(const FilePart *level);

/* Puts another level in the place of one; or, with NULL, none. */
Rewrite rewrite_replacing(const Level *old, const FilePart *level);

/*
 * The tag that gives a level's collection its title or its author, or that begins a chapter with
 * that level; or NULL. And a change that gives it a new text, or with an empty one takes it out.
 */
const FilePart *rewrite_tag_of(const Level *level, PartKind kind);
Rewrite rewrite_tagging(const Level *level, PartKind kind, Span text);

/* Moves a level one place, or across the start of a chapter. False if it is at that end. */
bool rewrite_moving(const Level *level, bool is_later, Rewrite *rewrite);

/* The level of a collection that says the same as `placed`, or NULL. */
const Level *rewrite_find(const Collection *collection, const Placed *placed);

/*
 * Adds to `text` the whole of a file, with `out` taken out and `in` put in. It fails if `out` is
 * not there, or if the new text would not read back as it was meant.
 */
bool rewrite_apply(Span file, const Placed *out, const Placed *in, Buffer *text, Error *error);

#endif
