#include "screen/fireballs/grid.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "util/text.h"
#include "words/fireballs.h"

enum { DETAIL_MASS = 1, DETAIL_SPEED = 2 };

/* Four digits or more are rounded down to thousands, millions or billions. */
static Phrase short_number(int64_t number)
{
    static const char *const UNITS[] = {"", "k", "M", "G"};
    size_t unit = 0;
    for (; number >= 1000 && unit + 1 < COUNT_OF(UNITS); number /= 1000)
        unit++;
    return phrase_of("%" PRId64 "%s", number, UNITS[unit]);
}

static int64_t mass_of(Crowd crowd)
{
    return crowd.count == 1 ? crowd.balls->mass : fireball_merge(crowd).total_mass;
}

/* What a square shows. `met` are those that landed on it in the latest step. */
static Phrase square_text(const Game *game, Crowd here, Crowd met, int detail)
{
    if (here.count == 0)
        return phrase_of("%s", met.count > 1 ? "~" : ".");
    Merge pieces = fireball_merge(met);
    bool split = !game->fireballs.history.halfway && here.count == FIREBALL_PIECES &&
                 fireball_has_pieces(here, met);
    const char *sign = split            ? (pieces.diagonal ? "×" : "+")
                       : here.count > 1 ? "#"
                                        : words_arrow(game, here.balls->direction);
    Phrase text = phrase_of("%s", sign);
    if (detail >= DETAIL_MASS)
        phrase_add(&text, "%s", short_number(split ? pieces.mass : mass_of(here)).string);
    if (detail >= DETAIL_SPEED && (split || here.count == 1))
        phrase_add(&text, "s%s", short_number(here.balls->speed).string);
    return text;
}

static int digits(int64_t number)
{
    return (int)strlen(phrase_of("%" PRId64, number).string);
}

/*
 * Picks the most detail at which the grid's whole width fits. If none fits, it shows masses when
 * ten columns of the longest possible mass would fit, a test that does not vary from step to step.
 * Otherwise it shows only directions, close together.
 */
static void choose_detail(const Game *game, GridView *view)
{
    const Grid *shown = fireball_history_shown(&game->fireballs.history);
    int arrow = paint_width(span_of(words_arrow(game, 1)));
    enum { FEWEST_COLUMNS = 10, LONGEST_NUMBER = 4 };
    int64_t mass = 1;
    int64_t speed = 1;
    for (size_t i = 0; i < shown->count; i++) {
        mass = shown->balls[i].mass > mass ? shown->balls[i].mass : mass;
        speed = shown->balls[i].speed > speed ? shown->balls[i].speed : speed;
    }
    int bare = max_int(arrow, digits(shown->size)) + 1;
    int with_mass = max_int(arrow + min_int(digits(mass), LONGEST_NUMBER) + 1, bare);
    int pitches[] = {bare, with_mass, with_mass + 1 + min_int(digits(speed), LONGEST_NUMBER)};
    int room = view->area.width - view->gutter + 1;
    view->detail = game->display.focus == PANEL_FIREBALLS ? DETAIL_SPEED : 0;
    while (view->detail > 0 && pitches[view->detail] * shown->size > room)
        view->detail--;
    if (bare * shown->size > room) {
        pitches[0] = arrow + 1;
        if (game->display.focus == PANEL_FIREBALLS &&
            (arrow + LONGEST_NUMBER + 1) * FEWEST_COLUMNS <= room &&
            pitches[0] * shown->size > room)
            view->detail = DETAIL_MASS;
    }
    view->pitch = clamp_int(room / shown->size, pitches[view->detail], pitches[view->detail] + 2);
    view->columns = clamp_int(room / view->pitch, 0, shown->size);
}

GridView fireball_grid_within(const Game *game, Rect room)
{
    const Grid *grid = &game->fireballs.history.moment.grid;
    GridView view = {.area = room, .gutter = digits(grid->size) + 1};
    choose_detail(game, &view);
    view.spacing = room.height > 2 * grid->size ? 2 : 1;
    view.rows = clamp_int((room.height - 1) / view.spacing, 0, grid->size);
    view.area.height = min_int(room.height, 1 + view.rows * view.spacing);
    Square cursor = game_cursor(game);
    view.first = (Square){
        (uint16_t)clamp_int(cursor.row - view.rows / 2, 0, grid->size - view.rows),
        (uint16_t)clamp_int(cursor.column - view.columns / 2, 0, grid->size - view.columns)};
    return view;
}

int fireball_marks(const Game *game, Mark marks[MOST_MARKS])
{
    const FireballHistory *history = &game->fireballs.history;
    Fireball ball;
    int count = 0;
    if (!fireball_history_followed(history, &ball))
        return 0;
    if (fireball_history_followed_from(history, &marks[count].at))
        marks[count++].sign = 'o';
    if (fireball_history_followed_to(history, &marks[count].at))
        marks[count++].sign = 'X';
    marks[count++] = (Mark){ball.at, '@'};
    return count;
}

