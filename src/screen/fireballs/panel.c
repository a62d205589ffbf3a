/* The fireballs: the step and the mass, the grid, what just happened, and the inspector. */
#include "commands/fireballs/steps.h"
#include "screen/fireballs/grid.h"
#include "screen/fireballs/map.h"
#include "screen/screen.h"
#include "util/text.h"
#include "words/fireballs.h"
#include "words/help.h"
#include "words/inspector.h"
#include "words/keys.h"
#include "words/panels.h"

enum { INSPECTOR_WIDTH = 32, INSPECTOR_HEIGHT = 7 };

typedef struct {
    Rect heading;
    GridView grid;
    Rect map; /* empty where the whole grid is in view */
    Rect news;
    Rect inspector;
} Parts;

/* The map goes above an inspector that is tall, and otherwise takes its room from the grid. */
static void place_map(const Game *game, Rect squares, Parts *parts)
{
    enum { TALL_INSPECTOR = 26 };
    Rect inspector = parts->inspector;
    if (inspector.height >= TALL_INSPECTOR) {
        parts->map = fireball_map_within(rect_rows(inspector, 0, inspector.height * 2 / 5),
                                         game_grid_size(game));
        parts->map.x = inspector.x;
        parts->inspector = rect_rows(inspector, parts->map.height + 1, inspector.height);
        return;
    }
    int third = squares.width / 3;
    parts->map = fireball_map_within(
        (Rect){squares.y, squares.x + squares.width - third, squares.height, third},
        game_grid_size(game));
    squares.width -= parts->map.width + 2;
    parts->grid = fireball_grid_within(game, squares);
}

/* The inspector goes beside the grid in a wide panel, and below it in one that has the height. */
static Parts parts_of(const Game *game, Rect area)
{
    enum { WIDE = 2 * INSPECTOR_WIDTH + 8, TALL = 2 * INSPECTOR_HEIGHT - 2, ROOMY_SQUARE = 8 };
    Rect room = rect_inside(area);
    if (game->display.focus != PANEL_FIREBALLS)
        return (Parts){rect_rows(room, 0, 1),
                       .grid = fireball_grid_within(
                           game, rect_rows(room, 1 + (room.height > 7), room.height))};
    int heading = paint_width(span_of(words_clock(&game->fireballs.history).string)) +
                  paint_width(span_of(words_mass(&game->fireballs.history).string));
    Parts parts = {.heading = rect_rows(room, 0, heading + 1 > room.width ? 2 : 1)};
    room = rect_rows(room, parts.heading.height, room.height);
    int size = game_grid_size(game);
    bool beside = room.width >= WIDE;
    int below = beside || room.height < TALL ? 0 : max_int(INSPECTOR_HEIGHT, room.height / 3);
    if (!beside && below == 0)
        below = room.height / 2;
    if (beside) {
        int spare = room.width - ROOMY_SQUARE * (size + 1);
        int width = clamp_int(spare, INSPECTOR_WIDTH, 2 * INSPECTOR_WIDTH + 4);
        parts.inspector = (Rect){room.y + 1, room.x + room.width - width, room.height - 1, width};
        room.width -= width + 2;
    }
    /* Empty rows around the grid are worth less than rows of a short inspector. */
    int gap = room.height - below > size + 3 && below != INSPECTOR_HEIGHT;
    Rect squares = rect_rows(room, gap, room.height - below - 1 - 2 * gap);
    parts.grid = fireball_grid_within(game, squares);
    if (parts.grid.rows < size || parts.grid.columns < size)
        place_map(game, squares, &parts);
    int y = max_int(parts.grid.area.height, parts.map.height) + 2 * gap;
    parts.news = rect_rows(room, y, 1);
    if (below > 0)
        parts.inspector = rect_rows(room, y + 1, room.height);
    return parts;
}

/* A line up to the first byte of the first `mark`; all of it if there is none. */
static Span up_to(Span line, const char *mark)
{
    for (Span rest = line; rest.length > 0; rest = span_after(rest, 1)) {
        if (span_starts_with(rest, mark))
            return span_before(line, span_after(rest, 1));
    }
    return line;
}

/*
 * Paints lines from row `y` on, and returns the row after. A long line is broken after its
 * semicolons, or failing that a comma, and its later rows are indented by `indent`.
 */
static int draw_clauses(Rect area, int y, Style style, Span lines, int indent)
{
    while (lines.length > 0) {
        Span line = span_take_line(&lines);
        bool fits = paint_width(line) <= area.width;
        for (int x = 0; line.length > 0;) {
            Span clause = fits ? line : up_to(line, "; ");
            if (paint_width(clause) > area.width - x)
                clause = up_to(clause, ", ");
            line = text_trim(span_after(line, clause.length));
            for (; clause.length > 0; x = indent)
                paint_span(area, y++, x, style, paint_take_line(&clause, area.width - x));
        }
    }
    return y;
}

/*
 * Paints the inspector's text from row `y` on, and returns the row after. The square's fireballs
 * are listed before their merge, unless `is_cramped`, when the merge comes first.
 */
static int draw_findings(const Game *game, Rect area, int y, bool is_cramped)
{
    enum { MOST_LISTED = 1000, INDENT = 2 };
    Buffer followed = {0};
    Buffer merge = {0};
    Buffer list = {0};
    words_followed(game, &followed);
    words_merge(game, &merge);
    words_crowd(game, MOST_LISTED, &list);
    y = draw_clauses(area, y, STYLE_GOOD, buffer_span(&followed), INDENT);
    if (is_cramped)
        y = draw_clauses(area, y, STYLE_STRONG, buffer_span(&merge), 0);
    y = draw_clauses(area, y, STYLE_PLAIN, buffer_span(&list), INDENT);
    if (!is_cramped)
        y = draw_clauses(area, y, STYLE_STRONG, buffer_span(&merge), 0);
    buffer_free(&followed);
    buffer_free(&merge);
    buffer_free(&list);
    return y;
}

