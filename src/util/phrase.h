/* A short string that is passed by value and needs no freeing. What does not fit becomes "...". */
#ifndef SHMOBLE_UTIL_PHRASE_H
#define SHMOBLE_UTIL_PHRASE_H

#include "util/common.h"
#include "util/span.h"

typedef struct {
    char string[768]; /* several lines, at three bytes a character */
} Phrase;

Phrase phrase_of(const char *format, ...) PRINTF_LIKE(1);
Phrase phrase_of_span(Span text);
void phrase_add(Phrase *phrase, const char *format, ...) PRINTF_LIKE(2);

/* The text, and blanks after it up to a width in columns. */
Phrase phrase_padded(const char *text, int width);

#endif
