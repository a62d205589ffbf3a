/* A string that grows. */
#ifndef SHMOBLE_UTIL_BUFFER_H
#define SHMOBLE_UTIL_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

#include "util/common.h"
#include "util/memory.h"
#include "util/span.h"

/* All zeros is an empty one. */
typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
} Buffer;

void buffer_add(Buffer *buffer, Span text);
void buffer_add_byte(Buffer *buffer, char byte);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

/* The contents, valid until the buffer next changes. A NUL follows them. */
Span buffer_span(const Buffer *buffer);
const char *buffer_string(const Buffer *buffer);

/* Removes the first `count` bytes. */
void buffer_drop(Buffer *buffer, size_t count);

/* Keeps only the first `length` bytes. */
void buffer_cut(Buffer *buffer, size_t length);

/* Both leave an empty buffer, but clearing keeps the memory for reuse. */
void buffer_clear(Buffer *buffer);
void buffer_free(Buffer *buffer);

#endif