static int rows_out_of_view(const Game *game, Rect inspector)
{
    return max_int(draw_findings(game, rect_rows(inspector, 0, 0), 1, false) - inspector.height, 0);
}

static void draw_inspector(const Game *game, Rect area)
{
    const char *rule = paint_either("─", "-");
    int hidden = rows_out_of_view(game, area);
    int scroll = min_int(game->fireballs.scroll, hidden);
    for (int x = 0; x < area.width; x++)
        paint(area, 0, x, STYLE_FAINT, "%s", rule);
    paint(area, 0, 0, STYLE_ACCENT, "at %s ", words_square(game_cursor(game)).string);
    if (hidden > 0)
        paint_right(
            area, 0, STYLE_ACCENT,
            words_keyed(game, CONTEXT_FIREBALLS,
                        scroll < hidden ? " {inspector down} %d more" : " {inspector up} %d more",
                        scroll < hidden ? hidden - scroll : hidden)
                .string);
    draw_findings(game, rect_rows(area, 1, area.height), -scroll, hidden > 0);
}

static Extent measure(const Game *game)
{
    int size = game_grid_size(game);
    Rect area = screen_area(game, PANEL_FIREBALLS);
    if (game->display.focus != PANEL_FIREBALLS || area.height <= 1)
        return (Extent){size, size, false, 0};
    Parts parts = parts_of(game, area);
    return (Extent){parts.grid.rows, parts.grid.columns,
                    min_int(parts.grid.rows, parts.grid.columns) < size,
                    parts.inspector.height > 1 ? rows_out_of_view(game, parts.inspector) : 0};
}

/* In the bottom border: whether this is the answer, and whether this is the whole grid. */
static void draw_footing(const Game *game, const GridView *view, Rect area)
{
    Rect border = rect_bottom_border(area);
    int size = game_grid_size(game);
    bool part = view->rows > 0 && (view->rows < size || view->columns < size);
    paint_right(border, 0, STYLE_FAINT,
                phrase_of(part ? " part of %d × %d " : " %d × %d ", size, size).string);
    if (words_is_answer(&game->fireballs.history))
        paint(border, 0, 0, style_inverse(STYLE_GOOD), " the answer ");
}

static bool draw(const Game *game, Rect area, int64_t elapsed_ms UNUSED)
{
    const FireballHistory *history = &game->fireballs.history;
    const Episode *episode = fireball_history_episode(history);
    Parts parts = parts_of(game, area);
    bool in_focus = game->display.focus == PANEL_FIREBALLS;
    paint_border(area,
                 phrase_of(!in_focus             ? "Fireballs"
                           : episode->edit_count ? "Fireballs: %s, edited"
                                                 : "Fireballs: %s",
                           episode->source->name.string)
                     .string,
                 in_focus);
    paint(parts.heading, 0, 0, STYLE_STRONG, "%s", words_clock(history).string);
    fireball_grid_draw(game, &parts.grid);
    fireball_map_draw(game, &parts.grid, parts.map);
    if (!in_focus)
        return false;
    paint_right(parts.heading, parts.heading.height - 1,
                words_is_answer(history) ? STYLE_GOOD : STYLE_STRONG, words_mass(history).string);
    paint(parts.news, 0, 0, STYLE_PLAIN, "%s", words_meetings(history).string);
    if (parts.inspector.height > 1)
        draw_inspector(game, parts.inspector);
    draw_footing(game, &parts.grid, area);
    return false;
}

static Phrase click(const Game *game, Rect area, int y, int x)
{
    Parts parts = parts_of(game, area);
    Square square;
    if (rect_has(parts.map, y, x))
        square = fireball_map_square_at(parts.map, game_grid_size(game), y, x);
    else if (!fireball_grid_square_at(&parts.grid, y, x, &square))
        return (Phrase){{0}};
    return phrase_of("cursor %d %d", square.row + 1, square.column + 1);
}

static Phrase advice(const Game *game)
{
    const Scenario *scenario = fireball_history_scenario(&game->fireballs.history);
    if (!scenario && measure(game).is_partial)
        return words_name_keys(
            game, CONTEXT_FIREBALLS,
            "On the map, + and * are meetings. {cursor left far...} move by a screen.");
    return words_name_keys(game, CONTEXT_FIREBALLS, (scenario ? scenario : SCENARIOS)->lesson);
}

static bool is_large(const Game *game)
{
    return measure(game).is_partial;
}

/* clang-format off */
static const KeyItem KEY_LINE[] = {
    {"step", "step", NULL},             {"zoom", "zoom", is_large},
    {"follow", "follow", is_large},     {"cursor next", "find", is_large},
    {"collision", "collision", is_large},
    {"half", "half", NULL},             {"cursor left", "look", NULL},
    {"run", "run", NULL},               {"scenario", "scenario", NULL},
    {"collision", "collision", NULL},   {"random", "new", NULL},
    {"follow", "follow", NULL},         {"cursor next", "find", NULL},
    {0},
};

const View FIREBALLS_VIEW = {
    PANEL_FIREBALLS, .context = CONTEXT_FIREBALLS, .key_line = KEY_LINE, .draw = draw,
    .click = click, .measure = measure, .describe = describe_fireballs,
    .explain = help_fireball_rules, .advice = advice, .undo = fireballs_undo,
    .redo = fireballs_redo, .restart = fireballs_restart,
};
/* clang-format on */
