/* A view of someone else's text. It need not end in a NUL, and may hold one. */
#ifndef SHMOBLE_UTIL_SPAN_H
#define SHMOBLE_UTIL_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *at;
    size_t length;
} Span;

Span span_of(const char *string);
bool span_equals(Span a, Span b);
bool span_is(Span span, const char *string);

/* The same, in capitals or not. */
bool span_is_like(Span span, const char *string);

bool span_has(Span span, char byte);

/* Reads a number with a point or a comma, such as seconds, down to the thousandths. */
bool span_to_thousandths(Span span, int64_t *thousandths);

/* A hash, for telling whether a text has changed. One hash may be the seed of the next. */
uint64_t span_hash(Span span, uint64_t seed);

bool span_contains(Span span, const char *part);
bool span_starts_with(Span span, const char *prefix);
/* The same, in capitals or not. */
bool span_starts_like(Span span, Span prefix);
/* Takes `prefix` off the front of `span`, if it is there. */
bool span_take_prefix(Span *span, const char *prefix);

/* What is left of `span` after its first `count` bytes. */
Span span_after(Span span, size_t count);

/* The part of `whole` that comes before `rest`, which is a tail of it. */
Span span_before(Span whole, Span rest);

/* Takes the next line off `text`, without its end: LF, CR LF or CR. */
Span span_take_line(Span *text);
/* The tail of `text` that holds its last `most` lines. */
Span span_last_lines(Span text, size_t most);

/* Reads nothing but decimal digits. False if there is anything else, or too many for 64 bits. */
bool span_to_number(Span span, uint64_t *number);

#endif
