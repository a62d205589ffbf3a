#include "box/signs.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

char move_sign(Move move)
{
    return "+|-v>^<"[move];
}

Move move_signed(char sign)
{
    /* Counted back from MOVE_COUNT, so that the signs left out of the table stand for that. */
    static const uint8_t BEFORE_COUNT[UCHAR_MAX + 1] = {
        ['+'] = MOVE_COUNT - MOVE_CLOCKWISE, ['|'] = MOVE_COUNT - MOVE_HALF,
        ['-'] = MOVE_COUNT - MOVE_COUNTER,   ['v'] = MOVE_COUNT - MOVE_DOWN,
        ['>'] = MOVE_COUNT - MOVE_RIGHT,     ['^'] = MOVE_COUNT - MOVE_UP,
        ['<'] = MOVE_COUNT - MOVE_LEFT};
    return (Move)(MOVE_COUNT - BEFORE_COUNT[(uint8_t)sign]);
}

char box_sign(const Position *position, Cells cell)
{
    if (cell & box_pieces(position))
        return PIECES[box_kind(position, cell)].sign;
    if (cell & position->box.holes)
        return SIGN_HOLE;
    return cell & position->box.cells ? SIGN_EMPTY : SIGN_SOLID;
}

void box_put(Position *position, Cells cell, char sign)
{
    bool is_cell = sign != SIGN_HOLE && sign != SIGN_SOLID;
    position->box.cells = (position->box.cells & ~cell) | (is_cell ? cell : 0);
    position->box.holes = (position->box.holes & ~cell) | (sign == SIGN_HOLE ? cell : 0);
    FOR_KINDS (kind, 0)
        position->pieces[kind] =
            (position->pieces[kind] & ~cell) | (sign == PIECES[kind].sign ? cell : 0);
}

BoxText square_name(Cells square)
{
    Place place = cell_place(square);
    return (BoxText){{(char)('a' + place.column), (char)('1' + place.row)}};
}

Cells square_named(Span name)
{
    return name.length == 2 ? cell_at((Place){name.at[1] - '1', tolower((uint8_t)name.at[0]) - 'a'})
                            : 0;
}

static BoxText rows_within(const Position *position, Bounds bounds)
{
    BoxText text = {{0}};
    char *next = text.string;
    for (int row = bounds.first.row; row <= bounds.last.row; row++) {
        if (row > bounds.first.row)
            *next++ = '/';
        for (int column = bounds.first.column; column <= bounds.last.column; column++)
            *next++ = box_sign(position, cell_at((Place){row, column}));
    }
    return text;
}

BoxText box_state(const Position *position)
{
    if (!box_is_original(position))
        return rows_within(position, cells_bounds(position->box.cells | position->box.holes));
    BoxText state = {{0}};
    char *next = state.string;
    for (Cells rest = position->box.cells; rest; rest &= rest - 1)
        *next++ = box_sign(position, cells_first(rest));
    return state;
}

BoxText box_state_quoted(const Position *position)
{
    BoxText state = box_state(position);
    if (box_is_original(position))
        return state;
    size_t length = strlen(state.string);
    memmove(state.string + 1, state.string, length);
    state.string[0] = state.string[length + 1] = '\'';
    return state;
}

BoxText box_grid(const Position *position)
{
    return rows_within(position, cells_bounds(GRID_SQUARES));
}

bool box_from_grid(Span text, Position *position)
{
    *position = (Position){0};
    for (size_t i = 0; i < text.length && i < (size_t)BOX_GRID * BOX_ROW_BITS; i++)
        box_put(position, (Cells)1 << i & GRID_SQUARES, text.at[i]);
    return span_is(text, box_grid(position).string);
}

Position box_from_cells(Span signs)
{
    Position position = {.box = ORIGINAL_BOX};
    for (size_t i = 0; i < signs.length && i < ORIGINAL_CELL_COUNT; i++)
        box_put(&position, cell_numbered(ORIGINAL_CELLS, (int)i + 1), signs.at[i]);
    return position;
}

BoxText box_picture(const Position *position)
{
    char rows[BOX_GRID][BOX_GRID + 1] = {{0}};
    size_t margin = BOX_GRID;
    for (int row = 0; row < BOX_GRID; row++) {
        for (int column = 0; column < BOX_GRID; column++) {
            Place upright = place_turned((Place){row, column}, -position->turn);
            char sign = box_sign(position, cell_at(upright));
            rows[row][column] = (char)(sign == SIGN_SOLID ? ' ' : sign);
        }
        if (strspn(rows[row], " ") < margin)
            margin = strspn(rows[row], " ");
    }
    BoxText picture = {{0}};
    char *next = picture.string;
    for (int row = 0; row < BOX_GRID; row++) {
        size_t end = BOX_GRID;
        while (end > margin && rows[row][end - 1] == ' ')
            end--;
        if (end == margin)
            continue;
        memcpy(next, rows[row] + margin, end - margin);
        next += end - margin;
        *next++ = '\n';
    }
    return picture;
}

static const char *refusal_reason(const Position *position, Move move, Outcome outcome)
{
    if (outcome == OUTCOME_PINNED && box_pin(position) & position->pieces[PIECE_LOG])
        return _("the log is resting on the stot");
    if (outcome == OUTCOME_BLOCKED &&
        cells_shift(position->pieces[PIECE_STOT], move_direction(move)) &
            position->pieces[PIECE_LOG])
        return _("the log is in the stot's way");
    static const char *const REASONS[] = {
        [OUTCOME_DONE] = "",
        [OUTCOME_LOST] = N_("a smole fell out of the hole"),
        [OUTCOME_PINNED] = N_("a creature is resting on the stot"),
        [OUTCOME_BLOCKED] = N_("a creature is in the stot's way"),
        [OUTCOME_WALL] = N_("a wall is in the stot's way"),
        [OUTCOME_NO_STOT] = N_("this box has no stot"),
        [OUTCOME_HOLE] = N_("the stot cannot leave by the hole"),
    };
    return _(REASONS[outcome]);
}

bool box_play(Position *position, Span moves, Error *why)
{
    for (size_t i = 0; i < moves.length; i++) {
        Outcome outcome = box_move(position, move_signed(moves.at[i]));
        if (outcome != OUTCOME_DONE)
            return error_input(why,
                               /* TRANSLATORS: %c is the move's sign, and %s is a sentence that says
                                  why it fails. */
                               _("move %zu (%c): %s"), i + 1, moves.at[i],
                               refusal_reason(position, move_signed(moves.at[i]), outcome));
    }
    return true;
}
