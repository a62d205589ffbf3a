/*
 * First the text is cut into rows, and each sign that is not solid becomes a Mark with its row and
 * column. Then the marks are placed on the grid, allowing for spaced-out signs, and checked.
 */
#include "box/rows.h"

#include <string.h>

#include "box/faults.h"
#include "box/signs.h"
#include "util/text.h"

enum { MAX_ROWS = 64 }; /* counting any all-solid rows around the puzzle */

/* A square that is not solid, and where it was typed, counted from 0. */
typedef struct {
    char sign;
    size_t row, column;
} Mark;

typedef struct {
    Span rows[MAX_ROWS];
    size_t row_count;
    bool on_one_line;
    Mark marks[BOX_SQUARES + 1]; /* the spare one detects a puzzle that is too large */
    size_t count;
} Picture;

static bool is_sign(uint32_t character)
{
    char sign = text_small_ascii(character);
    return (sign && strchr(".ox@*#8=", sign)) || character == TEXT_ELLIPSIS;
}

static bool is_no_sign(uint32_t character)
{
    return !is_sign(character);
}

static bool is_delimiter(uint32_t character)
{
    return character == ',' || character == ';' || character == '\t';
}

static bool has_sign(Span text)
{
    text_skip(&text, is_no_sign);
    return text.length > 0;
}

static bool belongs_in_row(uint32_t character)
{
    return is_sign(character) || text_is_separator(character);
}

bool rows_is_row(Span line)
{
    Span rest = line;
    text_skip(&rest, belongs_in_row);
    return rest.length == 0 && has_sign(line);
}

/* `rest` follows a row. Is it the start of the moves, as opposed to a typo in the row? */
static bool begins_moves(Span row, Span rest)
{
    uint32_t next = text_peek(rest);
    bool is_move = next == TEXT_LONG_DASH || move_signed(text_small_ascii(next)) != MOVE_COUNT;
    bool is_apart = row.length == 0 || text_is_separator((uint8_t)row.at[row.length - 1]);
    return is_move ? is_apart || !has_sign(rest) : is_apart && !has_sign(rest);
}

/* Takes a line's rows off it, and leaves what follows the last of them. */
static bool take_line_of_rows(Span *line, Picture *picture, RowsLook *look, Error *error)
{
    for (;;) {
        Span whole = *line;
        text_skip(line, belongs_in_row);
        Span row = span_before(whole, *line);
        bool has_slash = text_peek(*line) == '/';
        look->is_picture |= has_slash || span_has(row, SIGN_HOLE) || span_has(row, SIGN_SOLID);
        if (line->length > 0 && !has_slash && !begins_moves(row, *line)) {
            look->is_picture |= span_has(*line, '/') || span_has(*line, SIGN_HOLE);
            text_skip(&row, text_is_quote);
            return error_input(error,
                               text_peek(*line) == '0'
                                   ? _("row %zu, column %d: '%s' is not one of . o x @ 8 = * # (a "
                                       "shmoble is the letter o)")
                                   : _("row %zu, column %d: '%s' is not one of . o x @ 8 = * #"),
                               picture->row_count + 1, text_width(row) + 1,
                               text_excerpt(text_first(*line)).string);
        }
        if (has_sign(row) && picture->row_count == MAX_ROWS)
            return error_input(error, _("row %d, column 1: the puzzle is taller than %d"),
                               MAX_ROWS + 1, BOX_GRID);
        if (has_sign(row))
            picture->rows[picture->row_count++] = row;
        if (!has_slash)
            return true;
        text_take(line);
        picture->on_one_line |= has_sign(*line);
    }
}

static bool take_rows(Span *text, Picture *picture, RowsLook *look, Error *error)
{
    while (text->length > 0 && !picture->on_one_line) {
        Span below = *text;
        Span line = span_take_line(&below);
        bool ok = take_line_of_rows(&line, picture, look, error);
        if (!ok || line.length > 0) {
            *text = span_after(*text, span_before(*text, line).length);
            return ok;
        }
        *text = below;
    }
    return true;
}

static bool begins_solid(Span row)
{
    return text_peek(text_trim(row)) == SIGN_SOLID;
}

/*
 * In a picture on one line, a blank may be a solid square, or only padding around the slashes. This
 * trims the padding. If the writer begins any row with #, blanks are likely to be padding.
 */
static void drop_padding(Picture *picture)
{
    Span *rows = picture->rows;
    bool uses_solid = false;
    bool after_slashes = true;
    bool around_slashes = true; /* and between rows of one width */
    bool first_is_widest = true;
    for (size_t i = 0; i < picture->row_count; i++) {
        uses_solid |= begins_solid(rows[i]);
        if (i == 0)
            continue;
        int wider = text_width(text_trim(rows[i])) - text_width(text_trim(rows[0]));
        after_slashes &= text_peek(rows[i]) == ' ';
        around_slashes &=
            after_slashes && rows[i - 1].at[rows[i - 1].length - 1] == ' ' && wider == 0;
        first_is_widest &= wider <= 0;
    }
    bool padded = after_slashes && (uses_solid || around_slashes);
    for (size_t i = 0; i < picture->row_count; i++) {
        if (padded || (i == 0 && (begins_solid(rows[0]) || (uses_solid && first_is_widest))))
            rows[i] = text_trim(rows[i]);
    }
}

/* Does a comma, a semicolon or a tab stand between two signs? */
static bool has_fields(const Picture *picture)
{
    for (size_t i = 0; i < picture->row_count; i++) {
        Span rest = picture->rows[i];
        text_skip(&rest, is_no_sign);
        text_take_field(&rest, is_delimiter);
        if (has_sign(rest))
            return true;
    }
    return false;
}

