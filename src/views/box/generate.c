#include "views/box/generate.h"

#include <stdlib.h>

#include "saves/autosave.h"
#include "util/text.h"
#include "views/box/puzzles.h"
#include "words/progress.h"

typedef struct {
    Generator *generator;
    PuzzleSpec spec;
    Origin origin;
} Making;

static void end_making(Game *game, void *state)
{
    game->play.bred = (Position){0};
    generator_free(((Making *)state)->generator);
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

static void open_made(Game *game, Puzzle puzzle)
{
    (puzzle.origin.kind == ORIGIN_DAY ? puzzle_resume : puzzle_open)(game, puzzle);
    recall_win(game);
}

static bool advance_making(Game *game, Error *error)
{
    Making job = *(Making *)game->jobs[JOB_NEW_BOX].state;
    if (!generator_work(job.generator, &game->play.solver, error))
        return false;
    int tries = job.generator->tries;
    game->jobs[JOB_NEW_BOX].progress = phrase_of(
        BY_COUNT(tries, "Looking for a good box: %d tried", "Looking for a good box: %d tried"),
        tries);
    game->play.bred = *generator_best(job.generator);
    Position start = job.generator->start;
    if (!start.box.cells)
        return true;
    game_stop(game, JOB_NEW_BOX);
    if (job.origin.kind == ORIGIN_DAY && job.spec.kind == SPEC_BRED)
        progress_note_day_start(&game->play.records, job.origin.date, &start);
    open_made(game, (Puzzle){start, job.origin, job.spec.par});
    return true;
}

/* Works briefly before leaving it to a job, so that keys typed ahead reach a puzzle that comes
 * soon. */
static bool begin_making(Game *game, PuzzleSpec spec, Origin origin, Error *error)
{
    enum { UNNOTICED_MS = 250 };
    Making *job = xcalloc(1, sizeof *job);
    *job = (Making){generator_begin(spec), spec, origin};
    game_stop(game, JOB_NEW_BOX);
    game_show_box(game);
    game->jobs[JOB_NEW_BOX] = (Job){advance_making, end_making, .state = job};
    return game_hurry(game, JOB_NEW_BOX, spec.kind == SPEC_BRED ? 1 : UNNOTICED_MS, error);
}

bool generated_open(Game *game, PuzzleSpec spec, Error *error)
{
    return begin_making(game, spec,
                        (Origin){ORIGIN_SEED, .seed = spec.seed, .is_bred = spec.kind == SPEC_BRED},
                        error);
}

bool generated_open_daily(Game *game, Date date, Error *error)
{
    autosave_catch_up(game);
    PuzzleSpec spec = progress_day_spec(&game->play.records, date);
    Puzzle puzzle = {.origin = {ORIGIN_DAY, .date = date}, spec.par};
    if (!progress_day_start(&game->play.records, date, &puzzle.start))
        return begin_making(game, spec, puzzle.origin, error);
    open_made(game, puzzle);
    return true;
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
    return open_near(
        game, box_is_original(&game_puzzle(game)->start) ? SPEC_ORIGINAL_BOX : SPEC_BRED, error);
}

static const Choice KINDS[] = {
    {"bred", SPEC_BRED}, {"box", SPEC_NEW_BOX}, {"long", SPEC_LONG_PIECE}, {0}};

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
    {"new", "[KIND] [PAR [SEED]]", N_("make a puzzle; the KIND may be bred, box or long"),
     command_new, .choices = KINDS,
     .keys = {{CONTEXT_BOX, "n", .help = N_("make a new puzzle like this one")}}},
    {"daily", "[DATE]", N_("play the puzzle of the day"), command_daily,
     .keys = {{CONTEXT_BOX, .keys = "D 2"}}},
    {0},
};
/* clang-format on */
