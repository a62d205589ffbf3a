#include "views/fireballs/picture/grid.h"

#include <math.h>

#include "views/fireballs/picture/details.h"
#include "views/fireballs/step_words.h"

enum { LONGEST_NUMBER = 3, SMALLEST_FIRE = 3, LARGEST_FIRE = 16 };

int grid_view_gutter(const Game *game)
{
    return (int)strlen(phrase_of("%d ", fireballs_size(game)).string);
}

static int mass_width(const Game *game)
{
    return text_width(span_of(words_arrow(game, 1))) + LONGEST_NUMBER;
}

static Rect without_numbers(const Game *game, Rect room)
{
    int gutter = grid_view_gutter(game);
    return (Rect){room.y + 1, room.x + gutter, room.height - 1, room.width - gutter};
}

/* A square of signs is at least a row high, and may be much wider than it is high. */
static void choose_detail(const Game *game, Rect room, bool is_quiet, GridView *view)
{
    int size = view->size;
    int pixels = min_int(min_int(room.width, 2 * room.height) / size, LARGEST_FIRE);
    int down = min_int(room.height / size, 5);
    int across = min_int(room.width / size, max_int(2 * down + 2, mass_width(game) + 1));
    down = min_int(down, (across + 1) / 2);
    if (paint_has_halves() && pixels >= SMALLEST_FIRE) {
        int digits = text_width(span_of(signs_short_number(sight_heavy_mass(game)).string));
        *view = (GridView){
            .detail = DETAIL_FIRE, !is_quiet && pixels >= digits + 3, pixels, pixels / 2.0};
    } else if (down >= 1 && across >= 2) {
        bool has_mass = across >= mass_width(game) && !is_quiet;
        *view = (GridView){.detail = !has_mass                  ? DETAIL_ARROW
                                     : across >= 6 && down >= 2 ? DETAIL_BALL
                                                                : DETAIL_MASS,
                           has_mass,
                           has_mass ? across : min_int(across, 2 * down),
                           down};
    } else {
        int most = max_int(min_int(room.width, 2 * room.height), 1);
        int block = (size + most - 1) / most;
        double pixels_across = 2 * most >= 3 * size ? (double)most / size : 1.0 / block;
        *view = (GridView){.detail = DETAIL_HEAT, false, pixels_across, pixels_across / 2};
    }
    view->size = view->rows = view->columns = size;
}

static GridView fitted(const Game *game, int size, Rect room, bool is_quiet)
{
    GridView view = {.size = size};
    choose_detail(game, room, is_quiet, &view);
    view.area =
        (Rect){room.y, room.x, min_int((int)ceil(view.size * view.down - 1e-9), room.height),
               min_int((int)ceil(view.size * view.across - 1e-9), room.width)};
    return view;
}

GridView grid_view_within(const Game *game, Rect room)
{
    return fitted(game, fireballs_size(game), without_numbers(game, room), false);
}

GridView grid_view_centred(const Game *game, int size, Rect room)
{
    GridView view = fitted(game, size, room, true);
    view.area.y += (room.height - view.area.height) / 2;
    view.area.x += (room.width - view.area.width) / 2;
    return view;
}

/* It wraps round the grid's edges, so that the cursor is always in its middle. */
GridView grid_view_close_up(const Game *game, Rect room)
{
    enum { MOST = 9 };
    int size = fireballs_size(game);
    int across = mass_width(game) + 1;
    room = without_numbers(game, room);
    int rows = clamp_int(room.height, 0, min_int(size, MOST));
    int columns = clamp_int(room.width / across, 0, min_int(size, MOST));
    Square first = {(uint16_t)((fireballs_cursor(game).row + size - rows / 2) % size),
                    (uint16_t)((fireballs_cursor(game).column + size - columns / 2) % size)};
    return (GridView){{room.y, room.x, rows, columns * across},
                      DETAIL_MASS,
                      true,
                      across,
                      1,
                      size,
                      first,
                      rows,
                      columns};
}

/* The least round number of squares that takes so many characters. */
static int squares_to_span(double characters, double to_a_square)
{
    static const int ROUND[] = {1, 2, 5, 10, 20, 50, 100, 200};
    size_t i = 0;
    while (i + 1 < COUNT_OF(ROUND) && ROUND[i] * to_a_square < characters)
        i++;
    return ROUND[i];
}

static void draw_numbers(const Game *game, const GridView *view)
{
    int gutter = grid_view_gutter(game);
    Rect around = {view->area.y - 1, view->area.x - gutter, view->area.height + 1,
                   view->area.width + gutter};
    int every = squares_to_span(gutter + (view->detail == DETAIL_HEAT), view->across);
    for (int i = 0; i < view->columns; i++) {
        int number = (view->first.column + i) % view->size + 1;
        int digits = (int)strlen(phrase_of("%d", number).string);
        int x = gutter + (int)floor((i + 0.5) * view->across - digits / 2.0 + 0.25);
        if (number % every == 0)
            paint(around, 0, min_int(x, around.width - digits), STYLE_FAINT, "%d", number);
    }
    every = squares_to_span(view->detail == DETAIL_HEAT ? 2.5 : 1, view->down);
    for (int i = 0; i < view->rows; i++) {
        int number = (view->first.row + i) % view->size + 1;
        if (number % every == 0)
            paint(around, 1 + (int)((i + 0.5) * view->down - 0.01), 0, STYLE_FAINT, "%*d",
                  gutter - 1, number);
    }
}

void grid_view_draw(const Game *game, const GridView *view, const Sight *sight)
{
    Canvas canvas;
    if (!canvas_begin(&canvas, view, sight, game))
        return;
    (view->detail == DETAIL_FIRE   ? fire_draw
     : view->detail == DETAIL_HEAT ? heat_draw
                                   : signs_draw)(&canvas);
    canvas_show(&canvas);
    if (!sight->is_quiet)
        draw_numbers(game, view);
}

void grid_view_draw_alone(const Game *game, const Grid *grid, Rect room)
{
    GridView view = grid_view_centred(game, grid->size, room);
    Sight sight;
    sight_of_grid(grid, &sight);
    grid_view_draw(game, &view, &sight);
}

bool grid_view_square_at(const GridView *view, int y, int x, Square *square)
{
    if (!rect_has(view->area, y, x))
        return false;
    int row = min_int((int)((y - view->area.y + 0.49) / view->down), view->rows - 1);
    int column = min_int((int)((x - view->area.x + 0.49) / view->across), view->columns - 1);
    *square = (Square){(uint16_t)((view->first.row + row) % view->size),
                       (uint16_t)((view->first.column + column) % view->size)};
    return true;
}