static void add_marks(Picture *picture, size_t row, bool in_fields)
{
    size_t column = 0;
    bool begun = false;
    bool field_is_empty = true;
    for (Span rest = picture->rows[row]; rest.length > 0;) {
        uint32_t character = text_take_plain(&rest);
        if (in_fields && is_delimiter(character)) {
            column += field_is_empty;
            field_is_empty = true;
        } else if (!in_fields && character == ' ') {
            column++;
        } else if (!in_fields && !begun && text_is_quote(character)) {
            column = 0;
        } else if (is_sign(character)) {
            bool dots = character == TEXT_ELLIPSIS;
            char sign = text_small_ascii(dots ? SIGN_EMPTY : character);
            for (size_t end = column + (dots ? 3 : 1); column < end; column++) {
                if (sign != SIGN_SOLID && picture->count < COUNT_OF(picture->marks))
                    picture->marks[picture->count++] = (Mark){sign, row, column};
            }
            begun = true;
            field_is_empty = false;
        }
    }
}

/* 2 if the signs are spaced out, with a blank after each, and otherwise 1. */
static size_t pitch_of(const Picture *picture)
{
    for (size_t i = 0; i < picture->row_count; i++) {
        bool after_sign = false;
        for (Span rest = picture->rows[i]; rest.length > 0;) {
            bool is_one = is_sign(text_take_plain(&rest));
            if (is_one && after_sign)
                return 1;
            after_sign = is_one;
        }
    }
    for (size_t i = 1; i < picture->count; i++) {
        if ((picture->marks[i].column ^ picture->marks[0].column) & 1)
            return 1;
    }
    return 2;
}

static bool refuse(const Picture *picture, const Mark *mark, Span *text, Error *error)
{
    *text = picture->rows[mark->row];
    return error_at(error, _("row %zu, column %zu"), mark->row + 1, mark->column + 1);
}

static const char *would_fall(char sign)
{
    return sign == SIGN_SMOLE ? _("this smole would fall; in a start everything is at rest")
           : sign == SIGN_LOG ? _("this log would fall; in a start everything is at rest")
                              : _("this shmoble would fall; in a start everything is at rest");
}

static void explain(Fault fault, char sign, Error *error)
{
    static const char *const CAUSES[FAULT_COUNT] = {
        [FAULT_NO_CELL] = N_("the puzzle has no cell; a cell is one of . o x @"),
        [FAULT_SECOND_STOT] = N_("this is a second stot (@); a puzzle has one or none"),
        [FAULT_LONG_SHMOBLE] =
            N_("this 8 does not fit; the one long shmoble is on two cells that touch"),
        [FAULT_LOG] = N_("this = does not fit; the one log is on two cells that touch"),
        [FAULT_NO_HOLE] = N_("the puzzle has no hole; put a * beside one of its cells"),
        [FAULT_CELL_APART] = N_("this cell is cut off; the cells must hang together, side to side"),
        [FAULT_HOLE_APART] = N_("this hole (*) touches no cell, and must touch exactly one"),
        [FAULT_HOLE_SHARED] = N_("this hole (*) touches several cells, and must touch exactly one"),
        [FAULT_TURNED_ORIGINAL] =
            N_("this is the original box, turned; only the upright picture can stand for a state"),
    };
    error_input(error, "%s", fault == FAULT_LOOSE ? would_fall(sign) : _(CAUSES[fault]));
}

static bool place_marks(const Picture *picture, size_t pitch, Position *start, Span *text,
                        Error *error)
{
    const Mark *marks = picture->marks;
    size_t left = SIZE_MAX;
    for (size_t i = 0; i < picture->count; i++)
        left = marks[i].column < left ? marks[i].column : left;
    Cells squares[COUNT_OF(picture->marks)] = {0};
    *start = (Position){0};
    for (size_t i = 0; i < picture->count; i++) {
        size_t row = marks[i].row - marks[0].row;
        size_t column = (marks[i].column - left) / pitch;
        if (row >= BOX_GRID || column >= BOX_GRID) {
            error_input(error,
                        row >= BOX_GRID ? _("the puzzle is taller than %d, with its holes")
                                        : _("the puzzle is wider than %d, with its holes"),
                        BOX_GRID);
            return refuse(picture, &marks[i], text, error);
        }
        squares[i] = cell_at((Place){(int)row, (int)column});
        box_put(start, squares[i], marks[i].sign);
    }
    Fault fault = fault_first(start);
    if (fault == FAULT_COUNT)
        return true;
    Cells culprits = fault_squares(start, fault);
    for (size_t i = 0; i < picture->count && culprits != GRID_SQUARES; i++) {
        if (squares[i] & culprits) {
            explain(fault, marks[i].sign, error);
            return refuse(picture, &marks[i], text, error);
        }
    }
    explain(fault, SIGN_SOLID, error);
    *text = picture->row_count > 0 ? picture->rows[0] : *text;
    return false;
}

static size_t indent_of(Span row)
{
    return span_before(row, text_trim(row)).length;
}

bool rows_take_start(Span *text, Position *start, RowsLook *look, Error *error)
{
    Picture picture = {.count = 0};
    *look = (RowsLook){0};
    if (!take_rows(text, &picture, look, error))
        return false;
    if (picture.on_one_line)
        drop_padding(&picture);
    bool in_fields = has_fields(&picture);
    for (size_t row = 0; row < picture.row_count; row++) {
        add_marks(&picture, row, in_fields);
        look->is_indented |= indent_of(picture.rows[row]) != indent_of(picture.rows[0]);
    }
    if (!place_marks(&picture, in_fields ? 1 : pitch_of(&picture), start, text, error))
        return false;
    *start = box_centred(*start);
    return true;
}
