#include "words/panels.h"

#include "box/faults.h"
#include "box/signs.h"
#include "fireball/write.h"
#include "levels/levels.h"
#include "words/box.h"
#include "words/editor.h"
#include "words/fireballs.h"
#include "words/inspector.h"
#include "words/progress.h"
#include "words/scale.h"
#include "words/turns.h"

enum { MOST_LISTED = 40 };

static void add_picture(const Game *game, const Position *position, Buffer *text)
{
    if (game->settings.picture)
        buffer_add(text, span_of(box_picture(position).string));
}

/* `sentences` are for no cell, one and several. */
static void add_cells(const char *const sentences[3], Box box, Cells cells, Buffer *text)
{
    Phrase numbers = {{0}};
    for (Cells rest = cells; rest; rest &= rest - 1)
        phrase_add(&numbers, rest == cells ? "%d" : " %d",
                   cell_number(box.cells, cells_first(rest)));
    buffer_format(text, sentences[min_int(cells_count(cells), 2)], numbers.string);
}

/* The box as its picture shows it, with each cell's number in place of what it holds. */
static void add_numbers(const Position *position, Buffer *text)
{
    Bounds bounds = cells_bounds(position->box.cells);
    Place one = place_turned(bounds.first, position->turn);
    Place other = place_turned(bounds.last, position->turn);
    buffer_add(text, span_of("The cells' numbers:\n"));
    for (int row = min_int(one.row, other.row); row <= max_int(one.row, other.row); row++) {
        int blanks = 0;
        for (int column = min_int(one.column, other.column);
             column <= max_int(one.column, other.column); column++) {
            Cells cell = cell_at(
                place_turned((Place){row, column}, (BOX_TURNS - position->turn) % BOX_TURNS));
            blanks += 3;
            if (!(cell & position->box.cells))
                continue;
            buffer_format(text, "%*d", blanks, cell_number(position->box.cells, cell));
            blanks = 0;
        }
        buffer_add_byte(text, '\n');
    }
}

static void add_whereabouts(const Game *game, const Position *position, Buffer *text)
{
    static const char *const SHMOBLES[] = {"There are no shmobles.\n", "Shmobles in cell %s.\n",
                                           "Shmobles in cells %s.\n"};
    static const char *const SMOLES[] = {NULL, "Smoles in cell %s.\n", "Smoles in cells %s.\n"};
    static const char *const STOT[] = {NULL, "The stot in cell %s.\n", "The stot in cells %s.\n"};
    static const char *const LONG[] = {"", "Half a long shmoble in cell %s.\n",
                                       "The long shmoble in cells %s.\n"};
    static const char *const LOG[] = {"", "Half a log in cell %s.\n", "The log in cells %s.\n"};
    if (box_squares(position, SIGN_SHMOBLE) || !box_to_rescue(position))
        add_cells(SHMOBLES, position->box, box_squares(position, SIGN_SHMOBLE), text);
    add_cells(LONG, position->box, box_squares(position, SIGN_LONG_SHMOBLE), text);
    add_cells(LOG, position->box, box_squares(position, SIGN_LOG), text);
    if (box_squares(position, SIGN_SMOLE))
        add_cells(SMOLES, position->box, box_squares(position, SIGN_SMOLE), text);
    if (box_has_stot(position))
        add_cells(STOT, position->box, box_squares(position, SIGN_STOT), text);
    if (game->settings.picture && position->box.cells)
        add_numbers(position, text);
}

static void add_clause(const char *words, Buffer *text)
{
    if (*words)
        buffer_format(text, "; %s", words);
}

static void add_standing(const Game *game, Buffer *text)
{
    const Position *position = game_position(game);
    Tone tone;
    buffer_format(text, "%s; %s", words_left(game).string, words_count(game).string);
    add_clause(words_ending(game, &tone).string, text);
    add_clause(words_coach(game).string, text);
    add_clause(box_pin(position) ? "pinned" : "", text);
    add_clause(words_outlook(position, &tone).string, text);
    buffer_add_byte(text, '\n');
}

