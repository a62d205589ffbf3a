/* Sets of patterns, for the tools. Each is held as a position whose creatures are all shmobles. */
#ifndef SHMOBLE_TOOLS_PATTERNS_H
#define SHMOBLE_TOOLS_PATTERNS_H

#include <stddef.h>

#include "box/rules.h"
#include "util/memory.h"

/* All zeros is an empty set. The patterns are numbered in the order in which they were added. */
typedef struct {
    uint64_t *words;
    size_t count;
    uint32_t *slots; /* a hash table of the patterns' numbers plus one */
    size_t slot_count;
} Patterns;

#define PATTERNS_ABSENT SIZE_MAX

/* Adds a pattern, unless it is there or has too few creatures for two smoles. */
void patterns_add(Patterns *patterns, const Position *pattern);

Position patterns_get(const Patterns *patterns, size_t number);
size_t patterns_find(const Patterns *patterns, const Position *pattern);
void patterns_free(Patterns *patterns);

/* Calls `visit` with every settled pattern that there is. */
void patterns_visit_all(void (*visit)(Patterns *, const Position *), Patterns *patterns);

/* Adds every pattern that moves can lead to from those in the set. */
void patterns_close(Patterns *patterns);

#endif
