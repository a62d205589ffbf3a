#include "util/text.h"

#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include "util/common.h"

enum { FULL_WIDTH_FIRST = 0xff01, FULL_WIDTH_LAST = 0xff5e };

static const struct {
    uint32_t first, last, plain;
} LOOKALIKES[] = {
    {0x00a0, 0x00a0, ' '},
    {0x00a6, 0x00a6, '|'},
    {0x00d7, 0x00d7, 'x'},
    {0x02c6, 0x02c6, '^'},
    {0x2000, 0x200f, ' '},
    {0x2010, 0x2013, '-'},
    {0x2015, 0x2015, TEXT_LONG_DASH},
    {0x2018, 0x201b, '\''},
    {0x201c, 0x201f, '"'},
    {0x202f, 0x202f, ' '},
    {0x2060, 0x2060, ' '},
    {0x2212, 0x2212, '-'},
    {0x3000, 0x3000, ' '},
    {0xfeff, 0xfeff, ' '},
};

/* Decodes a character of two bytes or more. Returns how many, or 0 if they are not UTF-8. */
static size_t decode(Span text, uint32_t *character)
{
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    uint8_t lead = (uint8_t)text.at[0];
    size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc0 || lead > 0xf4 || length > text.length)
        return 0;
    *character = lead & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if (((uint8_t)text.at[i] & 0xc0) != 0x80)
            return 0;
        *character = *character << 6 | ((uint8_t)text.at[i] & 0x3fU);
    }
    bool surrogate = *character >= 0xd800 && *character < 0xe000;
    return *character < SMALLEST[length] || *character >= TEXT_INVALID || surrogate ? 0 : length;
}

uint32_t text_take_wide(Span *text)
{
    uint32_t character = 0;
    size_t length = decode(*text, &character);
    if (length == 0) {
        character = TEXT_INVALID;
        length = 1;
    }
    text->at += length;
    text->length -= length;
    return character;
}

uint32_t text_take_wide_plain(Span *text)
{
    uint32_t character = text_take_wide(text);
    if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST)
        return character - FULL_WIDTH_FIRST + '!';
    for (size_t i = 0; i < COUNT_OF(LOOKALIKES); i++) {
        if (character >= LOOKALIKES[i].first && character <= LOOKALIKES[i].last)
            return LOOKALIKES[i].plain;
    }
    return character;
}

uint32_t text_peek(Span text)
{
    return text.length > 0 ? text_take_plain(&text) : 0;
}

Span text_first(Span text)
{
    Span rest = text;
    if (rest.length > 0)
        text_take(&rest);
    return span_before(text, rest);
}

bool text_is_letter(uint32_t character)
{
    enum { FIRST_ACCENTED = 0xc0, FIRST_SYMBOL = 0x2000, FIRST_KANA = 0x3040 };
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= FIRST_ACCENTED && character < FIRST_SYMBOL) ||
           (character >= FIRST_KANA && character < TEXT_INVALID);
}

bool text_is_control(uint32_t character)
{
    bool reorders = (character >= 0x2028 && character <= 0x202e) ||
                    (character >= 0x2066 && character <= 0x2069);
    bool is_noncharacter = character >= 0xfdd0 && character <= 0xfdef;
    return character < ' ' || (character >= 0x7f && character < 0xa0) || reorders ||
           is_noncharacter || character == TEXT_INVALID;
}

bool text_is_key_mark(Span text)
{
    return text.length > 0 && text.at[0] == TEXT_KEY_BEGINS[0] &&
           (span_starts_with(text, TEXT_KEY_BEGINS) || span_starts_with(text, TEXT_KEY_ENDS));
}

void text_skip(Span *text, TextClass *unwanted)
{
    for (Span rest = *text; rest.length > 0 && unwanted(text_take_plain(&rest));)
        *text = rest;
}

Span text_take_field(Span *text, TextClass *is_separator)
{
    text_skip(text, is_separator);
    Span start = *text;
    for (Span rest = *text; rest.length > 0 && !is_separator(text_take_plain(&rest));)
        *text = rest;
    return span_before(start, *text);
}

Span text_trim(Span span)
{
    text_skip(&span, text_is_blank);
    if (span.length > 0 && span.at[span.length - 1] > ' ' &&
        (uint8_t)span.at[span.length - 1] < 0x80)
        return span;
    Span trimmed = {span.at, 0};
    for (Span rest = span; rest.length > 0;) {
        if (!text_is_blank(text_take_plain(&rest)))
            trimmed = span_before(span, rest);
    }
    return trimmed;
}

