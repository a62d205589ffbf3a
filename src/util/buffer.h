/* Memory that grows: arrays of anything, and strings. */
#ifndef SHMOBLE_UTIL_BUFFER_H
#define SHMOBLE_UTIL_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

#include "util/common.h"
#include "util/span.h"

/*
 * Returns `items`, moved if need be, with room for `wanted` of `size` bytes each, and updates
 * `capacity`. Without the memory it returns NULL and changes nothing.
 */
void *array_reserve(void *items, size_t *capacity, size_t wanted, size_t size);

/*
 * A string that grows; all zeros is an empty one. When memory runs out it stops growing and sets
 * `failed`, so that a writer checks once, at the end.
 */
typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
    bool failed;
} Buffer;

void buffer_add(Buffer *buffer, Span text);
void buffer_add_byte(Buffer *buffer, char byte);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

/* The contents, valid until the buffer next changes. A NUL follows them. */
Span buffer_span(const Buffer *buffer);
const char *buffer_string(const Buffer *buffer);

/* Removes the first `count` bytes. */
void buffer_drop(Buffer *buffer, size_t count);

/* Both leave an empty buffer, but clearing keeps the memory for reuse. */
void buffer_clear(Buffer *buffer);
void buffer_free(Buffer *buffer);

#endif
