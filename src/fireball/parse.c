#include "fireball/parse.h"

#include <string.h>

#include "fireball/fields.h"
#include "util/text.h"

enum { HEADER_FIELDS = 3, BALL_FIELDS = 5 };

static Fireball ball_of(const int64_t values[BALL_FIELDS])
{
    return (Fireball){.at = {(uint16_t)(values[0] - 1), (uint16_t)(values[1] - 1)},
                      .mass = values[2],
                      .speed = (int32_t)values[3],
                      .direction = (uint8_t)values[4]};
}

static bool take_ball(Span *line, int size, Fireball *ball, Error *error)
{
    const Range ranges[BALL_FIELDS] = {{N_("the row"), 1, size},
                                       {N_("the column"), 1, size},
                                       {N_("the mass"), 1, FIREBALL_MAX_MASS},
                                       {N_("the speed"), 1, FIREBALL_MAX_SPEED},
                                       {N_("the direction"), 0, FIREBALL_DIRECTIONS - 1}};
    int64_t values[BALL_FIELDS] = {0};
    if (!fields_take_numbers(line, ranges, BALL_FIELDS, values, error))
        return false;
    *ball = ball_of(values);
    return true;
}

static bool refuse_ball_length(size_t fields, Error *error)
{
    return error_input(error,
                       _("a fireball is %d numbers (row, column, mass, speed, direction), not %zu"),
                       BALL_FIELDS, fields);
}

typedef struct {
    Problem *problem;
    size_t promised; /* M */
} Parser;

static bool take_header(Parser *parser, Span *line, Error *error)
{
    static const Range RANGES[HEADER_FIELDS] = {
        {N_("N, the grid's size,"), 1, FIREBALL_MAX_SIZE},
        {N_("M, the number of fireballs,"), 0, FIREBALL_MAX_COUNT},
        {N_("K, the number of steps,"), 0, FIREBALL_MAX_STEPS}};
    int64_t values[HEADER_FIELDS] = {0};
    if (!fields_take_numbers(line, RANGES, HEADER_FIELDS, values, error))
        return false;
    parser->problem->grid.size = (int)values[0];
    parser->promised = (size_t)values[1];
    parser->problem->steps = values[2];
    return true;
}

static bool is_complete(const Parser *parser)
{
    return parser->problem->grid.size > 0 && parser->problem->grid.count == parser->promised;
}

/* A sample's answer may follow its last fireball on the same line, after an arrow or a word. */
static Span without_answer(const Parser *parser, Span line)
{
    Span rest = line;
    if (parser->problem->grid.size == 0 || parser->problem->grid.count + 1 != parser->promised)
        return line;
    for (int i = 0; i < BALL_FIELDS; i++)
        text_take_field(&rest, text_is_separator);
    Span after = rest;
    bool has_word = fields_count(text_take_field(&after, text_is_separator)).words > 0;
    return has_word && fields_count(rest).numbers < HEADER_FIELDS ? span_before(line, rest) : line;
}

/* A line holds whole records, so that a missing number cannot shift all that follow it. */
static bool parse_line(Parser *parser, Span line, Error *error)
{
    Grid *grid = &parser->problem->grid;
    line = without_answer(parser, line);
    FieldCount found = fields_count(line);
    size_t fields = found.numbers + found.words;
    if (is_complete(parser) && found.numbers + found.labelled < HEADER_FIELDS)
        return true; /* such as a sample's answer: too little for a fireball or an input */
    if (is_complete(parser) && fields % BALL_FIELDS == HEADER_FIELDS)
        return error_input(error, _("a second input seems to begin here; give one at a time"));
    if (fields == 0 || (grid->count == 0 && fields_are_heading(found)))
        return fields_check_names(line, "nmk", error) && fields_check_names(line, "rcmsd", error);
    if (found.words == 0 && !fields_check_gaps(line, error))
        return false;
    if (grid->size == 0) {
        if (fields % BALL_FIELDS != HEADER_FIELDS)
            return error_input(error, _("the input begins with %d numbers, N M K, not %zu"),
                               HEADER_FIELDS, fields);
        if (!take_header(parser, &line, error))
            return false;
    } else if (found.numbers == 0) {
        return error_input(error, _("'%s' is not a number"), text_excerpt(found.first_word).string);
    } else if (fields % BALL_FIELDS != 0) {
        return refuse_ball_length(fields, error);
    }
    for (size_t i = 0; i < fields / BALL_FIELDS; i++) {
        Fireball ball = {0};
        if (grid->count == parser->promised)
            return error_input(error, _("one fireball more than the %zu that M promises"),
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
static inline bool take_plain_line(Span *text, int size, Fireball *ball)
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

bool fireball_parse_one(Span text, int size, Fireball *ball, Error *error)
{
    char plain[64] = {0};
    if (text.length > 0 && text.length < sizeof plain && !span_has(text, '\n')) {
        memcpy(plain, text.at, text.length);
        plain[text.length] = '\n';
        if (take_plain_line(&(Span){plain, text.length + 1}, size, ball))
            return true;
    }
    FieldCount found = fields_count(text);
    if (found.numbers + found.words != BALL_FIELDS)
        return refuse_ball_length(found.numbers + found.words, error);
    return fields_check_gaps(text, error) && take_ball(&text, size, ball, error);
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
            return error_at(error, _("line %zu"), line);
        }
    }
    if (problem->grid.size == 0)
        error_input(error, _("the input ends before its first numbers, N M K"));
    else if (problem->grid.count < parser.promised)
        error_input(error,
                    BY_COUNT(problem->grid.count,
                             "the input ends after %zu fireball, but M promises %zu",
                             "the input ends after %zu fireballs, but M promises %zu"),
                    problem->grid.count, parser.promised);
    else
        return true;
    error->kind = ERROR_CUT_SHORT;
    return error_at(error, _("line %zu"), line + 1);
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
    const Range ranges[] = {{N_("the row"), 1, size}, {N_("the column"), 1, size}};
    int64_t values[COUNT_OF(ranges)] = {0};
    if (!fields_take_numbers(&text, ranges, COUNT_OF(ranges), values, error))
        return false;
    *square = (Square){(uint16_t)(values[0] - 1), (uint16_t)(values[1] - 1)};
    FieldCount more = fields_count(text);
    return more.numbers + more.words == 0 ||
           error_input(error, _("'%s' follows the row and the column"),
                       text_excerpt(text_trim(text)).string);
}

bool fireball_resembles_input(Span text)
{
    while (text.length > 0) {
        FieldCount found = fields_count(span_take_line(&text));
        if (!fields_are_heading(found))
            return found.numbers + found.words >= HEADER_FIELDS;
    }
    return false;
}
