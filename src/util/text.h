/*
 * Characters. All text inside the program is UTF-8, whatever the locale. This module reads it as
 * people type it, and makes it safe to show.
 */
#ifndef SHMOBLE_UTIL_TEXT_H
#define SHMOBLE_UTIL_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "util/buffer.h"
#include "util/span.h"

enum {
    TEXT_ELLIPSIS = 0x2026,
    TEXT_LONG_DASH = 0x2014,
    TEXT_INVALID = 0x110000, /* stands for one byte that is not UTF-8 */
    TEXT_MAX_BYTES = 4,      /* in one character */
};

/* The game's own sentences have these two noncharacters around each key that they name. */
#define TEXT_KEY_BEGINS "\xef\xb7\x90"
#define TEXT_KEY_ENDS "\xef\xb7\x91"

/* Does `text` begin with one of those marks? */
bool text_is_key_mark(Span text);

typedef bool TextClass(uint32_t character);

/* The two functions below, for a character beyond ASCII. */
uint32_t text_take_wide(Span *text);
uint32_t text_take_wide_plain(Span *text);

/* Takes the first character off `text`, which must not be empty. */
static inline uint32_t text_take(Span *text)
{
    if ((uint8_t)text->at[0] >= 0x80)
        return text_take_wide(text);
    text->length--;
    return (uint8_t)*text->at++;
}

/* The same, but a lookalike such as a curly quote is returned as its ASCII character. */
static inline uint32_t text_take_plain(Span *text)
{
    return (uint8_t)text->at[0] >= 0x80 ? text_take_wide_plain(text) : text_take(text);
}

/* The character that text_take_plain would take, or 0 at the end. */
uint32_t text_peek(Span text);

/* The bytes of the first character of `text`. */
Span text_first(Span text);

/* The character in lower case if it is ASCII; otherwise NUL. */
static inline char text_small_ascii(uint32_t character)
{
    if (character >= 'A' && character <= 'Z')
        return (char)(character - 'A' + 'a');
    return (char)(character < 0x80 ? character : 0);
}

static inline bool text_is_blank(uint32_t character)
{
    enum { DOS_END_OF_FILE = 0x1a };
    return character == ' ' || (character >= '\t' && character <= '\r') ||
           character == DOS_END_OF_FILE;
}

static inline bool text_is_quote(uint32_t character)
{
    return character == '"' || character == '\'' || character == '`';
}

bool text_is_letter(uint32_t character);

static inline bool text_is_digit(uint32_t character)
{
    return character >= '0' && character <= '9';
}

/* Blanks, quotes, commas and semicolons: what people and spreadsheets put between values. */
static inline bool text_is_separator(uint32_t character)
{
    return text_is_blank(character) || text_is_quote(character) || character == ',' ||
           character == ';';
}

/* Would the character act on a terminal, or on the text around it, instead of being shown? */
bool text_is_control(uint32_t character);

/* Drops the characters of one class from the front of `text`. */
void text_skip(Span *text, TextClass *unwanted);

/* Skips separators, then takes the characters up to the next one. */
Span text_take_field(Span *text, TextClass *is_separator);

/* The span without the blanks at either end. */
Span text_trim(Span span);

/* The span without blanks at either end, nor a pair of quotes around it. */
Span text_unquote(Span span);

/* Takes the next word off `text`, with the blanks on both sides. Empty when none is left. */
Span text_take_word(Span *text);

/*
 * Copies `text` into a string of `size` bytes, with controls and invalid bytes spelt out as \x1b.
 * What does not fit is replaced by "...".
 */
void text_copy_safely(char *string, size_t size, Span text);

/* The same for a sentence of the game's own, which keeps the marks around its keys. */
void text_copy_sentence(char *string, size_t size, Span text);

/* Like vsnprintf, but what does not fit is cut off between two characters, and "..." says so. */
void text_format(char *string, size_t size, const char *format, va_list arguments);

/* Does that to a string that has filled its `size` bytes. */
void text_mark_cut(char *string, size_t size);

/* The columns that `text` takes on a terminal. What cannot be shown takes one. */
int text_width(Span text);

/* Takes as many words off `text` as fit in a row of `width` columns, and the blanks after them. */
Span text_take_row(Span *text, int width);

/* Adds `lead`, and then `text` in lines of at most `width` columns, indented as far as the lead. */
void text_wrap(const char *lead, const char *text, int width, Buffer *lines);

/* A short, safe excerpt of a user's text, for a message: text_excerpt(word).string. */
typedef struct {
    char string[48];
} Excerpt;

Excerpt text_excerpt(Span text);

#endif