/* Any box but the original is drawn on the whole grid, with the squares' names. */
static void add_grid(const Position *draft, Buffer *text)
{
    buffer_add(text, span_of("  abcdefg\n"));
    BoxText grid = box_grid(draft);
    for (size_t row = 0; row < BOX_GRID; row++)
        buffer_format(text, "%zu %.*s\n", row + 1, BOX_GRID, grid.string + row * (BOX_GRID + 1));
}

static void describe_draft(const Game *game, bool full, Buffer *text)
{
    const Draft *draft = &game->editor.draft;
    const Position *position = draft_position(draft);
    bool by_number =
        box_same_shape(position->box, (Box)ORIGINAL_BOX) && draft->cursor & ORIGINAL_CELLS;
    if (by_number)
        add_picture(game, position, text);
    else if (game->settings.picture)
        add_grid(position, text);
    if (full)
        add_whereabouts(game, position, text);
    if (by_number)
        buffer_format(text, "draft; cursor in cell %d", cell_number(ORIGINAL_CELLS, draft->cursor));
    else
        buffer_format(text, "draft; cursor at %s", square_name(draft->cursor).string);
    if (fault_first(position) == FAULT_COUNT)
        add_clause(words_par(game, draft->par).string, text);
    buffer_add_byte(text, '\n');
    words_draft_faults(position, text);
    buffer_format(text, "state %s\n", box_state(position).string);
}

void describe_box(const Game *game, bool full, Buffer *text)
{
    const Position *position = game_position(game);
    if (game->editor.open) {
        describe_draft(game, full, text);
        return;
    }
    if (full)
        buffer_format(text, "%s\n", words_title(game).string);
    add_picture(game, position, text);
    if (full)
        add_whereabouts(game, position, text);
    add_standing(game, text);
    buffer_format(text, "state %s\n", box_state(position).string);
}

void describe_square(const Game *game, Buffer *text)
{
    buffer_format(text, "At %s:\n", words_square(game_cursor(game)).string);
    words_crowd(game, MOST_LISTED, text);
    words_merge(game, text);
    words_followed(game, text);
}

void describe_fireballs(const Game *game, Buffer *text)
{
    const Grid *grid = fireball_history_shown(&game->fireballs.history);
    buffer_format(text, "%s\nOn %d by %d squares, as row, column, mass, speed and direction:\n",
                  words_step(&game->fireballs.history).string, grid->size, grid->size);
    for (size_t i = 0; i < grid->count && i < MOST_LISTED; i++)
        fireball_write_one(&grid->balls[i], text);
    if (grid->count > MOST_LISTED)
        buffer_format(text, "and %zu more\n", grid->count - MOST_LISTED);
    describe_square(game, text);
}

void describe_scale(const Game *game, Buffer *text)
{
    buffer_format(text, "%s\n", words_tune(tunes_current(&game->tunes)).string);
}

void describe_play(const Game *game, Buffer *text)
{
    describe_box(game, true, text);
    if (!game->editor.open && game_entry(game)->moves > 0) {
        buffer_add(text, span_of("moves "));
        history_moves(&game->play.history, SIZE_MAX, text);
        buffer_add_byte(text, '\n');
    }
}

void describe_peek(const Game *game, Buffer *text)
{
    for (Move turn = 0; move_is_turn(turn); turn++) {
        Position after = *game_position(game);
        Tone tone;
        buffer_format(text, "After %c: %s.\n", move_sign(turn),
                      words_forecast(&after, turn, &tone).string);
        words_prospects(game, turn, text);
        box_move(&after, turn);
        add_picture(game, &after, text);
    }
}

void describe_goal(const Game *game, Buffer *text)
{
    add_picture(game, &game->play.goal.position, text);
    add_whereabouts(game, &game->play.goal.position, text);
}
