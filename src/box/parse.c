#include "box/parse.h"

#include "box/rows.h"
#include "box/signs.h"
#include "util/text.h"

enum { PICTURE_ROWS = 5, PICTURE_TOP_CELLS = 6 };

/* A state that is being read. */
typedef struct {
    Position position;
    size_t count; /* of cells so far, which may pass 29 */
    char last;    /* the latest cell's sign */
} PartialState;

static bool is_cell(uint32_t character)
{
    char sign = text_small_ascii(character);
    return sign == SIGN_EMPTY || sign == SIGN_SHMOBLE || sign == SIGN_SMOLE || sign == SIGN_STOT ||
           character == TEXT_ELLIPSIS;
}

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
    return !moves->failed || error_memory(error);
}

bool box_parse_moves(Span text, Buffer *moves, Error *error)
{
    return take_moves(&text, moves, error);
}

static void add_cell(PartialState *state, char sign)
{
    state->last = sign;
    if (++state->count <= ORIGINAL_CELL_COUNT)
        box_put(&state->position, cell_numbered(ORIGINAL_CELLS, (int)state->count), sign);
}

static bool refuse_cell(Span rest, size_t number, Error *error)
{
    if (text_peek(rest) == SIGN_HOLE)
        return error_input(
            error,
            _("the hole (*) comes before cell %zu; only the upright picture can stand for a state"),
            number);
    return error_input(
        error,
        text_peek(rest) == '0'
            ? _("cell %zu is '%s'; a cell is one of . o x @ (a shmoble is the letter o)")
            : _("cell %zu is '%s'; a cell is one of . o x @"),
        number, text_excerpt(text_first(rest)).string);
}

/* Takes cells off a line until it ends, or until the moves begin after a separator. */
static bool take_cells(Span *line, PartialState *state, Error *error)
{
    for (text_skip(line, text_is_separator); line->length > 0;) {
        if (text_is_separator(text_peek(*line))) {
            text_skip(line, text_is_separator);
            if (line->length == 0 || state->count >= ORIGINAL_CELL_COUNT ||
                is_move(text_peek(*line)))
                break;
        }
        if (!is_cell(text_peek(*line)))
            return refuse_cell(*line, state->count + 1, error);
        uint32_t character = text_take_plain(line);
        bool dots = character == TEXT_ELLIPSIS;
        for (int i = 0; i < (dots ? 3 : 1); i++)
            add_cell(state, text_small_ascii(dots ? SIGN_EMPTY : character));
    }
    return true;
}

/* Takes the rest of an upright picture, whose top row `state` holds, and the hole under it. */
static bool take_picture(Span *text, PartialState *state, Error *error)
{
    for (int row = 2; row <= PICTURE_ROWS; row++) {
        text_skip(text, text_is_separator);
        Span rest = *text;
        Span line = span_take_line(&rest);
        size_t before = state->count;
        int wanted = cells_count(ORIGINAL_CELLS >> row * BOX_ROW_BITS & UINT8_MAX);
        if (!take_cells(&line, state, error))
            return false;
        if (state->count - before != (size_t)wanted || (line.length > 0 && row < PICTURE_ROWS))
            return error_input(error, _("row %d of the picture has %zu cells and the box has %d"),
                               row, state->count - before, wanted);
        *text = span_after(*text, span_before(*text, line).length);
    }
    text_skip(text, text_is_separator);
    if (text_peek(*text) == SIGN_HOLE)
        text_take(text);
    return true;
}

static bool check_length(const PartialState *state, Span rest, Error *error)
{
    if (state->count == ORIGINAL_CELL_COUNT)
        return true;
    if (state->count == ORIGINAL_CELL_COUNT + 1 && state->last == SIGN_EMPTY)
        return error_input(error,
                           _("the state has %zu cells and the box has %d; drop the last dot?"),
                           state->count, ORIGINAL_CELL_COUNT);
    if (state->count < PICTURE_TOP_CELLS && span_has(rest, SIGN_HOLE))
        return error_input(error,
                           BY_COUNT(state->count,
                                    "the state has %zu cell and the box has %d; only the upright "
                                    "picture can stand for a state",
                                    "the state has %zu cells and the box has %d; only the upright "
                                    "picture can stand for a state"),
                           state->count, ORIGINAL_CELL_COUNT);
    return error_input(error,
                       BY_COUNT(state->count, "the state has %zu cell and the box has %d",
                                "the state has %zu cells and the box has %d"),
                       state->count, ORIGINAL_CELL_COUNT);
}

/* How many characters of a line are of each kind. Separators are of none. */
typedef struct {
    size_t cells, moves, letters, others;
} Mix;

static Mix mix_of(Span line)
{
    Mix mix = {0};
    while (line.length > 0) {
        uint32_t character = text_take_plain(&line);
        if (is_cell(character))
            mix.cells++;
        else if (is_move(character))
            mix.moves++;
        else if (text_is_letter(character))
            mix.letters++;
        else
            mix.others += !text_is_separator(character);
    }
    return mix;
}

static bool is_mostly_cells(Mix mix)
{
    return mix.cells >= 2 && mix.cells > 2 * (mix.letters + mix.others);
}

/* A title is a line of words. A mistyped state is not a title, nor is a line that ends in moves. */
static bool is_title(Span line)
{
    if (span_has(line, SIGN_STOT))
        return false;
    Span last_word = {line.at, 0};
    for (Span rest = text_trim(line); rest.length > 0;)
        last_word = text_take_word(&rest);
    Mix whole = mix_of(line);
    Mix end = mix_of(last_word);
    return whole.letters >= 2 && !is_mostly_cells(whole) &&
           end.moves <= end.cells + end.letters + end.others;
}

