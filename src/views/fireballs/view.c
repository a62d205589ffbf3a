/* The fireball stepper: its state's beginning and end, its words, and the keys that it offers. */
#include "fireball/write.h"
#include "views/fireballs/catalog.h"
#include "views/fireballs/cursor.h"
#include "views/fireballs/edits.h"
#include "views/fireballs/panel.h"
#include "views/fireballs/saving.h"
#include "views/fireballs/square_words.h"
#include "views/fireballs/step_words.h"
#include "views/fireballs/steps.h"
#include "words/help.h"

enum { MOST_LISTED = 40 };

static void start(Game *game)
{
    Source source = {.name = phrase_of("%s", SCENARIOS->name)};
    Error error;
    memory_require(fireball_parse(span_of(SCENARIOS->input), &source.problem, &error) &&
                   fireball_history_load(&fireballs_of(game)->history, source, 0, &error));
    inspector_begin(game);
}

static void stop(Game *game)
{
    fireball_history_free(&fireballs_of(game)->history);
}

static void report(const Game *game, Buffer *text)
{
    buffer_format(text, "%s:\n", words_square_heading(game).string);
    words_following(game, text);
    words_square_merge(game, text);
    words_square_crowd(game, MOST_LISTED, text);
}

static void describe(const Game *game, Buffer *text)
{
    const Grid *grid = fireball_history_shown(&fireballs_of(game)->history);
    buffer_format(text, "%s\n", words_step(&fireballs_of(game)->history).string);
    buffer_format(text, _("On %d by %d squares, as row, column, mass, speed and direction:\n"),
                  grid->size, grid->size);
    for (size_t i = 0; i < grid->count && i < MOST_LISTED; i++)
        fireball_write_one(&grid->balls[i], text);
    if (grid->count > MOST_LISTED)
        buffer_format(text, _("and %zu more\n"), grid->count - MOST_LISTED);
    report(game, text);
}

static void explain(const Game *game UNUSED, Buffer *text)
{
    buffer_format(text, "%s\n", _("The fireballs"));
    help_add_paragraph(_("In a step, every fireball jumps as many squares as its speed; the grid "
                         "wraps. Those that land together become four, each with a fifth of their "
                         "mass and their mean speed. They fly straight if those that met were all "
                         "straight or all diagonal, and otherwise diagonally. Mass 0 vanishes."),
                       text);
    help_add_paragraph(_("The directions go clockwise from 0, which is up, to 7."), text);
    help_add_paragraph(
        _("In small squares, + and x are four pieces, and # is another crowd. ~ is "
          "where some vanished. One that is followed, @, came from o and lands on X."),
        text);
}

static bool is_large(const Game *game)
{
    return !fireball_history_scenario(&fireballs_of(game)->history) &&
           fireballs_panel_hides_masses(game);
}

static Phrase title(const Game *game, int width UNUSED)
{
    const FireballHistory *history = &fireballs_of(game)->history;
    const Episode *episode = fireball_history_episode(history);
    const Scenario *scenario = fireball_history_scenario(history);
    return phrase_of(episode->edit_count ? _("Fireballs: %s, edited") : _("Fireballs: %s"),
                     scenario ? _(scenario->title) : episode->source->name.string);
}

static bool is_edited(const Game *game)
{
    return fireball_history_episode(&fireballs_of(game)->history)->edit_count > 0;
}

static bool is_being_built(const Game *game)
{
    return is_edited(game) ||
           fireball_history_episode(&fireballs_of(game)->history)->source->problem.grid.count == 0;
}

static Phrase advice(const Game *game)
{
    const FireballHistory *history = &fireballs_of(game)->history;
    const Scenario *scenario = fireball_history_scenario(history);
    return words_name_keys(
        game, CONTEXT_FIREBALLS,
        history->halfway
            ? _("All have landed. {half} finishes the step, and {undo} flies them back.")
        : scenario && !is_edited(game) ? scenario_advice(scenario, history->moment.step)
        : is_large(game) ? _("The squares around the cursor are shown close up. {cursor left "
                             "far...} move it far.")
                         : _("Fireballs that land on one square merge, and split into four."));
}

static bool is_on_a_placed_fireball(const Game *game)
{
    return is_being_built(game) &&
           grid_crowd(&fireballs_of(game)->history.moment.grid, fireballs_cursor(game)).count > 0;
}

/* clang-format off */
static const Action KEYS[] = {
    {CONTEXT_FIREBALLS, "B 2", {"blank"}, .help = N_("begin an empty grid")},
    {CONTEXT_FIREBALLS, "S 5", {"save"}, .help = N_("save the grid under a name")},
    {0},
};

static const KeyItem KEY_LINE[] = {
    {"step", NC_("key", "step"), NULL},
    {"place", N_("aim again"), is_on_a_placed_fireball},
    {"place", NC_("key", "place"), is_being_built},
    {"mirror", N_("mirror"), is_being_built},
    {"save", N_("save"), is_edited},
    {"run", NC_("key", "run"), is_being_built},
    {"zoom", N_("zoom"), is_large},
    {"follow", N_("follow"), is_large},
    {"cursor next", N_("find"), is_large},
    {"half", NC_("key", "half"), NULL},
    {"run", NC_("key", "run"), NULL},
    {"scenario", N_("scenario"), NULL},
    {"place", NC_("key", "place"), NULL},
    {"grids", N_("grids"), NULL},
    {"blank", NC_("key", "blank"), NULL},
    {"cursor left", NC_("key", "look"), NULL},
    {"zoom", N_("zoom"), NULL},
    {"collision", N_("collision"), NULL},
    {"random", NC_("key", "new"), NULL},
    {"follow", N_("follow"), NULL},
    {"cursor next", N_("find"), NULL},
    {0},
};

static const KeyItem BRIEF[] = {
    {"step", .label = N_("make a step")},
    {"half", .label = N_("half a step")},
    {"undo", .label = N_("fly it back")},
    {"run", .label = N_("run, or pause")},
    {"set speed faster", .label = N_("run faster or slower")},
    {"collision", .label = N_("go to the next meeting")},
    {"goto answer", .label = N_("go to the answer")},
    {"cursor left", .label = N_("look at a square")},
    {"follow", .label = N_("follow a fireball")},
    {"place", .label = N_("place a fireball")},
    {"remove", .label = N_("remove one")},
    {"blank", .label = N_("an empty grid")},
    {"mirror", .label = N_("place four at a time")},
    {"save", .label = N_("save the grid")},
    {"grids", .label = N_("the list of grids")},
    {"scenario", .label = N_("the next scenario")},
    {"random", .label = N_("a random grid")},
    {"zoom", .label = N_("the whole screen")},
    {0},
};

extern const Command STEP_COMMANDS[], GRID_COMMANDS[], CATALOG_COMMANDS[], INSPECTOR_COMMANDS[];

const View FIREBALLS_VIEW = {
    PANEL_FIREBALLS, .is_permanent = true, .state_size = sizeof(Fireballs), start, stop,
    {fireballs_restore, fireballs_note, fireballs_is_valid}, CONTEXT_FIREBALLS,
    NC_("set of keys", "fireballs"), KEYS,
    {STEP_COMMANDS, GRID_COMMANDS, CATALOG_COMMANDS, INSPECTOR_COMMANDS}, KEY_LINE,
    fireballs_panel_draw, fireballs_panel_click, title, advice, describe, report, explain, BRIEF,
    fireballs_undo, fireballs_redo, fireballs_restart, .save = catalog_save,
    .blank = fireballs_blank, .export = fireballs_export,
};
/* clang-format on */
