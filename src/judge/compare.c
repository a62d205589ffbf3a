#include "judge/compare.h"

#include "util/buffer.h"
#include "util/text.h"

enum { ESCAPE = 0x1b };

static Span take_trimmed_line(Span *text)
{
    Span line = span_take_line(text);
    while (line.length > 0 && span_has(span_of(" \t\r"), line.at[line.length - 1]))
        line.length--;
    return line;
}

static bool agree(Span expected, Span output)
{
    while (expected.length > 0 || output.length > 0) {
        if (!span_equals(take_trimmed_line(&expected), take_trimmed_line(&output)))
            return false;
    }
    return true;
}

static bool is_unseen(uint32_t character)
{
    bool has_no_width =
        character == 0xfeff || character == 0x2060 || (character >= 0x200b && character <= 0x200f);
    bool is_odd_blank = character == 0xa0 || character == 0x3000;
    return has_no_width || is_odd_blank || (text_is_control(character) && character != '\n');
}

static bool continues_a_colour(uint32_t character)
{
    return character == '[' || character == ';' || text_is_digit(character);
}

static void add_what_is_seen(Span output, Buffer *seen)
{
    while (output.length > 0) {
        Span bytes = text_first(output);
        uint32_t character = text_take(&output);
        if (character == ESCAPE) {
            text_skip(&output, continues_a_colour);
            span_take_prefix(&output, "m");
        } else if (!is_unseen(character)) {
            buffer_add(seen, bytes);
        }
    }
}

uint32_t compare_first_unseen(Span output)
{
    for (Span rest = output; rest.length > 0;) {
        uint32_t character = text_take(&rest);
        if (is_unseen(character) && character != '\r')
            return character;
    }
    return output.length > 0 ? (uint8_t)output.at[0]
                             : 0; /* a blank or an empty line before the answer */
}

static bool has_the_answer_at_an_end(Span expected, Span output)
{
    Span answer = text_trim(expected);
    output = text_trim(output);
    if (output.length <= answer.length)
        return false;
    size_t before = output.length - answer.length;
    return (span_equals(span_after(output, before), answer) &&
            span_has(span_of("\n\t :="), output.at[before - 1])) ||
           (span_equals((Span){output.at, answer.length}, answer) &&
            span_has(span_of("\n\t ["), output.at[answer.length]));
}

Verdict compare_output(Span expected, Span output)
{
    if (agree(expected, output))
        return VERDICT_RIGHT;
    Buffer seen = {0};
    add_what_is_seen(output, &seen);
    bool is_picture = span_has(text_trim(expected), '\n'); /* whose indents can be seen */
    Span visible = is_picture ? buffer_span(&seen) : text_trim(buffer_span(&seen));
    Verdict verdict = agree(expected, visible)                      ? VERDICT_UNSEEN
                      : has_the_answer_at_an_end(expected, visible) ? VERDICT_EXTRA_OUTPUT
                                                                    : VERDICT_WRONG;
    buffer_free(&seen);
    return verdict;
}
