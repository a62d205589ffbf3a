#include "fireball/parse.h"

#include <inttypes.h>

#include "util/text.h"

enum { HEADER_FIELDS = 3, BALL_FIELDS = 5 };

/* Above every limit, so that a number too long to hold is simply out of range. */
static const int64_t HUGE_NUMBER = INT64_C(1) << 40;

typedef struct {
    Span typed;
    int64_t value;
    bool is_number;
} Field;

typedef struct {
    const char *name;
    int64_t low, high;
} Range;

static bool is_separator(uint32_t character)
{
    return text_is_separator(character) || character == '|';
}

static bool is_digit(uint32_t character)
{
    return character >= '0' && character <= '9';
}

/* Reads a sign, digits and a spreadsheet's ".0" or ".00". In "1.000" the dot could mean either. */
static Field read_field(Span typed)
{
    Field field = {.typed = typed};
    bool negative = text_peek(typed) == '-';
    if (negative || text_peek(typed) == '+')
        text_take(&typed);
    while (is_digit(text_peek(typed))) {
        int64_t digit = text_take_plain(&typed) - '0';
        field.value = field.value < HUGE_NUMBER ? field.value * 10 + digit : HUGE_NUMBER;
        field.is_number = true;
    }
    if (typed.length > 0 && !span_is(typed, ".0") && !span_is(typed, ".00"))
        field.is_number = false;
    if (negative)
        field.value = -field.value;
    return field;
}

/* Takes the next field off a line. False at the line's end or at a comment. */
static bool take_field(Span *line, Field *field)
{
    Span typed = text_take_field(line, is_separator);
    if (typed.length == 0 || typed.at[0] == '#') {
        *line = span_after(*line, line->length);
        return false;
    }
    *field = read_field(typed);
    return true;
}

typedef struct {
    size_t numbers, words;
    Span first_word;
} Census;

static Census count_fields(Span line)
{
    Census census = {0};
    for (Field field; take_field(&line, &field);) {
        if (field.is_number)
            census.numbers++;
        else if (census.words++ == 0)
            census.first_word = field.typed;
    }
    return census;
}

/* An empty line, a title or column names, as opposed to numbers with a slip among them. */
static bool is_heading(Census census)
{
    return census.words >= census.numbers;
}