Span text_unquote(Span span)
{
    span = text_trim(span);
    Span inner = span;
    if (span.length < 2 || !text_is_quote(text_take_plain(&inner)))
        return span;
    for (Span rest = inner; rest.length > 0;) {
        Span content = span_before(inner, rest);
        if (text_is_quote(text_take_plain(&rest)) && rest.length == 0)
            return content;
    }
    return span;
}

Span text_take_word(Span *text)
{
    Span word = text_take_field(text, text_is_blank);
    text_skip(text, text_is_blank);
    return word;
}

static void copy_safely(char *string, size_t size, Span text, bool keeps_marks)
{
    static const char MORE[] = "...";
    enum { ESCAPE_LENGTH = 4 };
    size_t length = 0;
    /* Most text is plain ASCII, and fits. */
    for (; text.length > 0 && length + sizeof MORE < size && text.at[0] >= ' ' && text.at[0] <= '~';
         text = (Span){text.at + 1, text.length - 1})
        string[length++] = text.at[0];
    size_t cut = length; /* the last boundary between characters that leaves room for MORE */
    while (text.length > 0) {
        Span bytes = text_first(text);
        bool control =
            text_is_control(text_take(&text)) && !(keeps_marks && text_is_key_mark(bytes));
        if (length + bytes.length * (control ? ESCAPE_LENGTH : 1) >= size) {
            memcpy(string + cut, MORE, sizeof MORE);
            return;
        }
        for (size_t i = 0; i < bytes.length; i++) {
            if (control)
                length += (size_t)snprintf(string + length, size - length, "\\x%02x",
                                           (uint8_t)bytes.at[i]);
            else
                string[length++] = bytes.at[i];
        }
        if (length + sizeof MORE <= size)
            cut = length;
    }
    string[length] = '\0';
}

void text_copy_safely(char *string, size_t size, Span text)
{
    copy_safely(string, size, text, false);
}

void text_copy_sentence(char *string, size_t size, Span text)
{
    copy_safely(string, size, text, true);
}

void text_format(char *string, size_t size, const char *format, va_list arguments)
{
    if (vsnprintf(string, size, format, arguments) >= (int)size)
        text_mark_cut(string, size);
}

void text_mark_cut(char *string, size_t size)
{
    static const char MORE[] = "...";
    size_t cut = size > sizeof MORE ? size - sizeof MORE : 0;
    while (cut > 0 && ((uint8_t)string[cut] & 0xc0) == 0x80)
        cut--;
    snprintf(string + cut, size - cut, "%s", MORE);
}

static int take_columns(Span *text)
{
    bool is_mark = text_is_key_mark(*text);
    uint32_t character = text_take(text);
    if (character < 0x80 || is_mark)
        return !is_mark;
    int columns = text_is_control(character) ? 1 : wcwidth((wchar_t)character);
    return columns < 0 ? 1 : columns;
}

int text_width(Span text)
{
    int width = 0;
    while (text.length > 0)
        width += take_columns(&text);
    return width;
}

Span text_take_row(Span *text, int width)
{
    Span rest = *text;
    Span after_words = {0};
    for (int used = 0; rest.length > 0;) {
        if (rest.at[0] == ' ' && rest.at > text->at && rest.at[-1] != ' ')
            after_words = rest;
        Span next = rest;
        used += take_columns(&next);
        if (used > width && rest.at > text->at)
            break;
        rest = next;
    }
    if (rest.length > 0 && after_words.at)
        rest = after_words;
    Span row = span_before(*text, rest);
    while (rest.length > 0 && rest.at[0] == ' ')
        rest = span_after(rest, 1);
    *text = rest;
    return row;
}

void text_wrap(const char *lead, const char *text, int width, Buffer *lines)
{
    int indent = text_width(span_of(lead));
    buffer_add(lines, span_of(lead));
    for (Span rest = span_of(text); rest.length > 0;) {
        for (Span line = span_take_line(&rest); line.length > 0;) {
            buffer_add(lines, text_take_row(&line, width - indent));
            buffer_format(lines, "\n%*s", line.length + rest.length > 0 ? indent : 0, "");
        }
    }
}

Excerpt text_excerpt(Span text)
{
    Excerpt excerpt;
    text_copy_safely(excerpt.string, sizeof excerpt.string, text);
    return excerpt;
}
