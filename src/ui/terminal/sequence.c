#include "ui/terminal/sequence.h"

#include <stdint.h>
#include <string.h>

#include "util/text.h"

/* The old form has a byte each for the button, the column and the row. The new has digits. */
#define OLD_MOUSE "\033[M"
#define NEW_MOUSE "\033[<"

/* A report in free text, such as a colour or the terminal's name. */
static bool is_string(Span bytes)
{
    return bytes.length >= 2 && bytes.at[0] == ESCAPE && span_has(span_of("]P_"), bytes.at[1]);
}

/*
 * Alt-P and Alt-_, or vi's Esc before P or _, look like the start of a text report. They count as
 * one only if the next byte is one that a terminal would send. Esc, or Esc \, ends the report.
 */
static bool string_takes(Span bytes, char next)
{
    if (bytes.at[bytes.length - 1] == ESCAPE)
        return next == '\\';
    if (bytes.length > 2)
        return (uint8_t)next >= ' ' || next == ESCAPE || next == '\a';
    return span_has(span_of(bytes.at[1] == '_'   ? "G"
                            : bytes.at[1] == 'P' ? "0123456789>!="
                                                 : "0123456789Ll"),
                    next);
}

static bool is_whole_character(Span bytes)
{
    uint8_t lead = (uint8_t)bytes.at[0];
    return bytes.length >= (lead >= 0xf0 ? 4U : lead >= 0xe0 ? 3U : lead >= 0xc0 ? 2U : 1U);
}

bool sequence_is_whole(Span bytes)
{
    char last = bytes.at[bytes.length - 1];
    if (bytes.at[0] != ESCAPE)
        return is_whole_character(bytes);
    if (span_starts_with(bytes, OLD_MOUSE))
        return bytes.length == strlen(OLD_MOUSE) + 3;
    if (is_string(bytes))
        return last == '\a' || (last == '\\' && bytes.at[bytes.length - 2] == ESCAPE);
    /* The Linux console's function keys have a second bracket, and rxvt's may end in a dollar. */
    if (span_starts_with(bytes, "\033[") || span_starts_with(bytes, "\033O"))
        return bytes.length > 2 && !span_is(bytes, "\033[[") &&
               (last >= '@' || (last == '$' && bytes.length <= 5));
    return bytes.length > 1 && is_whole_character(span_after(bytes, 1));
}

bool sequence_takes(Span bytes, char next)
{
    uint8_t byte = (uint8_t)next;
    if (span_starts_with(bytes, OLD_MOUSE))
        return byte != ESCAPE;
    if (byte == INTERRUPT || byte == SUSPEND)
        return false;
    if (is_string(bytes))
        return string_takes(bytes, next);
    if (span_starts_with(bytes, "\033[") || span_starts_with(bytes, "\033O"))
        return byte >= ' ' && byte <= '~';
    return (uint8_t)bytes.at[bytes.length - 1] >= 0x80 ? (byte & 0xc0) == 0x80 : byte != ESCAPE;
}

bool sequence_is_mouse(Span bytes)
{
    return span_starts_with(bytes, OLD_MOUSE) || span_starts_with(bytes, NEW_MOUSE);
}

static bool is_no_digit(uint32_t character)
{
    return !text_is_digit(character);
}

bool sequence_read_mouse(Span bytes, MouseEvent *event)
{
    enum {
        MODIFIERS = 4 | 8 | 16,
        LEFT_BUTTON = 0,
        LEFT_DRAG = 32,
        WHEEL_UP = 64,
        WHEEL_DOWN,
        LARGEST = 9999
    };
    bool is_old = span_starts_with(bytes, OLD_MOUSE);
    bool is_release = !is_old && bytes.at[bytes.length - 1] == 'm';
    Span rest = span_after(bytes, strlen(OLD_MOUSE));
    int fields[3];
    for (int i = 0; i < 3; i++) {
        uint64_t number = 0;
        if (!is_old &&
            (!span_to_number(text_take_field(&rest, is_no_digit), &number) || number > LARGEST))
            return false;
        fields[i] = is_old ? (uint8_t)rest.at[i] - ' ' : (int)number;
    }
    int button = fields[0] & ~MODIFIERS;
    *event = (MouseEvent){fields[2] - 1, fields[1] - 1,
                          (button == WHEEL_DOWN) - (button == WHEEL_UP), button == LEFT_DRAG};
    return !is_release && event->x >= 0 && event->y >= 0 &&
           (event->wheel || event->is_drag || button == LEFT_BUTTON);
}
