#include "views/box/describe.h"

#include "box/signs.h"
#include "words/box.h"
#include "words/turns.h"

void describe_picture(const Game *game, const Position *position, Buffer *text)
{
    if (game->settings.picture)
        buffer_add(text, span_of(box_picture(position).string));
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

void describe_whereabouts(const Game *game, const Position *position, Buffer *text)
{
    if (!box_to_rescue(position))
        buffer_add(text, span_of(_("There are no shmobles.\n")));
    FOR_KINDS (kind, 0) {
        Cells cells = position->pieces[kind];
        Phrase numbers = {{0}};
        for (Cells rest = cells; rest; rest &= rest - 1)
            phrase_add(&numbers, rest == cells ? "%d" : " %d",
                       cell_number(position->box.cells, cells_first(rest)));
        if (cells)
            /* TRANSLATORS: a heading such as "Shmobles", and the numbers of some cells. */
            buffer_format(text,
                          BY_COUNT(cells_count(cells), "%s in cell %s.\n", "%s in cells %s.\n"),
                          _(PIECES[kind].heading), numbers.string);
    }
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
    buffer_format(text, _("state %s\n"), box_state(position).string);
}

void describe_box_briefly(const Game *game, Buffer *text)
{
    describe_picture(game, game_position(game), text);
    add_standing(game, text);
}

void describe_box(const Game *game, Buffer *text)
{
    buffer_format(text, "%s\n", words_title(game).string);
    describe_picture(game, game_position(game), text);
    describe_whereabouts(game, game_position(game), text);
    add_standing(game, text);
    if (game_entry(game)->moves > 0) {
        /* TRANSLATORS: the label before the signs of the moves that have been made. */
        buffer_format(text, "%s ", _("moves"));
        history_moves(&game->play.history, SIZE_MAX, text);
        buffer_add_byte(text, '\n');
    }
}
