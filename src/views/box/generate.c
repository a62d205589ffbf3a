#include "views/box/generate.h"

#include <stdlib.h>

#include "generate/new_box.h"
#include "util/text.h"
#include "views/box/puzzles.h"
#include "words/progress.h"

typedef struct {
    NewBoxSearch search;
    Puzzle puzzle;
} NewBoxJob;

static void end_new_box(Game *game UNUSED, void *state)
{
    new_box_free(&((NewBoxJob *)state)->search);
    free(state);
}

/* The line to share is also printed when the game ends. */
static void recall_win(Game *game)
{
    Date date = game_day(game);
    if (!progress_day(&game->play.records, date).is_won)
        return;
    game->play.day_won = date;
    game_say(game, TONE_GOOD, _("You have won this one. To share: %s"),
             words_daily_result(game, date).string);
}

static bool advance_new_box(Game *game, Error *error)
{
    NewBoxJob *job = game->jobs[JOB_NEW_BOX].state;
    NewBoxSearch *search = &job->search;
    bool ok = new_box_try(search, error);
    game->jobs[JOB_NEW_BOX].progress =
        phrase_of(BY_COUNT(search->tries, "Looking for a good box: %d tried",
                           "Looking for a good box: %d tried"),
                  search->tries);
    if (ok && !search->start.box.cells)
        return true;
    Puzzle puzzle = job->puzzle;
    puzzle.start = search->start;
    game_stop(game, JOB_NEW_BOX);
    if (!ok)
        return false;
    (puzzle.origin.kind == ORIGIN_DAY ? puzzle_resume : puzzle_open)(game, puzzle);
    recall_win(game);
    return true;
}

/* Searches briefly before leaving it to a job, so that keys typed ahead reach the new puzzle. */
static bool open_new_box(Game *game, PuzzleSpec spec, Puzzle puzzle, Error *error)
{
    enum { UNNOTICED_MS = 250 };
    NewBoxJob *job = xcalloc(1, sizeof *job);
    *job = (NewBoxJob){new_box_begin(spec.par, spec.seed, spec.kind == SPEC_LONG_PIECE), puzzle};
    game_stop(game, JOB_NEW_BOX);
    game->jobs[JOB_NEW_BOX] = (Job){advance_new_box, end_new_box, .state = job};
    return game_hurry(game, JOB_NEW_BOX, UNNOTICED_MS, error);
}

bool generated_open(Game *game, PuzzleSpec spec, Error *error)
{
    Puzzle puzzle = {.origin = {ORIGIN_SEED, .seed = spec.seed}, spec.par};
    if (spec.kind != SPEC_ORIGINAL_BOX)
        return open_new_box(game, spec, puzzle, error);
    if (!spec_start(spec, &game->play.solver, &puzzle.start, error))
        return false;
    puzzle_open(game, puzzle);
    return true;
}

bool generated_open_daily(Game *game, Date date, Error *error)
{
    PuzzleSpec spec = spec_of_day(date);
    return open_new_box(game, spec, (Puzzle){.origin = {ORIGIN_DAY, .date = date}, spec.par},
                        error);
}

static bool open_near(Game *game, SpecKind kind, Error *error)
{
    enum { USUAL_PAR = 5, USUAL_PAR_IN_A_NEW_BOX = 9 };
    int par = game_puzzle(game)->par;
    if (par == DISTANCE_NO_WIN || par == DISTANCE_UNKNOWN)
        par = kind == SPEC_ORIGINAL_BOX ? USUAL_PAR : USUAL_PAR_IN_A_NEW_BOX;
    return generated_open(game, spec_near(par, kind, &game->random), error);
}

bool generated_open_another(Game *game, Error *error)
{
    return open_near(game, spec_kind_of(&game_puzzle(game)->start), error);
}

static const Choice KINDS[] = {{"box", SPEC_NEW_BOX}, {"long", SPEC_LONG_PIECE}, {0}};

/* A par alone always means the original box, so that the result never depends on what is open. */
static bool command_new(Game *game, Span arguments, Error *error)
{
    Span par = text_take_word(&arguments);
    if (par.length == 0)
        return generated_open_another(game, error);
    SpecKind kind = SPEC_ORIGINAL_BOX;
    for (const Choice *choice = KINDS; choice->word; choice++)
        kind = span_is_like(par, choice->word) ? (SpecKind)choice->value : kind;
    if (kind != SPEC_ORIGINAL_BOX)
        par = text_take_word(&arguments);
    if (par.length == 0)
        return open_near(game, kind, error);
    PuzzleSpec spec;
    return spec_read(par, arguments.length > 0 ? arguments : (Span){0}, kind, &game->random, &spec,
                     error) &&
           generated_open(game, spec, error);
}

static bool command_daily(Game *game, Span arguments, Error *error)
{
    Date date = date_today();
    return (arguments.length == 0 || date_parse(arguments, &date, error)) &&
           generated_open_daily(game, date, error);
}

/* clang-format off */
const Command GENERATE_COMMANDS[] = {
    {"new", "[KIND] [PAR [SEED]]", N_("make a puzzle; the KIND may be box or long"),
     command_new, .choices = KINDS,
     .keys = {{CONTEXT_BOX, "n", .help = N_("make a new puzzle like this one")}}},
    {"daily", "[DATE]", N_("play the puzzle of the day"), command_daily,
     .keys = {{CONTEXT_BOX, .keys = "d D"}}},
    {0},
};
/* clang-format on */
