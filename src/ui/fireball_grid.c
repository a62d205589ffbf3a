#include "ui/fireball_grid.h"

#include <inttypes.h>
#include <string.h>

enum { DETAIL_MASS = 1, DETAIL_SPEED = 2 };

static const char *arrow(int direction)
{
    static const char *const ARROWS[FIREBALL_DIRECTIONS][2] = {
        {"↑", "^"}, {"↗", "/^"}, {"→", ">"}, {"↘", "\\v"},
        {"↓", "v"}, {"↙", "v/"}, {"←", "<"}, {"↖", "^\\"}};
    return paint_either(ARROWS[direction][0], ARROWS[direction][1]);
}

/* Four digits or more are rounded down to thousands, millions or billions. */
static Phrase short_number(int64_t number)
{
    const char *unit = " kMG";
    for (; number >= 1000; number /= 1000)
        unit++;
    return phrase_of("%" PRId64 "%.*s", number, *unit != ' ', unit);
}

static int64_t mass_of(Crowd crowd)
{
    return crowd.count == 1 ? crowd.balls->mass : fireball_merge(crowd).total_mass;
}

/* What a square shows. `met` are those that landed on it in the latest step. */
static Phrase square_text(Crowd here, Crowd met, int detail)
{
    if (here.count == 0)
        return phrase_of("%s", met.count > 1 ? "~" : ".");
    Merge pieces = fireball_merge(met);
    bool split = met.count > 1 && here.count == FIREBALL_PIECES && here.balls->mass == pieces.mass;
    const char *sign = split            ? (pieces.diagonal ? "×" : "+")
                       : here.count > 1 ? "#"
                                        : arrow(here.balls->direction);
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

/* The most detail at which the whole width fits; failing that, masses as long as six squares do. */
static void choose_detail(const Grid *input, GridView *view)
{
    enum { FEWEST_COLUMNS = 6, LONGEST_NUMBER = 4 };
    int64_t mass = 1;
    int64_t speed = 1;
    for (size_t i = 0; i < input->count; i++) {
        mass = input->balls[i].mass > mass ? input->balls[i].mass : mass;
        speed = input->balls[i].speed > speed ? input->balls[i].speed : speed;
    }
    int bare = max_int(paint_width(span_of(arrow(1))), digits(input->size)) + 1;
    int with_mass =
        max_int(paint_width(span_of(arrow(1))) + min_int(digits(mass), LONGEST_NUMBER) + 1, bare);
    int pitches[] = {bare, with_mass, with_mass + 1 + min_int(digits(speed), LONGEST_NUMBER)};
    int room = view->area.width - view->gutter + 1;
    view->detail = DETAIL_SPEED;
    while (view->detail > 0 && pitches[view->detail] * input->size > room)
        view->detail--;
    if (bare * input->size > room && with_mass * 2 * FEWEST_COLUMNS <= room)
        view->detail = DETAIL_MASS;
    view->pitch = clamp_int(room / input->size, pitches[view->detail], pitches[view->detail] + 2);
    view->columns = clamp_int(room / view->pitch, 0, input->size);
}

GridView fireball_grid_within(const Game *game, Rect room)
{
    const Grid *grid = &game->storm.moment.grid;
    GridView view = {.area = room, .gutter = digits(grid->size) + 1};
    choose_detail(grid, &view);
    view.spacing = room.height > 2 * grid->size ? 2 : 1;
    view.rows = clamp_int((room.height - 1) / view.spacing, 0, grid->size);
    view.area.height = min_int(room.height, 1 + view.rows * view.spacing);
    return view;
}

static Style mass_style(int64_t mass)
{
    return mass < 10     ? STYLE_LIGHT
           : mass < 100  ? STYLE_MEDIUM
           : mass < 1000 ? STYLE_HEAVY
                         : STYLE_HEAVIEST;
}

static void draw_square(const Game *game, const GridView *view, int row, int column)
{
    Square square = {(uint16_t)(view->first.row + row), (uint16_t)(view->first.column + column)};
    Crowd here = grid_crowd(&game->storm.moment.grid, square);
    Crowd met = grid_crowd(&game->storm.moment.landed, square);
    Style style = here.count > 0  ? mass_style(here.balls->mass)
                  : met.count > 1 ? STYLE_BAD
                                  : STYLE_FAINT;
    paint(view->area, (row + 1) * view->spacing, view->gutter + column * view->pitch, style, "%s",
          square_text(here, met, view->detail).string);
}

void fireball_grid_draw(const Game *game, const GridView *view)
{
    for (int column = 0; column < view->columns && view->rows > 0; column++)
        paint(view->area, 0, view->gutter + column * view->pitch, STYLE_FAINT, "%d",
              view->first.column + column + 1);
    for (int row = 0; row < view->rows; row++) {
        paint(view->area, (row + 1) * view->spacing, 0, STYLE_FAINT, "%*d", view->gutter - 1,
              view->first.row + row + 1);
        for (int column = 0; column < view->columns; column++)
            draw_square(game, view, row, column);
    }
}