/* What decides each square's colour and mark. It is worked out once for each drawing. */
typedef struct {
    int64_t light, medium; /* the greatest masses of the lightest third, and of the next */
    Mark marks[MOST_MARKS];
    int mark_count;
    bool are_meetings_rare;
} Cues;

static int by_mass(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

static Cues cues_of(const Game *game)
{
    enum { SAMPLE = 99, ONE_RARE_IN = 6 };
    const Grid *grid = fireball_history_shown(&game->fireballs.history);
    int64_t masses[SAMPLE] = {0};
    for (size_t i = 0; i < SAMPLE && grid->count > 0; i++)
        masses[i] = grid->balls[i * grid->count / SAMPLE].mass;
    qsort(masses, SAMPLE, sizeof *masses, by_mass);
    Cues cues = {masses[SAMPLE / 3 - 1], .medium = masses[2 * SAMPLE / 3 - 1]};
    size_t meetings = 0;
    for (size_t from = 0;
         grid_next_meeting(fireball_history_landed(&game->fireballs.history), &from).count > 0;)
        meetings++;
    cues.are_meetings_rare = meetings * ONE_RARE_IN <= (size_t)grid->size * (size_t)grid->size;
    cues.mark_count = fireball_marks(game, cues.marks);
    return cues;
}

/* Red is kept for meetings, unless they are so many that all would be red. */
static Style square_style(const Cues *cues, Crowd here, Crowd met)
{
    if ((met.count > 1 && cues->are_meetings_rare) || here.count == 0)
        return met.count > 1 ? STYLE_BAD : STYLE_FAINT;
    return here.balls->mass <= cues->light    ? STYLE_LIGHT
           : here.balls->mass <= cues->medium ? STYLE_MEDIUM
                                              : STYLE_HEAVY;
}

static void draw_square(const Game *game, const GridView *view, const Cues *cues, int row,
                        int column)
{
    Square square = {(uint16_t)(view->first.row + row), (uint16_t)(view->first.column + column)};
    Crowd here = grid_crowd(fireball_history_shown(&game->fireballs.history), square);
    Crowd met = grid_crowd(fireball_history_landed(&game->fireballs.history), square);
    Style style = square_style(cues, here, met);
    Rect cell = {view->area.y + (row + 1) * view->spacing,
                 view->area.x + view->gutter + column * view->pitch, 1, view->pitch - 1};
    Phrase text = square_text(game, here, met, view->detail);
    if (paint_width(span_of(text.string)) > cell.width)
        text = square_text(game, here, met, 0); /* a number that was cut would mislead */
    for (const Mark *mark = cues->marks; mark < cues->marks + cues->mark_count; mark++) {
        if (square_equal(mark->at, square)) {
            text = phrase_of(
                "%c%s", mark->sign,
                here.count > 0 && cell.width > 1 ? square_text(game, here, met, 0).string : "");
            style = STYLE_GOOD;
        }
    }
    if (game->display.focus == PANEL_FIREBALLS && square_equal(square, game_cursor(game)))
        style = style_inverse(style);
    else if (cell.x + cell.width < view->area.x + view->area.width)
        cell.width++; /* the gap too, so that a row of empty squares is one run of colour */
    paint(cell, 0, 0, style, "%s%*s", text.string, cell.width, "");
    if (met.count > 1 && view->detail > 0 && style >= STYLE_LIGHT && style <= STYLE_HEAVY)
        paint_span(cell, 0, 0, STYLE_STRONG, text_first(span_of(text.string)));
}

/* Where squares are narrower than their numbers, only the even columns have one. */
static void draw_column_numbers(const GridView *view)
{
    int every = view->pitch < view->gutter ? 2 : 1;
    for (int column = 0; column < view->columns && view->rows > 0; column++) {
        int number = view->first.column + column + 1;
        int x = min_int(view->gutter + column * view->pitch, view->area.width - digits(number));
        if (number % every == 0)
            paint(view->area, 0, x, STYLE_FAINT, "%-*d", every * view->pitch, number);
    }
}

void fireball_grid_draw(const Game *game, const GridView *view)
{
    Cues cues = cues_of(game);
    draw_column_numbers(view);
    for (int row = 0; row < view->rows; row++) {
        paint(view->area, (row + 1) * view->spacing, 0, STYLE_FAINT, "%*d ", view->gutter - 1,
              view->first.row + row + 1);
        for (int column = 0; column < view->columns; column++)
            draw_square(game, view, &cues, row, column);
    }
}

bool fireball_grid_square_at(const GridView *view, int y, int x, Square *square)
{
    Rect squares = {view->area.y + 1, view->area.x + view->gutter, view->rows * view->spacing,
                    view->columns * view->pitch};
    if (!rect_has(squares, y, x))
        return false;
    *square = (Square){(uint16_t)(view->first.row + (y - squares.y) / view->spacing),
                       (uint16_t)(view->first.column + (x - squares.x) / view->pitch)};
    return true;
}
