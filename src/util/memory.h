/*
 * Allocation that cannot fail: without the memory, the program ends. Only the solver and the
 * fireballs' grids can really run out, so they call the C library themselves, and return an error.
 */
#ifndef SHMOBLE_UTIL_MEMORY_H
#define SHMOBLE_UTIL_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

/* Ends the program, with a message, unless `has_memory`. */
void memory_require(bool has_memory);

/* An array of all zeros, which may be empty. */
void *xcalloc(size_t count, size_t size);
char *xstrdup(const char *string);

/* Returns `items`, moved if need be, with room for `wanted` of `size` bytes each. */
void *array_reserve(void *items, size_t *capacity, size_t wanted, size_t size);

#endif