static void skip_titles(Span *text)
{
    text_skip(text, text_is_separator);
    bool has_state = span_has(*text, SIGN_STOT) || span_has(*text, SIGN_HOLE);
    for (Span rest = *text; has_state && is_title(span_take_line(&rest));) {
        text_skip(&rest, text_is_separator);
        *text = rest;
    }
}

static bool check_original(const Position *position, Error *error)
{
    int smoles = cells_count(position->smoles);
    int stots = cells_count(position->stot);
    if (smoles != ORIGINAL_SMOLES)
        return error_input(error,
                           BY_COUNT(smoles, "the state has %d smole (x) and needs exactly %d",
                                    "the state has %d smoles (x) and needs exactly %d"),
                           smoles, ORIGINAL_SMOLES);
    if (stots != 1)
        return error_input(error, _("the state has %d stots (@) and needs exactly 1"), stots);
    Cells loose = cells_first(box_unsupported(position));
    if (loose)
        return error_input(
            error,
            loose & position->smoles
                ? _("the smole in cell %d would fall; in a start everything is at rest")
                : _("the shmoble in cell %d would fall; in a start everything is at rest"),
            cell_number(ORIGINAL_CELLS, loose));
    return true;
}

/* Takes a start of the original box off `text`, or stops on the offending line. */
static bool take_original(Span *text, Position *start, Error *error)
{
    Span first_line = *text;
    Span below = *text;
    Span line = span_take_line(&below);
    PartialState state = {.position.box = ORIGINAL_BOX};
    if (!take_cells(&line, &state, error))
        return false;
    if (state.count == PICTURE_TOP_CELLS && line.length == 0 &&
        is_cell(text_peek(text_trim(below)))) {
        *text = below;
        if (!take_picture(text, &state, error))
            return false;
    } else {
        *text = span_after(*text, span_before(*text, line).length);
    }
    *start = state.position;
    if (check_length(&state, *text, error) && check_original(start, error))
        return true;
    *text = first_line;
    return false;
}

/* Extends `rest` back to the start of its line, since a picture's first row needs its indent. */
static Span from_line_start(Span whole, Span rest)
{
    while (rest.at > whole.at && rest.at[-1] != '\n' && rest.at[-1] != '\r')
        rest = (Span){rest.at - 1, rest.length + 1};
    return rest;
}

static size_t length_without_separators(Span text)
{
    text_skip(&text, text_is_separator);
    return text.length;
}

/*
 * Tries two readers: take_original, which counts the cells in each row and so forgives lost
 * indents, and rows_take_start. If both succeed, the first wins unless the rows are indented or the
 * second read further. If both fail, the error is from the one whose form the text resembles.
 */
static bool take_start(Span whole, Span *text, Position *start, Error *error)
{
    Span rest = from_line_start(whole, *text);
    Span word = text_take_word(&(Span){text->at, text->length});
    if (mix_of(word).cells > (size_t)2 * BOX_GRID && !span_has(word, '/'))
        return take_original(text, start, error);
    Position other;
    RowsLook look;
    Error other_error;
    bool is_other = rows_take_start(&rest, &other, &look, &other_error);
    /* A slash would make take_original fail, and translate an error that is never shown. */
    bool is_plainly_other = is_other && span_has(text_take_field(&word, text_is_separator), '/');
    bool is_original = !is_plainly_other && take_original(text, start, error);
    bool reads_on = length_without_separators(rest) < length_without_separators(*text);
    if (is_original ? !is_other || !(look.is_indented || reads_on) : !is_other && !look.is_picture)
        return is_original;
    *text = rest;
    if (is_other)
        *start = other;
    else
        *error = other_error;
    return is_other;
}

bool box_parse(Span text, Position *start, Buffer *moves, Error *error)
{
    Span rest = text;
    text_skip(&rest, text_is_separator);
    if (rest.length == 0)
        return error_input(error, _("there is no state; a state is %d cells, each one of . o x @"),
                           ORIGINAL_CELL_COUNT);
    rest = text;
    skip_titles(&rest);
    if (take_start(text, &rest, start, error) && take_moves(&rest, moves, error))
        return true;
    if (span_has(text, '\n') || span_has(text, '\r'))
        error_at_line(error, text, rest.at);
    return false;
}

bool box_parse_start(Span *text, Position *start, Error *error)
{
    Span whole = *text;
    text_skip(text, text_is_separator);
    if (!take_start(whole, text, start, error))
        return false;
    text_skip(text, text_is_separator);
    Span rest = *text;
    return text->length == 0 || error_input(error, _("'%s' is no part of a puzzle"),
                                            text_excerpt(span_take_line(&rest)).string);
}

bool box_resembles_picture(Span text)
{
    enum { ENOUGH = 1000 };
    skip_titles(&text);
    text.length = text.length < ENOUGH ? text.length : ENOUGH;
    size_t signs = 0;
    size_t others = 0;
    for (Span rest = text; rest.length > 0;) {
        uint32_t character = text_take_plain(&rest);
        if (is_cell(character) || character == SIGN_HOLE || character == SIGN_SOLID ||
            character == SIGN_LONG_SHMOBLE || character == SIGN_LOG || character == '/')
            signs++;
        else
            others += !is_move(character) && !text_is_separator(character);
    }
    return (span_has(text, SIGN_HOLE) || span_has(text, '/')) && signs >= 2 && signs > 4 * others;
}

bool box_resembles_state(Span text)
{
    if (box_resembles_picture(text))
        return true;
    skip_titles(&text);
    return is_mostly_cells(mix_of(span_take_line(&text)));
}
