#include "box/parse.h"

#include "box/rows.h"
#include "box/signs.h"
#include "util/text.h"

static bool is_move(uint32_t character)
{
    return move_signed(text_small_ascii(character)) != MOVE_COUNT;
}

static bool refuse_move(Span rest, size_t number, Error *error)
{
    Excerpt typed = text_excerpt(text_first(rest));
    if (text_peek(rest) == TEXT_LONG_DASH)
        return error_input(
            error, _("move %zu is a long dash (%s), which could be one move or two; type - or --"),
            number, typed.string);
    return error_input(error, _("move %zu is '%s'; the moves are + - | < > ^ v"), number,
                       typed.string);
}

/* Takes all of `text`, or stops at the offender. */
static bool take_moves(Span *text, Buffer *moves, Error *error)
{
    while (text->length > 0) {
        size_t plain = 0;
        while (plain < text->length && move_signed(text->at[plain]) != MOVE_COUNT)
            plain++;
        buffer_add(moves, (Span){text->at, plain});
        *text = span_after(*text, plain);
        text_skip(text, text_is_separator);
        if (text->length == 0)
            break;
        if (!is_move(text_peek(*text)))
            return refuse_move(*text, moves->length + 1, error);
        buffer_add_byte(moves, text_small_ascii(text_take_plain(text)));
    }
    if (moves->length > BOX_MAX_MOVES)
        return error_input(error, _("there are %zu moves, and the limit is %d"), moves->length,
                           BOX_MAX_MOVES);
    return true;
}

bool box_parse_moves(Span text, Buffer *moves, Error *error)
{
    return take_moves(&text, moves, error);
}

static bool is_solid(uint32_t character)
{
    return character == SIGN_SOLID || text_is_separator(character);
}

static bool is_all_solid(Span signs)
{
    text_skip(&signs, is_solid);
    return signs.length == 0;
}

/*
 * Takes the rows below `first`, up to any moves, and reads them. Cells hang together, so a solid
 * row ends the picture. With `stops_at_rules`, so does any row that may be a rule.
 */
static void take_rows(const Line *first, Span *text, bool is_alone, bool stops_at_rules,
                      Found *found, Error *error)
{
    *found = (Found){first->signs, first->rest, .offender = NULL};
    Line above = *first;
    bool has_begun = !is_all_solid(first->signs);
    for (Span rest = *text; above.kind == LINE_ROW && above.rest.length == 0 && rest.length > 0;) {
        Line line = line_take(&rest, &above);
        if (line.kind == LINE_EMPTY && is_alone)
            continue;
        if (line.kind != LINE_ROW || (stops_at_rules && line.or_else == LINE_RULE))
            break;
        above = line;
        found->signs.length = (size_t)(line.signs.at + line.signs.length - found->signs.at);
        found->rest = line.rest;
        *text = rest;
        if (has_begun && is_all_solid(line.signs) && !is_alone)
            break;
        has_begun |= !is_all_solid(line.signs);
    }
    if (rows_read(found->signs, &found->start, &found->offender, error))
        found->offender = NULL;
}

static bool is_hole_or_stot(uint32_t character)
{
    return character == SIGN_HOLE || character == SIGN_STOT;
}

bool box_take_puzzle(Line *first, Span *text, bool is_alone, Found *found, Error *error)
{
    if (first->kind < LINE_ROW)
        return false;
    if (first->kind == LINE_PUZZLE && !is_alone) /* its indent is a mail's, and no solid squares */
        first->signs = text_trim(first->signs);
    Span rest = *text;
    take_rows(first, &rest, is_alone, false, found, error);
    if (found->offender && first->or_else != LINE_ROW) {
        first->kind = first->or_else;
        return false;
    }
    if (found->offender && first->kind == LINE_ROW) {
        rest = *text;
        take_rows(first, &rest, is_alone, true, found, error);
    }
    /* One line such as "xoxo" or "...", with no hole and no stot, is not meant for a puzzle. */
    Span signs = found->signs;
    if (first->kind == LINE_ROW && signs.length == first->signs.length &&
        text_take_field(&signs, is_hole_or_stot).length == first->signs.length) {
        first->kind = LINE_PROSE;
        return false;
    }
    *text = rest;
    return true;
}

/* Is the last word of a line all moves? A title such as "Part IV" only ends in a sign of one. */
static bool ends_in_moves(const Line *line)
{
    return line->rest.length > 0 &&
           (line->rest.at == line->whole.at || line->rest.at > line->signs.at + line->signs.length);
}

/* Passes over titles, but not over moves, which would then not be played. */
static bool take_first_puzzle(Span *text, Found *found, Error *error)
{
    while (text->length > 0) {
        Line line = line_take(text, NULL);
        if (box_take_puzzle(&line, text, true, found, error))
            return true;
        if (ends_in_moves(&line))
            break;
    }
    return false;
}

bool box_parse(Span text, Position *start, Buffer *moves, Error *error)
{
    Found found;
    Span rest = text;
    if (!take_first_puzzle(&rest, &found, error)) {
        /* The error tells what keeps the first line from being a puzzle. */
        rest = text;
        text_skip(&rest, text_is_separator);
        if (rest.length == 0)
            return error_input(error,
                               _("there is no state; a state is %d cells, each one of . o x @"),
                               ORIGINAL_CELL_COUNT);
        found = (Found){.signs = span_take_line(&rest), .rest = rest};
        if (rows_read(found.signs, &found.start, &found.offender, error))
            found.offender = NULL;
    }
    rest = span_after(text, span_before(text, found.signs).length + found.signs.length);
    *start = found.start;
    if (!found.offender && take_moves(&rest, moves, error))
        return true;
    if (span_has(text, '\n') || span_has(text, '\r'))
        error_at_line(error, text, found.offender ? found.offender : rest.at);
    return false;
}

bool box_from_state(Span state, Position *start)
{
    Error error;
    return rows_read(state, start, &(const char *){NULL}, &error) &&
           span_is(state, box_state(start).string);
}

bool box_is_in(Span text)
{
    Found found;
    Error error;
    return line_take(&(Span){text.at, text.length}, NULL).kind >= LINE_ROW ||
           take_first_puzzle(&text, &found, &error);
}
