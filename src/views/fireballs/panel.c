#include "views/fireballs/panel.h"

#include "screen/screen.h"
#include "views/fireballs/chart.h"
#include "views/fireballs/inspector.h"
#include "views/fireballs/picture/grid.h"
#include "views/fireballs/square_words.h"
#include "views/fireballs/step_words.h"

enum { LEAST_COLUMN = 25, WIDEST_COLUMN = 48, GAP = 1 };

typedef struct {
    GridView grid;
    Rect heading; /* the step, the totals, and what comes next */
    Rect remark;  /* takes the place of the chart */
    Rect chart;
    GridView close_up; /* empty where the grid shows the masses itself */
    Rect inspector;
} Parts;

static Rect take_rows(Rect *column, int count, int gap)
{
    Rect taken = rect_rows(*column, 0, count);
    *column = rect_rows(*column, taken.height + (count > 0 ? gap : 0), column->height);
    return taken;
}

/* Returns how many rows it takes, which is none unless the input has a remark. */
static int draw_remark(const Game *game, Rect area)
{
    const Fireballs *fireballs = fireballs_of(game);
    int y = 0;
    if (fireball_history_episode(&fireballs->history)->source->serial != fireballs->remarked)
        return 0;
    for (Span rest = span_of(fireballs->remark.string); rest.length > 0;)
        y = paint_wrapped(area, y, STYLE_GOLD, phrase_of_span(span_take_line(&rest)).string);
    return y;
}

static void fill_column(const Game *game, Rect column, Parts *parts)
{
    enum { SHORT = 14, TALL = 24 };
    int height = column.height;
    bool needs_close_up = !parts->grid.has_masses && height >= SHORT / 2;
    parts->heading = take_rows(&column, height >= SHORT ? 3 : 1, height >= TALL);
    parts->remark = take_rows(&column, draw_remark(game, rect_rows(column, 0, 0)), height >= TALL);
    height = parts->remark.height > 0 ? min_int(column.height, SHORT - 1) : height;
    parts->chart = take_rows(&column,
                             height >= TALL   ? 3
                             : height < SHORT ? 0
                                              : 2 - needs_close_up,
                             height >= TALL);
    if (needs_close_up)
        parts->close_up = grid_view_close_up(game, take_rows(&column,
                                                             height >= TALL    ? 8
                                                             : height >= SHORT ? 6
                                                                               : 4,
                                                             height >= TALL));
    parts->inspector = column;
}

/* The column goes beside the grid, unless the squares would be larger with it below. */
static Parts parts_of(const Game *game, Rect area)
{
    enum { ROWS_BELOW = 16 };
    Rect room = rect_inside(area);
    Rect left = {room.y, area.x + 1, room.height, area.width - 2 - LEAST_COLUMN - GAP};
    Rect above = rect_rows(room, 0, max_int(room.height - ROWS_BELOW, room.height * 3 / 5));
    Parts parts = {.grid = grid_view_within(game, left)};
    GridView stacked = grid_view_within(game, above);
    if (left.width < LEAST_COLUMN / 2 || stacked.down > parts.grid.down) {
        parts.grid = stacked;
        parts.grid.area.x += (room.width - grid_view_gutter(game) - stacked.area.width) / 2;
        fill_column(game, rect_rows(room, 1 + stacked.area.height, room.height), &parts);
        return parts;
    }
    Rect *squares = &parts.grid.area;
    int spare = area.x + area.width - 1 - squares->x - squares->width - GAP;
    int gap = GAP + clamp_int((spare - LEAST_COLUMN) / 4, 0, 3);
    int width = min_int(spare + GAP - gap, WIDEST_COLUMN);
    squares->x += (spare + GAP - gap - width) / 2;
    squares->y += (room.height - 1 - squares->height) / 2;
    fill_column(game, (Rect){room.y, squares->x + squares->width + gap, room.height, width},
                &parts);
    return parts;
}

/* Without the focus it is only the grid, in the middle. */
static GridView quiet_grid(const Game *game, Rect area)
{
    return grid_view_centred(game, fireballs_size(game),
                             (Rect){area.y + 1, area.x + 1, area.height - 2, area.width - 2});
}

static void draw_heading(const Game *game, const Sight *sight, Rect area)
{
    const FireballHistory *history = &fireballs_of(game)->history;
    Style style = words_is_answer(history) ? STYLE_GOOD : STYLE_STRONG;
    paint(area, 0, 0, style, "%s", words_clock(history).string);
    if (area.height == 1) {
        paint_right(area, 0, style, words_mass(history).string);
        return;
    }
    Phrase totals = words_totals(game);
    paint(area, 1, 0, STYLE_PLAIN, "%s",
          text_width(span_of(totals.string)) <= area.width ? totals.string
                                                           : words_mass(history).string);
    if (!sight->is_moving && !history->halfway && sight->next != &sight->none)
        paint(area, 2, 0, STYLE_MEETING, "%s", words_coming(sight->next).string);
}

