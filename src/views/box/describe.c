#include "views/box/describe.h"

#include "box/faults.h"
#include "box/signs.h"
#include "fireball/write.h"
#include "levels/levels.h"
#include "views/editor/words.h"
#include "views/fireballs/square_words.h"
#include "views/fireballs/step_words.h"
#include "views/scale/words.h"
#include "words/box.h"
#include "words/progress.h"
#include "words/turns.h"

enum { MOST_LISTED = 40 };

static void add_picture(const Game *game, const Position *position, Buffer *text)
{
    if (game->settings.picture)
        buffer_add(text, span_of(box_picture(position).string));
}

/* Adds a sentence whose %s stands for the cells' numbers, unless there are no cells. */
static void add_cells(const char *sentence, Box box, Cells cells, Buffer *text)
{
    Phrase numbers = {{0}};
    for (Cells rest = cells; rest; rest &= rest - 1)
        phrase_add(&numbers, rest == cells ? "%d" : " %d",
                   cell_number(box.cells, cells_first(rest)));
    if (cells)
        buffer_format(text, sentence, numbers.string);
}

/* The box as its picture shows it, with each cell's number in place of what it holds. */
static void add_numbers(const Position *position, Buffer *text)
{
    Bounds bounds = cells_bounds(position->box.cells);
    Place one = place_turned(bounds.first, position->turn);
    Place other = place_turned(bounds.last, position->turn);
    buffer_add(text, span_of(_("The cells' numbers:\n")));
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
    Box box = position->box;
    Cells shmobles = box_squares(position, SIGN_SHMOBLE);
    Cells long_one = box_squares(position, SIGN_LONG_SHMOBLE);
    Cells log = box_squares(position, SIGN_LOG);
    Cells smoles = box_squares(position, SIGN_SMOLE);
    Cells stot = box_squares(position, SIGN_STOT);
    if (!shmobles && !box_to_rescue(position))
        buffer_add(text, span_of(_("There are no shmobles.\n")));
    /* TRANSLATORS: here and in the next sentences, %s lists the numbers of cells. */
    add_cells(BY_COUNT(cells_count(shmobles), "Shmobles in cell %s.\n", "Shmobles in cells %s.\n"),
              box, shmobles, text);
    add_cells(cells_count(long_one) == 1 ? _("Half a long shmoble in cell %s.\n")
                                         : _("The long shmoble in cells %s.\n"),
              box, long_one, text);
    add_cells(cells_count(log) == 1 ? _("Half a log in cell %s.\n") : _("The log in cells %s.\n"),
              box, log, text);
    add_cells(BY_COUNT(cells_count(smoles), "Smoles in cell %s.\n", "Smoles in cells %s.\n"), box,
              smoles, text);
    add_cells(BY_COUNT(cells_count(stot), "The stot in cell %s.\n", "The stot in cells %s.\n"), box,
              stot, text);
    if (game->settings.picture && position->box.cells)
        add_numbers(position, text);
}

/* Adds to a list of labels, each of which can stand alone. */
static void add_label(const char *words, Buffer *text)
{
    if (*words)
        buffer_format(text, "; %s", words);
}

static void add_standing(const Game *game, Buffer *text)
{
    const Position *position = game_position(game);
    Tone tone;
    buffer_format(text, "%s; %s", words_left(game).string, words_count(game).string);
    add_label(words_ending(game, &tone).string, text);
    add_label(words_coach(game).string, text);
    add_label(box_pin(position) ? _("pinned") : "", text);
    add_label(words_outlook(position, &tone).string, text);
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
        buffer_format(text, _("draft; cursor in cell %d"),
                      cell_number(ORIGINAL_CELLS, draft->cursor));
    else
        buffer_format(text, _("draft; cursor at %s"), square_name(draft->cursor).string);
    if (fault_first(position) == FAULT_COUNT)
        add_label(words_par(game, draft->par).string, text);
    buffer_add_byte(text, '\n');
    words_draft_faults(position, text);
    buffer_format(text, _("state %s\n"), box_state(position).string);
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
    buffer_format(text, _("state %s\n"), box_state(position).string);
}

void describe_square(const Game *game, Buffer *text)
{
    buffer_format(text, "%s:\n", words_square_heading(game).string);
    words_following(game, text);
    words_square_crowd(game, MOST_LISTED, text);
    words_square_merge(game, text);
}

void describe_fireballs(const Game *game, Buffer *text)
{
    const Grid *grid = fireball_history_shown(&game->fireballs.history);
    buffer_format(text, "%s\n", words_step(&game->fireballs.history).string);
    buffer_format(text, _("On %d by %d squares, as row, column, mass, speed and direction:\n"),
                  grid->size, grid->size);
    for (size_t i = 0; i < grid->count && i < MOST_LISTED; i++)
        fireball_write_one(&grid->balls[i], text);
    if (grid->count > MOST_LISTED)
        buffer_format(text, _("and %zu more\n"), grid->count - MOST_LISTED);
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
        /* TRANSLATORS: the label before the signs of the moves that have been made. */
        buffer_format(text, "%s ", _("moves"));
        history_moves(&game->play.history, SIZE_MAX, text);
        buffer_add_byte(text, '\n');
    }
}

void describe_peek(const Game *game, Buffer *text)
{
    for (Move turn = 0; move_is_turn(turn); turn++) {
        Position after = *game_position(game);
        Tone tone;
        /* TRANSLATORS: a turn's sign, and what it would do: "2 get out". */
        buffer_format(text, _("After %c: %s.\n"), move_sign(turn),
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
