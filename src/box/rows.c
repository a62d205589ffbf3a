/*
 * First the text is tidied into rows of plain signs, a character a square. Then the rows are placed
 * on the grid, and checked.
 */
#include "box/rows.h"

#include <string.h>

#include "box/faults.h"
#include "box/line.h"
#include "box/signs.h"
#include "util/text.h"

enum { MAX_ROWS = 64, MAX_COLUMNS = 128 }; /* counting any solid squares around the puzzle */

enum { ORIGINAL_ROWS = 5 };

#define SIGNS_OF_CELLS ".ox@"

/* Its signs, with a blank for each blank, and a comma for each end of a spreadsheet's field. */
typedef struct {
    char signs[MAX_COLUMNS + 1];
    const char *typed;
} Row;

typedef struct {
    Row rows[MAX_ROWS];
    size_t count;
    bool is_on_one_line;
} Picture;

static size_t indent_of(const Row *row)
{
    return strspn(row->signs, " ,");
}

static bool refuse_sign(Span rest, size_t row, int column, Error *error)
{
    return error_input(error,
                       text_peek(rest) == '0'
                           ? _("row %zu, column %d: '%s' is not one of . o x @ 8 = * # (a "
                               "shmoble is the letter o)")
                           : _("row %zu, column %d: '%s' is not one of . o x @ 8 = * #"),
                       row + 1, column + 1, text_excerpt(text_first(rest)).string);
}

/* Takes a row off `text`, up to a slash or a line end. */
static bool take_row(Span *text, size_t number, Row *row, Error *error)
{
    size_t length = 0;
    *row = (Row){.typed = text->at};
    for (Span rest = *text; rest.length > 0; *text = rest) {
        uint32_t character = text_take_plain(&rest);
        bool is_dots = character == TEXT_ELLIPSIS;
        char sign = text_small_ascii(is_dots ? SIGN_EMPTY : character);
        if (sign == '/' || sign == '\n' || sign == '\r')
            break;
        if (sign == ';' || sign == '\t')
            sign = ',';
        if (!line_is_sign(character) && !text_is_separator(character))
            return refuse_sign(*text, number, (int)length, error);
        if (text_is_quote(character) && strspn(row->signs, " ") == length) {
            memset(row->signs, 0, length); /* the indent is outside the quotes */
            length = 0;
        }
        for (int i = is_dots ? 3 : line_is_sign(character) || sign == ' ' || sign == ',';
             i > 0 && length < MAX_COLUMNS; i--)
            row->signs[length++] = sign;
    }
    return true;
}

static bool tidy(Span text, Picture *picture, const char **offender, Error *error)
{
    while (text.length > 0) {
        Row row;
        *offender = text.at;
        if (!take_row(&text, picture->count, &row, error))
            return false;
        if (row.signs[indent_of(&row)] && picture->count == MAX_ROWS)
            return error_input(error, _("the puzzle is taller than %d, with its holes"), BOX_GRID);
        if (row.signs[indent_of(&row)])
            picture->rows[picture->count++] = row;
        if (text.length > 0 && text_take_plain(&text) == '/')
            picture->is_on_one_line |= text.length > 0 && text.at[0] != '\n' && text.at[0] != '\r';
    }
    return true;
}

static size_t width_of(const Row *row)
{
    return text_trim(span_of(row->signs)).length;
}

/*
 * In a picture on one line, a blank may be a solid square, or only padding around the slashes. This
 * trims the padding. If the writer begins any row with #, blanks are likely to be padding.
 */
static void drop_padding(Picture *picture)
{
    Row *rows = picture->rows;
    bool uses_solid = false;
    bool after_slashes = true;
    bool around_slashes = true; /* and between rows of one width */
    bool first_is_widest = true;
    for (size_t i = 0; i < picture->count; i++) {
        uses_solid |= rows[i].signs[indent_of(&rows[i])] == SIGN_SOLID;
        if (i == 0)
            continue;
        after_slashes &= rows[i].signs[0] == ' ';
        around_slashes &= rows[i - 1].signs[strlen(rows[i - 1].signs) - 1] == ' ' &&
                          width_of(&rows[i]) == width_of(&rows[0]);
        first_is_widest &= width_of(&rows[i]) <= width_of(&rows[0]);
    }
    bool is_padded = after_slashes && (uses_solid || around_slashes);
    bool is_indented =
        rows->signs[indent_of(rows)] == SIGN_SOLID || (uses_solid && first_is_widest);
    for (size_t i = 0; i < (is_padded ? picture->count : is_indented); i++) {
        size_t blanks = strspn(rows[i].signs, " ");
        memmove(rows[i].signs, rows[i].signs + blanks, sizeof rows->signs - blanks);
    }
}

