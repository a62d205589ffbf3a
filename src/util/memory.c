#include "util/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* It aborts, since the handler of a crash is what restores the terminal. */
void memory_require(bool has_memory)
{
    if (has_memory)
        return;
    fputs("shmoble: out of memory\n", stderr);
    abort();
}

void *xcalloc(size_t count, size_t size)
{
    void *items = calloc(count > 0 ? count : 1, size > 0 ? size : 1);
    memory_require(items != NULL);
    return items;
}

char *xstrdup(const char *string)
{
    char *copy = strdup(string);
    memory_require(copy != NULL);
    return copy;
}

void *array_reserve(void *items, size_t *capacity, size_t wanted, size_t size)
{
    enum { SMALLEST = 16 };
    if (items && wanted <= *capacity)
        return items;
    size_t grown = *capacity + *capacity / 2 + SMALLEST;
    *capacity = grown > wanted ? grown : wanted;
    items = *capacity <= SIZE_MAX / size ? realloc(items, *capacity * size) : NULL;
    memory_require(items != NULL);
    return items;
}
