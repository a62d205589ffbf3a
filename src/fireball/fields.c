#include "fireball/fields.h"

#include <inttypes.h>

#include "util/text.h"

/* Above every limit, so that a number too long to hold is simply out of range. */
static const int64_t HUGE_NUMBER = INT64_C(1) << 55;

typedef struct {
    Span typed;
    int64_t value;
    bool is_number;
} Field;

static bool is_separator(uint32_t character)
{
    return text_is_separator(character) || character == '|';
}

static bool is_digit(uint32_t character)
{
    return character >= '0' && character <= '9';
}

static bool take_if(Span *text, uint32_t character)
{
    bool found = text_peek(*text) == character;
    if (found)
        text_take(text);
    return found;
}

/* Adds digits to the end of `*value`, and returns how many there were. */
static int64_t take_digits(Span *text, int64_t *value)
{
    int64_t count = 0;
    for (; is_digit(text_peek(*text)); count++) {
        int64_t digit = text_take_plain(text) - '0';
        *value = *value < HUGE_NUMBER ? *value * 10 + digit : HUGE_NUMBER;
    }
    return count;
}

/* Multiplies by a power of ten. False if the result is not whole. */
static bool scale(int64_t *value, int64_t exponent)
{
    if (*value >= HUGE_NUMBER)
        return exponent >= 0;
    for (; exponent > 0 && *value > 0 && *value < HUGE_NUMBER; exponent--)
        *value *= 10;
    for (; exponent < 0 && *value > 0 && *value % 10 == 0; exponent++)
        *value /= 10;
    return exponent >= 0 || *value == 0;
}

/* Takes 12, +12, 12.0 and 1.2E+01 alike. In 12.000 the dot could group thousands, so not that. */
static Field read_field(Span typed)
{
    Field field = {.typed = typed};
    bool negative = !take_if(&typed, '+') && take_if(&typed, '-');
    bool has_digits = take_digits(&typed, &field.value) > 0;
    int64_t decimals = take_if(&typed, '.') ? take_digits(&typed, &field.value) : 0;
    int64_t exponent = 0;
    bool clear = decimals != 3;
    if (take_if(&typed, 'E') || take_if(&typed, 'e')) {
        take_if(&typed, '+');
        clear = take_digits(&typed, &exponent) > 0;
    }
    field.is_number =
        has_digits && clear && typed.length == 0 && scale(&field.value, exponent - decimals);
    if (negative)
        field.value = -field.value;
    return field;
}

/* A spreadsheet's #N/A or #DIV/0! is a value gone wrong, which a comment would hide. */
static bool starts_comment(Span word)
{
    bool shouts = word.length > 2 && word.at[1] >= 'A' && word.at[1] <= 'Z' && word.at[2] >= 'A' &&
                  word.at[2] <= 'Z';
    char last = word.at[word.length - 1];
    return word.at[0] == '#' && !span_is(word, "#N/A") && !(shouts && (last == '!' || last == '?'));
}

/* Takes the next field off a line. False at the line's end or at a comment. */
static bool take_field(Span *line, Field *field)
{
    Span typed = text_take_field(line, is_separator);
    if (typed.length == 0 || starts_comment(typed)) {
        *line = span_after(*line, line->length);
        return false;
    }
    *field = read_field(typed);
    return true;
}

FieldCount fields_count(Span line)
{
    FieldCount found = {0};
    for (Field field; take_field(&line, &field);) {
        if (field.is_number)
            found.numbers++;
        else if (found.words++ == 0)
            found.first_word = field.typed;
    }
    return found;
}

bool fields_are_heading(FieldCount found)
{
    return found.words >= found.numbers;
}

bool fields_check_commas(Span line, Error *error)
{
    Span grouped = {0};
    bool parted_by_blanks = false;
    bool after_digit = false;
    for (Span word; (word = span_take_word(&line)).length > 0 && !starts_comment(word);) {
        parted_by_blanks |= after_digit && is_digit((uint8_t)word.at[0]);
        after_digit = is_digit((uint8_t)word.at[word.length - 1]);
        uint64_t thousands;
        if (word.length > 4 && word.at[word.length - 4] == ',' &&
            span_to_number(span_after(word, word.length - 3), &thousands))
            grouped = word;
    }
    return !grouped.length || !parted_by_blanks ||
           error_input(error, "'%s' could be one number or several; drop the comma",
                       text_excerpt(grouped).string);
}

bool fields_take_numbers(Span *line, const Range *ranges, size_t count, int64_t *values,
                         Error *error)
{
    for (size_t i = 0; i < count; i++) {
        Field field = {0};
        if (!take_field(line, &field))
            return error_input(error, "%s is missing", ranges[i].name);
        if (!field.is_number || field.value < ranges[i].low || field.value > ranges[i].high)
            return error_input(
                error, "%s is '%s', but must be a whole number from %" PRId64 " to %" PRId64,
                ranges[i].name, text_excerpt(field.typed).string, ranges[i].low, ranges[i].high);
        values[i] = field.value;
    }
    return true;
}
