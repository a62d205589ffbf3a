/* The list of the grids that have names, with a picture of the chosen one. */
#include <stdlib.h>

#include "screen/screen.h"
#include "views/fireballs/catalog.h"
#include "views/fireballs/picture/grid.h"

#define CONTEXT_GRIDS "grids"

enum { TITLE_WIDTH = 15, LIST_WIDTH = 49 };

typedef struct {
    Catalog catalog;
    Phrase *abouts; /* a line for each */
    size_t chosen;
    Grid shown;
} List;

extern const View GRIDS_VIEW;
#define list_of(game) GAME_STATE(game, &GRIDS_VIEW, List)

static void stop(Game *game)
{
    catalog_free(&list_of(game)->catalog);
    grid_free(&list_of(game)->shown);
    free(list_of(game)->abouts);
}

static Phrase about(const NamedGrid *grid)
{
    Problem problem;
    if (grid->scenario)
        return phrase_of("%s", _(grid->scenario->about));
    if (!catalog_parse(grid, &problem, &(Error){0}))
        return phrase_of("%s", _("it cannot be read"));
    Phrase line = phrase_of(BY_COUNT(problem.grid.count, "%zu fireball on %d × %d, K %lld",
                                     "%zu fireballs on %d × %d, K %lld"),
                            problem.grid.count, problem.grid.size, problem.grid.size,
                            (long long)problem.steps);
    grid_free(&problem.grid);
    return line;
}

static void choose_grid(List *list, size_t place)
{
    Problem problem;
    list->chosen = place;
    grid_free(&list->shown);
    if (catalog_parse(&list->catalog.grids[place], &problem, &(Error){0})) {
        list->shown = problem.grid;
        memory_require(grid_sort(&list->shown));
    }
}

static const Choice CHANGES[] = {{"remove", 0}, {0}};

static bool command_grids(Game *game, Span arguments, Error *error)
{
    List *list = list_of(game);
    if (arguments.length > 0 && !(command_choose(arguments, CHANGES, &(int){0}, error) &&
                                  (game_is_open(game, &GRIDS_VIEW) ||
                                   error_input(error, _("Choose a grid in the list first."))) &&
                                  catalog_remove(game, &list->catalog.grids[list->chosen], error)))
        return false;
    stop(game);
    *list = (List){.catalog = catalog_read(game)};
    list->abouts = xcalloc(list->catalog.count, sizeof *list->abouts);
    for (size_t i = 0; i < list->catalog.count; i++)
        list->abouts[i] = about(&list->catalog.grids[i]);
    const Source *source = fireball_history_episode(&fireballs_of(game)->history)->source;
    size_t present = catalog_find(&list->catalog, span_of(source->name.string));
    choose_grid(list, present < list->catalog.count ? present : 0);
    game_open(game, &GRIDS_VIEW);
    return true;
}

/* The heading that comes before a grid, or NULL. */
static const char *heading_of(const List *list, size_t place)
{
    static const char *const HEADINGS[] = {N_("To watch"), N_("Your own"),
                                           N_("To catch a program's mistakes")};
    const NamedGrid *grid = &list->catalog.grids[place];
    return place == 0 || grid[-1].section != grid->section ? _(HEADINGS[grid->section]) : NULL;
}

/* The row of a grid in a room, which scrolls to keep the chosen one in its middle. */
static int row_of(const List *list, size_t place, Rect room)
{
    int rows[3] = {0}; /* of that grid, of the chosen one, and of the last */
    for (size_t i = 0; i < list->catalog.count; i++) {
        rows[2] += (i > 0) + (heading_of(list, i) != NULL);
        rows[0] = i == place ? rows[2] : rows[0];
        rows[1] = i == list->chosen ? rows[2] : rows[1];
    }
    return rows[0] - clamp_int(rows[1] - room.height / 2, 0, rows[2] + 1 - room.height);
}

