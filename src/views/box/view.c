/* The box's two views, turning and still, and the keys that they offer. */
#include "views/box/describe.h"
#include "views/box/moves.h"
#include "views/box/panel.h"
#include "words/box.h"
#include "words/help.h"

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
    return game->display.peeking;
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

#define IN_BOTH_VIEWS                                                                              \
    .key_line = KEY_LINE, .draw = box_panel_draw, .click = box_panel_click,                        \
    .describe = describe_play, .explain = help_box_rules, .brief = BRIEF, .advice = advice,        \
    .undo = box_undo, .redo = box_redo, .restart = box_restart

const View BOX_VIEW = {PANEL_BOX, .context = CONTEXT_BOX, IN_BOTH_VIEWS};
const View STILL_VIEW = {PANEL_BOX, game_is_still, .context = CONTEXT_STILL, IN_BOTH_VIEWS};
/* clang-format on */
