#include "util/span.h"

#include <string.h>
#include <strings.h>

Span span_of(const char *string)
{
    return (Span){string, strlen(string)};
}

bool span_equals(Span a, Span b)
{
    return a.length == b.length && (a.length == 0 || memcmp(a.at, b.at, a.length) == 0);
}

bool span_is(Span span, const char *string)
{
    return span_equals(span, span_of(string));
}

bool span_is_like(Span span, const char *string)
{
    return span.length == strlen(string) && span_starts_like(span, span_of(string));
}

bool span_has(Span span, char byte)
{
    return memchr(span.at, byte, span.length) != NULL;
}

bool span_to_thousandths(Span span, int64_t *thousandths)
{
    int worth = -1; /* the next digit's value in thousandths; -1 before the decimal point */
    *thousandths = 0;
    for (size_t i = 0; i < span.length; i++) {
        int digit = span.at[i] - '0';
        if (worth < 0 && (span.at[i] == '.' || span.at[i] == ',')) {
            worth = 100;
        } else if (digit < 0 || digit > 9 || *thousandths > INT32_MAX) {
            return false;
        } else {
            *thousandths = worth < 0 ? 10 * *thousandths + (int64_t)1000 * digit
                                     : *thousandths + (int64_t)worth * digit;
            worth = worth < 0 ? worth : worth / 10;
        }
    }
    return span.length > 0;
}

/* FNV-1a. */
uint64_t span_hash(Span span, uint64_t seed)
{
    uint64_t hash = seed ^ UINT64_C(0xcbf29ce484222325);
    for (size_t i = 0; i < span.length; i++)
        hash = (hash ^ (uint8_t)span.at[i]) * UINT64_C(0x100000001b3);
    return hash;
}

bool span_starts_with(Span span, const char *prefix)
{
    size_t length = strlen(prefix);
    return span.length >= length && span_is((Span){span.at, length}, prefix);
}

bool span_starts_like(Span span, Span prefix)
{
    return span.length >= prefix.length && strncasecmp(span.at, prefix.at, prefix.length) == 0;
}

bool span_take_prefix(Span *span, const char *prefix)
{
    bool has = span_starts_with(*span, prefix);
    if (has)
        *span = span_after(*span, strlen(prefix));
    return has;
}

Span span_after(Span span, size_t count)
{
    return (Span){span.at + count, span.length - count};
}

Span span_before(Span whole, Span rest)
{
    return (Span){whole.at, (size_t)(rest.at - whole.at)};
}

Span span_take_line(Span *text)
{
    size_t length = 0;
    while (length < text->length && text->at[length] != '\n' && text->at[length] != '\r')
        length++;
    Span line = {text->at, length};
    if (length < text->length && text->at[length] == '\r')
        length++;
    if (length < text->length && text->at[length] == '\n')
        length++;
    *text = span_after(*text, length);
    return line;
}

Span span_last_lines(Span text, size_t most)
{
    Span kept = text;
    for (size_t count = 1; text.length > 0; count++) {
        span_take_line(&text);
        if (count > most)
            span_take_line(&kept);
    }
    return kept;
}

bool span_to_number(Span span, uint64_t *number)
{
    *number = 0;
    for (size_t i = 0; i < span.length; i++) {
        unsigned digit = (unsigned)(span.at[i] - '0');
        if (digit > 9 || *number > (UINT64_MAX - digit) / 10)
            return false;
        *number = *number * 10 + digit;
    }
    return span.length > 0;
}

bool span_contains(Span span, const char *part)
{
    while (span.length > 0 && !span_starts_with(span, part))
        span = span_after(span, 1);
    return span.length > 0;
}
