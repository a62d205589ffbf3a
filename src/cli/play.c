#include <stdlib.h>

#include "box/levels.h"
#include "cli/puzzle.h"
#include "cli/streams.h"
#include "game/fireball_commands.h"
#include "game/puzzle_commands.h"
#include "ui/loop.h"
#include "ui/signals.h"
#include "ui/terminal.h"
#include "util/clock.h"

enum { LEVEL, FIREBALLS, NO_COLOR, NO_ANIMATION };

/* What the arguments ask to play, checked before anything else is done. */
typedef struct {
    uint64_t level; /* or 0 */
    bool has_start;
    Position start;
    Buffer moves;
} Choice;

static bool read_choice(const Arguments *arguments, Choice *choice, Error *error)
{
    const char *level = arguments->options[LEVEL];
    choice->has_start = arguments->count > 0;
    if (choice->has_start && level)
        return error_input(error, "give a state or --level, but not both");
    if (level)
        return error_unless_number(span_of(level), "the level", 1, LEVEL_COUNT, &choice->level,
                                   error);
    return !choice->has_start || puzzle_read(arguments, &choice->start, &choice->moves, error);
}

static bool open_choice(Game *game, const Choice *choice, Error *error)
{
    if (!choice->has_start)
        return puzzle_open_level(game, choice->level ? (int)choice->level : 1, error);
    /* An illegal move is no reason not to play: the game opens where the moves stopped. */
    bool played = puzzle_open_start(game, choice->start, buffer_span(&choice->moves), error);
    return game_report(game, played, error) || game->history.count > 0;
}

static bool prepare(Game *game, const Arguments *arguments, const Choice *choice, Error *error)
{
    const char *no_color = getenv("NO_COLOR");
    if (arguments->options[NO_COLOR] || (no_color && *no_color))
        game->settings.color = false;
    if (arguments->options[NO_ANIMATION])
        game->settings.animation = false;
    const char *fireballs = arguments->options[FIREBALLS];
    if ((fireballs && !fireballs_load_file(game, fireballs, error)) ||
        !open_choice(game, choice, error))
        return false;
    if (fireballs && !choice->has_start && !choice->level)
        game_focus(game, PANEL_FIREBALLS);
    return terminal_is_present() ||
           error_system(error, "the game needs a terminal; to play moves from a script, use "
                               "'shmoble box'");
}

static int run(const Arguments *arguments)
{
    Error error;
    Choice choice = {0};
    int fatal_signal = 0;
    Game *game = read_choice(arguments, &choice, &error) ? game_create(clock_seed(), &error) : NULL;
    bool ok =
        game && prepare(game, arguments, &choice, &error) && loop_run(game, &fatal_signal, &error);
    buffer_free(&choice.moves);
    if (game)
        game_destroy(game);
    if (fatal_signal)
        signals_die_by(fatal_signal);
    return ok ? 0 : cli_fail(&error);
}

const Subcommand PLAY_SUBCOMMAND = {
    .name = "play",
    .operands = "[STATE [MOVES]]",
    .summary = "play in the terminal (the word may be left out)",
    .details = "Opens the game, on the given start if there is one. In the game, ? shows the keys.",
    .options = {[LEVEL] = {"--level", "N", "play this level"},
                [FIREBALLS] = {"--fireballs", "FILE", "load this input into the fireball panel"},
                [NO_COLOR] = {"--no-color", NULL, "use no colour"},
                [NO_ANIMATION] = {"--no-animation", NULL, "show each move's result at once"}},
    .max_operands = 2,
    .takes_moves = true,
    .run = run,
};
