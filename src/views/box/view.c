/* The box's two views, turning and still, and the keys that they offer. */
#include "views/box/assess.h"
#include "views/box/describe.h"
#include "views/box/moves.h"
#include "views/box/panel.h"
#include "views/box/replay.h"
#include "words/box.h"
#include "words/help.h"
#include "words/levels.h"

static void explain(const Game *game, Buffer *text)
{
    buffer_format(text, "%s\n", _("The box"));
    help_add_paragraph(_("Drop every shmoble (o) out of a hole (*), and let no smole (x) out."),
                       text);
    help_add_paragraph(_("After each turn they all fall straight down. They leave only by a hole "
                         "that points down, and only from its chute, the cells that lead to it."),
                       text);
    help_add_paragraph(_("Each move counts one, and par is the fewest that win."), text);
    if (box_has_stot(game_position(game)))
        help_add_paragraph(
            _("The stot (@) never falls. It slides into an empty cell, unless a creature "
              "rests on it."),
            text);
}

/* A named level's title can do without its chapter. */
static Phrase title(const Game *game, int width)
{
    const Level *level = game_level(game);
    Phrase whole = words_title(game);
    if (game->play.bred.box.cells) /* the panel shows another puzzle */
        return (Phrase){{0}};
    return level && level->name && text_width(span_of(whole.string)) > width
               ? words_level_name(game, level)
               : whole;
}

/* The state is this choice as the save last heard of it, so that a config's choice is not saved. */
extern const View BOX_VIEW;
#define noted_view(game) GAME_STATE(game, &BOX_VIEW, Phrase)

/* Empty until the player has chosen a view, or has been offered the choice. */
static Phrase chosen_view(const Game *game)
{
    return phrase_of("%s", !game->settings.knows_views ? ""
                           : game->settings.still      ? "still"
                                                       : "turning");
}

/* A view that the config file has set stays. */
static bool restore(Game *game, Records *records, Error *error UNUSED)
{
    Span view = records_value(records, "panels", "view");
    if (!game->settings.knows_views) {
        game->settings.still = span_is(view, "still");
        game->settings.knows_views = view.length > 0;
    }
    *noted_view(game) = chosen_view(game);
    return true;
}

static void note(Game *game, Records *records)
{
    Phrase view = chosen_view(game);
    if (strcmp(view.string, noted_view(game)->string) != 0)
        records_set(records, "panels", "view", 0, span_of(view.string));
    *noted_view(game) = view;
}

static Phrase advice(const Game *game)
{
    return words_lesson(game);
}

static bool is_won(const Game *game)
{
    return box_is_won(game_position(game));
}

static bool has_best(const Game *game)
{
    return progress_best(&game->play.records, &game_puzzle(game)->start).length > 0;
}

static bool is_won_with_best(const Game *game)
{
    return is_won(game) && has_best(game);
}

static bool is_won_daily(const Game *game)
{
    return is_won(game) && game_day(game);
}

static bool is_over(const Game *game)
{
    return box_is_over(game_position(game));
}

static bool is_open(const Game *game)
{
    return !is_over(game);
}

static bool is_turning_view(const Game *game)
{
    return !game_is_still(game);
}

static bool is_turning(const Game *game)
{
    return is_open(game) && is_turning_view(game);
}

static bool is_peeking(const Game *game)
{
    return game_cover(game) != NULL;
}

/* clang-format off */
static const KeyItem KEY_LINE[] = {
    {"onward", N_("go on"), is_won},
    {"best", NC_("key", "best"), is_won_with_best},
    {"solve", NC_("key", "solution"), is_won},
    {"calendar", N_("calendar"), is_won_daily},
    {"restart", N_("restart"), is_over},
    {"turn +", NC_("key", "turn"), is_turning},
    {"tilt up", N_("tilt"), is_open},
    {"slide left", N_("slide"), is_open},
    {"peek", N_("close peek"), is_peeking},
    {"hint", N_("hint"), is_open},
    {"peek", N_("peek"), is_open},
    {"level", N_("levels"), NULL},
    {"goal", N_("goal"), is_open},
    {"restart", N_("restart"), NULL},
    {"best", NC_("key", "best"), has_best},
    {"daily", NC_("key", "daily"), NULL},
    {"calendar", N_("calendar"), NULL},
    {"new", NC_("key", "new"), NULL},
    {"solve", NC_("key", "solve"), is_open},
    {"edit", N_("edit"), NULL},
    {0},
};

static const KeyItem BRIEF[] = {
    {"tilt up", N_("choose the floor"), NULL},
    {"turn +", N_("turn the box"), is_turning_view},
    {"slide left", N_("slide the stot"), NULL},
    {"undo", N_("undo"), NULL},
    {"redo", N_("redo"), NULL},
    {"restart", N_("restart"), NULL},
    {"set view toggle", N_("still or turning view"), NULL},
    {"peek", N_("peek at the three turns"), NULL},
    {"goal", N_("a goal, at a cost in stars"), NULL},
    {"hint", N_("a hint, likewise"), NULL},
    {"solve", N_("the solution"), NULL},
    {"onward", N_("go on to the next level"), NULL},
    {"level", N_("the list of levels"), NULL},
    {"best", N_("your best win again"), NULL},
    {"daily", N_("the daily puzzle"), NULL},
    {"calendar", N_("its calendar"), NULL},
    {"new", N_("a new puzzle"), NULL},
    {"edit", N_("the editor: make your own"), NULL},
    {"focus next", N_("fireballs and the scale"), NULL},
    {"prompt", N_("a command; set has settings"), NULL},
    {"quit", N_("quit; the game is saved"), NULL},
    {0},
};

extern const Command MOVE_COMMANDS[], HINT_COMMANDS[], REPLAY_COMMANDS[], GENERATE_COMMANDS[];

#define IN_BOTH_VIEWS                                                                              \
    .is_permanent = true, .key_line = KEY_LINE, .draw = box_panel_draw, .click = box_panel_click,  \
    .title = title, .advice = advice, .describe = describe_box, .report = describe_box_briefly,    \
    .explain = explain, .brief = BRIEF, .undo = box_undo, .redo = box_redo, .restart = box_restart, \
    .export = replay_export

const View BOX_VIEW = {
    PANEL_BOX, .state_size = sizeof(Phrase), .saving = {restore, note, NULL}, CONTEXT_BOX,
    NC_("set of keys", "box"),
    .commands = {MOVE_COMMANDS, HINT_COMMANDS, REPLAY_COMMANDS, GENERATE_COMMANDS},
    .follow_up = assess_box, IN_BOTH_VIEWS,
};

const View STILL_VIEW = {
    PANEL_BOX, .is_shown = game_is_still, .context = CONTEXT_STILL, NC_("set of keys", "still"),
    IN_BOTH_VIEWS,
};
/* clang-format on */
