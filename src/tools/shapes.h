/* Sets of shapes, for the tools. A shape is held as a position in which every creature is a
 * shmoble. */
#ifndef SHMOBLE_TOOLS_SHAPES_H
#define SHMOBLE_TOOLS_SHAPES_H

#include <stddef.h>

#include "box/rules.h"

/* All zeros is an empty set. The shapes are numbered in the order in which they were added. */
typedef struct {
    uint64_t *words;
    size_t count;
    uint32_t *slots; /* a hash table of the shapes' numbers plus one */
    size_t slot_count;
} Shapes;

#define SHAPES_ABSENT SIZE_MAX

/* Like calloc, but a tool that runs out of memory just ends. */
void *tool_allocate(size_t count, size_t size);

/* Adds a shape, unless it is there or has too few creatures for two smoles. */
void shapes_add(Shapes *shapes, const Position *shape);

Position shapes_get(const Shapes *shapes, size_t number);
size_t shapes_find(const Shapes *shapes, const Position *shape);
void shapes_free(Shapes *shapes);

/* Calls `visit` with every settled shape that there is. */
void shapes_visit_all(void (*visit)(Shapes *, const Position *), Shapes *shapes);

/* Adds every shape that moves can lead to from those in the set. */
void shapes_close(Shapes *shapes);

#endif