/* Refuses "1 2 1,500 3": where blanks part the numbers, that comma could group thousands. */
static bool check_commas(Span line, Error *error)
{
    Span grouped = {0};
    bool parted_by_blanks = false;
    bool after_digit = false;
    for (Span word; (word = span_take_word(&line)).length > 0 && word.at[0] != '#';) {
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

/* Takes one number in each range off a line. */
static bool take_numbers(Span *line, const Range *ranges, size_t count, int64_t *values,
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

static Fireball ball_of(const int64_t values[BALL_FIELDS])
{
    return (Fireball){.at = {(uint16_t)(values[0] - 1), (uint16_t)(values[1] - 1)},
                      .mass = values[2],
                      .speed = (int32_t)values[3],
                      .direction = (uint8_t)values[4]};
}

static bool take_ball(Span *line, int size, Fireball *ball, Error *error)
{
    const Range ranges[BALL_FIELDS] = {{"the row", 1, size},
                                       {"the column", 1, size},
                                       {"the mass", 1, FIREBALL_MAX_MASS},
                                       {"the speed", 1, FIREBALL_MAX_SPEED},
                                       {"the direction", 0, FIREBALL_DIRECTIONS - 1}};
    int64_t values[BALL_FIELDS] = {0};
    if (!take_numbers(line, ranges, BALL_FIELDS, values, error))
        return false;
    *ball = ball_of(values);
    return true;
}

static bool refuse_ball_length(size_t fields, Error *error)
{
    return error_input(error,
                       "a fireball is %d numbers (row, column, mass, speed, direction), not %zu",
                       BALL_FIELDS, fields);
}

bool fireball_parse_one(Span text, int size, Fireball *ball, Error *error)
{
    Census census = count_fields(text);
    if (census.numbers + census.words != BALL_FIELDS)
        return refuse_ball_length(census.numbers + census.words, error);
    return check_commas(text, error) && take_ball(&text, size, ball, error);
}

typedef struct {
    Problem *problem;
    size_t promised; /* M */
} Parser;

static bool take_header(Parser *parser, Span *line, Error *error)
{
    static const Range RANGES[HEADER_FIELDS] = {
        {"N, the grid's size,", 1, FIREBALL_MAX_SIZE},
        {"M, the number of fireballs,", 0, FIREBALL_MAX_COUNT},
        {"K, the number of steps,", 0, FIREBALL_MAX_STEPS}};
    int64_t values[HEADER_FIELDS] = {0};
    if (!take_numbers(line, RANGES, HEADER_FIELDS, values, error))
        return false;
    parser->problem->grid.size = (int)values[0];
    parser->promised = (size_t)values[1];
    parser->problem->steps = values[2];
    return true;
}

/* A line holds whole records, so that a missing number cannot shift all that follow it. */
static bool parse_line(Parser *parser, Span line, Error *error)
{
    Grid *grid = &parser->problem->grid;
    Census census = count_fields(line);
    size_t fields = census.numbers + census.words;
    if (fields == 0 || (grid->count == 0 && is_heading(census)))
        return true;
    if (span_has(line, ',') && !check_commas(line, error))
        return false;
    if (grid->size == 0) {
        if (fields % BALL_FIELDS != HEADER_FIELDS)
            return error_input(error, "the input begins with %d numbers, N M K, not %zu",
                               HEADER_FIELDS, fields);
        if (!take_header(parser, &line, error))
            return false;
    } else if (census.numbers == 0) {
        return error_input(error, "'%s' is not a number", text_excerpt(census.first_word).string);
    } else if (fields % BALL_FIELDS != 0) {
        return refuse_ball_length(fields, error);
    }
    for (size_t i = 0; i < fields / BALL_FIELDS; i++) {
        Fireball ball = {0};
        if (grid->count == parser->promised)
            return error_input(error, "one fireball more than the %zu that M promises",
                               parser->promised);
        if (!take_ball(&line, grid->size, &ball, error))
            return false;
        if (!grid_add(grid, ball))
            return error_memory(error);
    }
    return true;
}

/*
 * Takes a fireball's line if it is just as a program would write it, and in range: a tenth of the
 * work of parse_line, which has the last word on every other line. The text must end in a newline,
 * so that a run of digits stops by itself.
 */
static bool take_plain_line(Span *text, int size, Fireball *ball)
{
    enum { MOST_DIGITS = 7 };
    const int64_t highs[BALL_FIELDS] = {size, size, FIREBALL_MAX_MASS, FIREBALL_MAX_SPEED,
                                        FIREBALL_DIRECTIONS - 1};
    const char *next = text->at;
    int64_t values[BALL_FIELDS];
#pragma GCC unroll 5
    for (int i = 0; i < BALL_FIELDS; i++) {
        bool last = i == BALL_FIELDS - 1;
        const char *start = next;
        uint64_t value = 0;
        for (uint64_t digit; (digit = (uint64_t)*next - '0') <= 9; next++)
            value = value * 10 + digit;
        if (next == start || next - start > MOST_DIGITS || (int64_t)value > highs[i] ||
            (!last && value == 0))
            return false;
        next += last && *next == '\r';
        if (*next++ != (last ? '\n' : ' '))
            return false;
        values[i] = (int64_t)value;
    }
    *ball = ball_of(values);
    *text = (Span){next, text->length - (size_t)(next - text->at)};
    return true;
}

static bool parse_lines(Span text, Problem *problem, Error *error)
{
    Parser parser = {.problem = problem};
    size_t line = 0;
    size_t unended = 0; /* the length of a last line that has no newline */
    while (unended < text.length && text.at[text.length - 1 - unended] != '\n')
        unended++;
    while (text.length > 0) {
        line++;
        Fireball ball;
        if (text.length > unended && problem->grid.count < parser.promised &&
            take_plain_line(&text, problem->grid.size, &ball)) {
            if (!grid_add(&problem->grid, ball))
                return error_memory(error);
        } else if (!parse_line(&parser, span_take_line(&text), error)) {
            return error_at(error, "line %zu", line);
        }
    }
    if (problem->grid.size == 0)
        error_input(error, "the input ends before its first numbers, N M K");
    else if (problem->grid.count < parser.promised)
        error_input(error, "the input ends after %zu fireball%s, but M promises %zu",
                    problem->grid.count, PLURAL(problem->grid.count), parser.promised);
    else
        return true;
    return error_at(error, "line %zu", line + 1);
}

bool fireball_parse(Span text, Problem *problem, Error *error)
{
    *problem = (Problem){0};
    if (parse_lines(text, problem, error))
        return true;
    grid_free(&problem->grid);
    return false;
}

bool fireball_parse_square(Span text, int size, Square *square, Error *error)
{
    const Range ranges[] = {{"the row", 1, size}, {"the column", 1, size}};
    int64_t values[COUNT_OF(ranges)] = {0};
    Field more;
    if (!take_numbers(&text, ranges, COUNT_OF(ranges), values, error))
        return false;
    *square = (Square){(uint16_t)(values[0] - 1), (uint16_t)(values[1] - 1)};
    return !take_field(&text, &more) || error_input(error, "'%s' follows the row and the column",
                                                    text_excerpt(more.typed).string);
}

bool fireball_resembles_input(Span text)
{
    while (text.length > 0) {
        Census census = count_fields(span_take_line(&text));
        if (!is_heading(census))
            return census.numbers + census.words >= HEADER_FIELDS;
    }
    return false;
}
