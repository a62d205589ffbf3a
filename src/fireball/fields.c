#include "fireball/fields.h"

#include <ctype.h>
#include <string.h>

#include "util/text.h"

/* Above every limit, so that a number too long to hold is simply out of range. */
static const int64_t HUGE_NUMBER = INT64_C(1) << 55;

typedef struct {
    Span typed;
    int64_t value;
    bool is_number;
    bool could_be_grouped; /* as 12.000 could */
} Field;

static bool is_separator(uint32_t character)
{
    return text_is_separator(character) || character == '|';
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
    for (; text_is_digit(text_peek(*text)); count++) {
        int64_t digit = text_take_plain(text) - '0';
        *value = *value < HUGE_NUMBER ? *value * 10 + digit : HUGE_NUMBER;
    }
    return count;
}

/* Takes decimals. Trailing zeros count in `*typed`, but not in `*value` or in the result. */
static int64_t take_decimals(Span *text, int64_t *value, size_t *typed)
{
    for (*typed = 0; *typed < text->length && text_is_digit((uint8_t)text->at[*typed]);)
        ++*typed;
    Span digits = {text->at, *typed};
    while (digits.length > 0 && digits.at[digits.length - 1] == '0')
        digits.length--;
    *text = span_after(*text, *typed);
    return take_digits(&digits, value);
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

/* Reads 12, +12, 12.0 and 1.2E+01 alike. Refuses 12.000, whose dot could group thousands. */
static Field read_field(Span typed)
{
    Field field = {.typed = typed};
    bool negative = !take_if(&typed, '+') && take_if(&typed, '-');
    bool has_digits = take_digits(&typed, &field.value) > 0;
    size_t places = 0;
    int64_t decimals = take_if(&typed, '.') ? take_decimals(&typed, &field.value, &places) : 0;
    int64_t exponent = 0;
    field.could_be_grouped = has_digits && places == 3 && typed.length == 0;
    bool clear = !field.could_be_grouped;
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

/* A # starts a comment, except in a spreadsheet's #N/A or #DIV/0!, which must be reported. */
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
        found.labelled += span_has(field.typed, '=') &&
                          text_is_digit((uint8_t)field.typed.at[field.typed.length - 1]);
        if (field.is_number)
            found.numbers++;
        else if (found.words++ == 0)
            found.first_word = field.typed;
    }
    return found;
}

bool fields_are_heading(FieldCount found)
{
    return found.words >= found.numbers && (found.labelled < 3 || found.labelled < found.words);
}

bool fields_check_names(Span line, const char *order, Error *error)
{
    char initials[8] = "";
    size_t count = 0;
    for (Field field; count + 1 < sizeof initials && take_field(&line, &field); count++)
        initials[count] = (char)tolower((unsigned char)field.typed.at[0]);
    bool same_names = count == strlen(order) && strspn(order, initials) == count;
    return !same_names || !strcmp(initials, order) ||
           error_input(error,
                       _("the columns are named in the order %s, but must come in the order %s"),
                       initials, order);
}

/* What stands between two fields. */
typedef struct {
    int blanks, quotes, commas, others;
} Gap;

static Gap gap_between(Span earlier, Span later)
{
    Gap gap = {0};
    for (Span rest = span_after(span_before(earlier, later), earlier.length); rest.length > 0;) {
        uint32_t character = text_take_plain(&rest);
        ++*(text_is_blank(character)   ? &gap.blanks
            : text_is_quote(character) ? &gap.quotes
            : character == ','         ? &gap.commas
                                       : &gap.others);
    }
    return gap;
}

/* A comma without blanks is a separator only if the line has no other kind; a lone quote, never. */
bool fields_check_gaps(Span line, Error *error)
{
    Span suspect = {0};
    bool otherwise_parted = false;
    Field earlier = {0};
    for (Field later; take_field(&line, &later); earlier = later) {
        if (!earlier.typed.at)
            continue;
        Gap gap = gap_between(earlier.typed, later.typed);
        bool bare = gap.blanks + gap.others == 0 && gap.commas + gap.quotes == 1;
        otherwise_parted |= gap.commas == 0 || gap.quotes > 0;
        if (bare && (!suspect.at || gap.quotes > 0 || later.typed.length == 3))
            suspect = (Span){earlier.typed.at,
                             span_before(earlier.typed, later.typed).length + later.typed.length};
    }
    return !suspect.at || !otherwise_parted ||
           error_input(error,
                       _("'%s' could be one number or several; use one kind of separator, and none "
                         "inside a number"),
                       text_excerpt(suspect).string);
}

bool fields_take_numbers(Span *line, const Range *ranges, size_t count, int64_t *values,
                         Error *error)
{
    for (size_t i = 0; i < count; i++) {
        Field field = {0};
        if (!take_field(line, &field))
            return error_input(error,
                               /* TRANSLATORS: %s names a number, as "the mass" does. */
                               _("%s is missing"), _(ranges[i].name));
        if (field.could_be_grouped)
            return error_input(
                error,
                /* TRANSLATORS: the first %s names a number, as "the mass" does. */
                _("%s is '%s', whose dot could group thousands; write a whole number"),
                _(ranges[i].name), text_excerpt(field.typed).string);
        if (!field.is_number || field.value < ranges[i].low || field.value > ranges[i].high)
            return error_input(error,
                               /* TRANSLATORS: the first %s names a number, as "the mass" does. */
                               _("%s is '%s', but must be a whole number from %lld to %lld"),
                               _(ranges[i].name), text_excerpt(field.typed).string,
                               (long long)ranges[i].low, (long long)ranges[i].high);
        values[i] = field.value;
    }
    return true;
}