static bool draw(const Game *game, Rect area, int64_t elapsed_ms UNUSED)
{
    const List *list = list_of(game);
    Rect inside = rect_inside(area);
    Rect rows = {inside.y, inside.x, inside.height, min_int(inside.width, LIST_WIDTH)};
    paint_border(area, _("Grids"), true);
    for (size_t i = 0; i < list->catalog.count; i++) {
        const NamedGrid *grid = &list->catalog.grids[i];
        int y = row_of(list, i, rows);
        if (heading_of(list, i))
            paint(rows, y - 1, 0, STYLE_STRONG, "%s", heading_of(list, i));
        int x = paint(rows, y, 0, i == list->chosen ? style_inverse(STYLE_ACCENT) : STYLE_PLAIN,
                      i == list->chosen ? ">%s " : " %s ",
                      grid->scenario ? _(grid->scenario->title) : grid->name);
        paint(rows, y, max_int(x, TITLE_WIDTH) + 1, STYLE_FAINT, "%s", list->abouts[i].string);
    }
    Rect beside = {inside.y, inside.x + LIST_WIDTH + 1, inside.height,
                   inside.width - LIST_WIDTH - 1};
    if (list->shown.size > 0 && beside.width > BOX_GRID)
        grid_view_draw_alone(game, &list->shown, beside);
    return false;
}

static Phrase click(const Game *game, Rect area, int y, int x)
{
    const List *list = list_of(game);
    Rect inside = rect_inside(area);
    for (size_t i = 0; i < list->catalog.count && rect_has(inside, y, x); i++) {
        if (inside.y + row_of(list, i, inside) == y && x < inside.x + LIST_WIDTH)
            return phrase_of("scenario '%s'", list->catalog.grids[i].name);
    }
    return (Phrase){{0}};
}

static void describe(const Game *game, Buffer *text)
{
    const List *list = list_of(game);
    for (size_t i = 0; i < list->catalog.count; i++) {
        if (heading_of(list, i))
            buffer_format(text, "%s:\n", heading_of(list, i));
        buffer_format(text, "  %s: %s\n", list->catalog.grids[i].name, list->abouts[i].string);
    }
    /* TRANSLATORS: "scenario" is a command, and stays as it is. */
    buffer_format(text, "%s\n", _("To load one, type scenario and its name."));
}

static Phrase advice(const Game *game)
{
    const List *list = list_of(game);
    const Scenario *scenario = list->catalog.grids[list->chosen].scenario;
    return words_name_keys(game, CONTEXT_FIREBALLS, scenario ? _(scenario->lesson) : "");
}

static void scroll(Game *game, Scroll by)
{
    enum { PAGE = 10 };
    List *list = list_of(game);
    int count = (int)list->catalog.count;
    choose_grid(list,
                (size_t)clamp_int((int)list->chosen + by.down + by.pages * PAGE + by.ends * count,
                                  0, count - 1));
}

static bool choose(Game *game, Error *error)
{
    return catalog_load(game, &list_of(game)->catalog.grids[list_of(game)->chosen], error);
}

static bool has_chosen_own(const Game *game)
{
    return !list_of(game)->catalog.grids[list_of(game)->chosen].scenario;
}

/* clang-format off */
static const Command COMMANDS[] = {
    {"grids", "[remove]", N_("list the grids, or remove the one chosen there"), command_grids,
     .choices = CHANGES,
     .keys = {{CONTEXT_FIREBALLS, "L 1", .help = N_("list the scenarios, and your own grids")},
              {CONTEXT_GRIDS, "x Delete", {"grids remove"}, .help = N_("remove a grid of your own")}}},
    {0},
};

static const Action KEYS[] = {
    {CONTEXT_GRIDS, "Enter", {"next"}, .help = N_("load the chosen grid")},
    {CONTEXT_GRIDS, "Down Up j k", {"scroll down", "scroll up"}, .help = N_("choose a grid")},
    {CONTEXT_GRIDS, "PageUp PageDown", {"scroll back", "scroll on"}, .help = N_("scroll by a page")},
    {CONTEXT_GRIDS, "Home End", {"scroll first", "scroll last"},
     .help = N_("go to the first or the last")},
    {CONTEXT_GRIDS, "Esc q L 1", {"close"}, .help = N_("close the list")},
    {0},
};

static const KeyItem KEY_LINE[] = {
    {"scroll down", .label = N_("choose")},
    {"next", .label = NC_("key", "load")},
    {"close", .label = N_("close")},
    {"grids remove", N_("remove"), has_chosen_own},
    {0},
};

const View GRIDS_VIEW = {
    PANEL_OVERLAY, .state_size = sizeof(List), .stop = stop, .context = CONTEXT_GRIDS,
    NC_("set of keys", "grids"), KEYS, {COMMANDS}, KEY_LINE, draw, click, .advice = advice,
    .describe = describe, .choose = choose, .scroll = scroll,
};
/* clang-format on */