static void draw_in_focus(const Game *game, const Sight *sight, Rect area)
{
    const FireballHistory *history = &fireballs_of(game)->history;
    Parts parts = parts_of(game, area);
    paint_border(area, fireballs_of(game)->mirrors ? _("Fireballs, mirrored") : _("Fireballs"),
                 true);
    paint_right(rect_top_border(area), 0, STYLE_FAINT,
                phrase_of(" %d × %d ", parts.grid.size, parts.grid.size).string);
    if (words_is_answer(history))
        paint(rect_bottom_border(area), 0, 0, style_inverse(STYLE_GOOD), " %s ",
              /* TRANSLATORS: %s is the total, as "mass 8". */
              phrase_of(_("the answer: %s"), words_mass(history).string).string);
    grid_view_draw(game, &parts.grid, sight);
    if (parts.close_up.rows > 0) { /* it is for reading, and numbers in flight would run together */
        Sight at_rest;
        sight_at(game, LONG_AGO, &at_rest);
        grid_view_draw(game, &parts.close_up, &at_rest);
        sight_free(&at_rest);
    }
    draw_heading(game, sight, parts.heading);
    draw_remark(game, parts.remark);
    chart_draw(game, parts.chart);
    if (parts.inspector.height > 1)
        inspector_draw(game, &parts.grid, parts.inspector);
}

bool fireballs_panel_draw(const Game *game, Rect area, int64_t elapsed_ms)
{
    Sight sight;
    sight_at(game, elapsed_ms, &sight);
    if (sight.is_quiet) {
        GridView view = quiet_grid(game, area);
        const FireballHistory *history = &fireballs_of(game)->history;
        paint_border(area, _("Fireballs"), false);
        grid_view_draw(game, &view, &sight);
        /* TRANSLATORS: what the panel is; at most 14 columns. */
        Phrase note = fireball_history_episode(history)->step > 0 ? words_clock(history)
                                                                  : phrase_of(_("a simulator"));
        paint_right(rect_bottom_border(area), 0, STYLE_PLAIN,
                    phrase_of(" %s ", note.string).string);
    } else {
        draw_in_focus(game, &sight, area);
    }
    sight_free(&sight);
    return sight.is_moving;
}

Extent fireballs_panel_measure(const Game *game)
{
    int size = fireballs_size(game);
    Rect area = screen_area(game, PANEL_FIREBALLS);
    if (game->display.focus != PANEL_FIREBALLS || area.height <= 1)
        return (Extent){size, size, 0};
    Parts parts = parts_of(game, area);
    const GridView *closest = parts.close_up.rows > 0 ? &parts.close_up : &parts.grid;
    return (Extent){closest->rows, closest->columns, inspector_hidden_rows(game, parts.inspector)};
}

/* A second click on an empty square begins a fireball. Then a click aims it, and a second one puts
 * it in. */
Phrase fireballs_panel_click(const Game *game, Rect area, int y, int x)
{
    const Fireballs *fireballs = fireballs_of(game);
    bool in_focus = game->display.focus == PANEL_FIREBALLS;
    Parts parts = in_focus ? parts_of(game, area) : (Parts){.grid = quiet_grid(game, area)};
    Square square;
    if (in_focus && y == area.y + area.height - 1 && x >= parts.inspector.x)
        return phrase_of(fireballs->scroll < fireballs_panel_measure(game).hidden_lines
                             ? "inspector down"
                             : "inspector up");
    if (!grid_view_square_at(&parts.grid, y, x, &square) &&
        !grid_view_square_at(&parts.close_up, y, x, &square))
        return (Phrase){{0}};
    bool is_chosen = in_focus && square_equal(square, fireballs_cursor(game));
    if (fireballs_aimed(game) && in_focus)
        return is_chosen || square_equal(
                                square, fireball_landing(fireballs_aimed(game), parts.grid.size, 1))
                   ? phrase_of("place")
                   : phrase_of("aim %d %d", square.row + 1, square.column + 1);
    if (is_chosen && grid_crowd(fireball_history_shown(&fireballs->history), square).count == 0)
        return phrase_of("place");
    return phrase_of("cursor %d %d", square.row + 1, square.column + 1);
}

bool fireballs_panel_hides_masses(const Game *game)
{
    Rect area = screen_area(game, PANEL_FIREBALLS);
    return area.height > 1 && parts_of(game, area).grid.detail < DETAIL_MASS;
}
