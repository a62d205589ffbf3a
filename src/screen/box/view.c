/* The box's two views, turning and still, and the keys that they offer. */
#include "commands/box/moves.h"
#include "screen/box/panel.h"
#include "words/box.h"
#include "words/help.h"
#include "words/panels.h"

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
    return records_best_line(&game->play.records, &game_puzzle(game)->start) != NULL;
}

static bool is_won_with_best(const Game *game)
{
    return is_won(game) && has_best(game);
}

static bool is_won_daily(const Game *game)
{
    return is_won(game) && game_puzzle(game)->date;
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
    {"onward", "go on", is_won},
    {"best", "best", is_won_with_best},
    {"solve", "solution", is_won},
    {"calendar", "calendar", is_won_daily},
    {"restart", "restart", is_over},
    {"turn +", "turn", is_turning},
    {"tilt up", "tilt", is_open},
    {"slide left", "slide", is_open},
    {"peek", "close peek", is_peeking},
    {"hint", "hint", is_open},
    {"peek", "peek", is_open},
    {"level", "levels", NULL},
    {"goal", "goal", is_open},
    {"restart", "restart", NULL},
    {"best", "best", has_best},
    {"daily", "daily", NULL},
    {"calendar", "calendar", NULL},
    {"new", "new", NULL},
    {"solve", "solve", is_open},
    {"edit", "edit", NULL},
    {0},
};

static const KeyItem BRIEF[] = {
    {"tilt up", "choose the floor", NULL},
    {"turn +", "turn the box", is_turning_view},
    {"slide left", "slide the stot", NULL},
    {"undo", "undo", NULL},
    {"redo", "redo", NULL},
    {"restart", "restart", NULL},
    {"set view toggle", "still or turning view", NULL},
    {"peek", "peek at the three turns", NULL},
    {"goal", "a goal, at a cost in stars", NULL},
    {"hint", "a hint, likewise", NULL},
    {"solve", "the solution", NULL},
    {"onward", "go on to the next level", NULL},
    {"level", "the list of levels", NULL},
    {"best", "your best win again", NULL},
    {"daily", "the daily puzzle", NULL},
    {"calendar", "its calendar", NULL},
    {"new", "a new puzzle", NULL},
    {"edit", "the editor: make your own", NULL},
    {"focus next", "fireballs and the scale", NULL},
    {"prompt", "a command; set has settings", NULL},
    {"quit", "quit; the game is saved", NULL},
    {0},
};

#define IN_BOTH_VIEWS                                                                              \
    .key_line = KEY_LINE, .draw = box_panel_draw, .click = box_panel_click,                        \
    .describe = describe_play, .explain = help_box_rules, .brief = BRIEF, .advice = advice,        \
    .undo = box_undo, .redo = box_redo, .restart = box_restart

const View BOX_VIEW = {PANEL_BOX, .context = CONTEXT_BOX, IN_BOTH_VIEWS};
const View STILL_VIEW = {PANEL_BOX, game_is_still, .context = CONTEXT_STILL, IN_BOTH_VIEWS};
/* clang-format on */