/* Leaves a character for each square. Among fields an empty one is solid, and blanks are nothing.
 */
static void drop_commas(Picture *picture)
{
    bool has_fields = false;
    for (Row *row = picture->rows; row < picture->rows + picture->count; row++) {
        const char *comma = strchr(row->signs + indent_of(row), ',');
        has_fields |= comma && comma[strspn(comma, " ,")];
    }
    for (Row *row = picture->rows; row < picture->rows + picture->count; row++) {
        char *kept = row->signs;
        bool is_empty_field = has_fields;
        for (const char *sign = row->signs; *sign; sign++) {
            char typed = *sign;
            if (typed == ',' ? is_empty_field : typed != ' ' || !has_fields)
                *kept++ = (char)(typed == ',' ? ' ' : typed);
            is_empty_field = typed == ' ' ? is_empty_field : has_fields && typed == ',';
        }
        *kept = '\0';
    }
}

/* 2 if the signs are spaced out, with a blank after each, and otherwise 1. */
static size_t pitch_of(const Picture *picture)
{
    size_t first = indent_of(picture->rows);
    for (const Row *row = picture->rows; row < picture->rows + picture->count; row++) {
        for (size_t column = 0; row->signs[column]; column++) {
            if (row->signs[column] != ' ' && (column ^ first) & 1)
                return 1;
        }
    }
    return 2;
}

static void explain(Fault fault, const Piece *piece, Error *error)
{
    static const char *const CAUSES[FAULT_COUNT] = {
        [FAULT_NO_CELL] = N_("the puzzle has no cell; a cell is one of . o x @"),
        [FAULT_SECOND_STOT] = N_("this is a second stot (@); a puzzle has one or none"),
        [FAULT_NO_HOLE] = N_("the puzzle has no hole; put a * beside one of its cells"),
        [FAULT_CELL_APART] = N_("this cell is cut off; the cells must hang together, side to side"),
        [FAULT_HOLE_APART] = N_("this hole (*) touches no cell, and must touch exactly one"),
        [FAULT_HOLE_SHARED] = N_("this hole (*) touches several cells, and must touch exactly one"),
        [FAULT_TURNED_ORIGINAL] =
            N_("this is the original box, turned; only the upright picture can stand for a state"),
    };
    if (fault == FAULT_HALVES)
        /* TRANSLATORS: a piece's sign, and its name. */
        error_input(error, _("this %c does not fit; the one %s is on two cells that touch"),
                    piece->sign, _(piece->name));
    else if (fault == FAULT_LOOSE)
        /* TRANSLATORS: %s is a piece's name. */
        error_input(error, _("this %s would fall; in a start everything is at rest"),
                    _(piece->name));
    else
        error_input(error, "%s", _(CAUSES[fault]));
}

static bool refuse_at(const Picture *picture, size_t row, size_t column, const char **offender,
                      Error *error)
{
    *offender = picture->rows[row].typed;
    return error_at(error, _("row %zu, column %zu"), row + 1, column + 1);
}

static bool place(const Picture *picture, Position *start, const char **offender, Error *error)
{
    size_t pitch = pitch_of(picture);
    size_t top = SIZE_MAX;
    size_t left = SIZE_MAX;
    for (size_t row = picture->count; row-- > 0;) {
        size_t solid = strspn(picture->rows[row].signs, " #");
        top = picture->rows[row].signs[solid] ? row : top;
        left = picture->rows[row].signs[solid] && solid < left ? solid : left;
    }
    *start = (Position){0};
    for (size_t row = top; row < picture->count; row++) {
        const char *signs = picture->rows[row].signs;
        for (size_t column = 0; signs[column += strspn(signs + column, " #")]; column++) {
            Cells square = cell_at((Place){(int)(row - top), (int)((column - left) / pitch)});
            if (!square) {
                error_input(error,
                            row - top >= BOX_GRID
                                ? _("the puzzle is taller than %d, with its holes")
                                : _("the puzzle is wider than %d, with its holes"),
                            BOX_GRID);
                return refuse_at(picture, row, column, offender, error);
            }
            box_put(start, square, signs[column]);
        }
    }
    Fault fault = fault_first(start);
    if (fault == FAULT_COUNT) {
        *start = box_centred(*start);
        return true;
    }
    Cells culprits = fault_squares(start, fault);
    Place at = cell_place(cells_first(culprits));
    explain(fault, &PIECES[box_kind(start, culprits)], error);
    return culprits != GRID_SQUARES && refuse_at(picture, top + (size_t)at.row,
                                                 left + (size_t)at.column * pitch, offender, error);
}

static bool check_original(const Position *position, Error *error)
{
    int smoles = cells_count(position->pieces[PIECE_SMOLE]);
    int stots = cells_count(position->pieces[PIECE_STOT]);
    if (smoles != ORIGINAL_SMOLES)
        return error_input(error,
                           BY_COUNT(smoles, "the state has %d smole (x) and needs exactly %d",
                                    "the state has %d smoles (x) and needs exactly %d"),
                           smoles, ORIGINAL_SMOLES);
    if (stots != 1)
        return error_input(error, _("the state has %d stots (@) and needs exactly 1"), stots);
    Cells loose = cells_first(box_unsupported(position));
    return !loose ||
           error_input(
               error,
               loose & position->pieces[PIECE_SMOLE]
                   ? _("the smole in cell %d would fall; in a start everything is at rest")
                   : _("the shmoble in cell %d would fall; in a start everything is at rest"),
               cell_number(ORIGINAL_CELLS, loose));
}

/* Reads the original box's cells in order, wherever they stand. */
static bool read_state(Span text, Position *start, Error *error)
{
    size_t count = 0;
    char sign = 0;
    Cells unfilled = ORIGINAL_CELLS;
    *start = (Position){.box = ORIGINAL_BOX};
    for (text_skip(&text, text_is_separator); text.length > 0;
         text_skip(&text, text_is_separator)) {
        Span rest = text;
        uint32_t character = text_take_plain(&text);
        sign = text_small_ascii(character == TEXT_ELLIPSIS ? SIGN_EMPTY : character);
        if (!sign || !strchr(SIGNS_OF_CELLS, sign))
            return error_input(
                error,
                sign == '0'
                    ? _("cell %zu is '%s'; a cell is one of . o x @ (a shmoble is the letter o)")
                    : _("cell %zu is '%s'; a cell is one of . o x @"),
                count + 1, text_excerpt(text_first(rest)).string);
        for (int i = character == TEXT_ELLIPSIS ? 3 : 1; i > 0; i--, count++) {
            box_put(start, cells_first(unfilled), sign);
            unfilled &= unfilled - 1;
        }
    }
    if (count == ORIGINAL_CELL_COUNT)
        return check_original(start, error);
    return error_input(error,
                       count == ORIGINAL_CELL_COUNT + 1 && sign == SIGN_EMPTY
                           ? _("the state has %zu cells and the box has %d; drop the last dot?")
                           : BY_COUNT(count, "the state has %zu cell and the box has %d",
                                      "the state has %zu cells and the box has %d"),
                       count, ORIGINAL_CELL_COUNT);
}

/* Has each row as many cells as the original's, and nothing else, above a hole or none? */
static bool has_rows_of_the_original(const Picture *picture)
{
    bool has = picture->count == ORIGINAL_ROWS ||
               (picture->count == ORIGINAL_ROWS + 1 &&
                span_is(text_trim(span_of(picture->rows[ORIGINAL_ROWS].signs)), "*"));
    for (size_t row = 0; has && row < ORIGINAL_ROWS; row++) {
        const char *signs = picture->rows[row].signs;
        int cells = 0;
        for (const char *sign = signs; *sign; sign++)
            cells += *sign != ' ';
        has = !signs[strspn(signs, SIGNS_OF_CELLS " ")] &&
              cells == cells_count(ORIGINAL_CELLS >> (row + 1) * BOX_ROW_BITS & UINT8_MAX);
    }
    return has && !picture->is_on_one_line;
}

static bool is_in_no_state(uint32_t character)
{
    return character == '/' || character == '\n' || character == '\r' || character == SIGN_HOLE ||
           character == SIGN_SOLID;
}

bool rows_read(Span signs, Position *start, const char **offender, Error *error)
{
    Span rest = signs;
    *offender = signs.at;
    if (text_take_field(&rest, is_in_no_state).length == signs.length)
        return read_state(signs, start, error);
    Picture picture;
    picture.count = picture.is_on_one_line = 0;
    picture.rows[0] = (Row){0};
    if (!tidy(signs, &picture, offender, error))
        return false;
    *offender = signs.at;
    if (picture.is_on_one_line)
        drop_padding(&picture);
    drop_commas(&picture);
    bool is_drawn = place(&picture, start, offender, error);
    bool is_indented = false;
    for (size_t row = 1; row < picture.count; row++)
        is_indented |= indent_of(&picture.rows[row]) != indent_of(picture.rows);
    if ((is_drawn && is_indented) || !has_rows_of_the_original(&picture))
        return is_drawn;
    /* The original's picture is known even if it has lost its indents, or its hole. */
    Position original;
    Error why;
    if (picture.count > ORIGINAL_ROWS)
        signs.length = (size_t)(picture.rows[ORIGINAL_ROWS].typed - signs.at);
    if (read_state(signs, &original, &why)) {
        *start = original;
        return true;
    }
    if (!start->box.holes)
        *error = why;
    return is_drawn;
}
