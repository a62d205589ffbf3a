#include "cli/play.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/puzzle.h"
#include "cli/streams.h"
#include "commands/config.h"
#include "commands/table.h"
#include "levels/levels.h"
#include "saves/autosave.h"
#include "saves/shelf.h"
#include "ui/loop.h"
#include "ui/plain.h"
#include "ui/terminal/signals.h"
#include "ui/terminal/terminal.h"
#include "util/clock.h"
#include "views/box/generate.h"
#include "views/box/puzzles.h"
#include "views/editor/editor.h"
#include "views/fireballs/edits.h"
#include "views/input.h"
#include "views/levels/collections.h"
#include "views/views.h"
#include "views/zoom/view.h"
#include "words/levels.h"
#include "words/progress.h"

enum {
    LEVEL,
    LEVELS,
    PAR,
    SEED,
    NEW_BOX,
    LONG,
    BREED,
    DAILY,
    FIREBALLS,
    NO_COLOR,
    NO_ANIMATION,
    PLAIN
};

/* What the arguments ask to play, checked before anything else is done. */
typedef struct {
    enum {
        OPENING_RESUME,
        OPENING_LEVEL,
        OPENING_GENERATED,
        OPENING_DAILY,
        OPENING_START,
        OPENING_FILE
    } kind;
    uint64_t level;
    Collection *collection;
    PuzzleSpec spec;
    Date date;
    Position start;
    Buffer moves;
    const char *fireballs_file; /* NULL if none is given; empty to open their panel as it is */
    Span fireballs;             /* an input to load, in place of that file */
} Opening;

static bool read_collection(const Arguments *arguments, const char *path, Opening *opening,
                            Error *error)
{
    const char *level = arguments->options[LEVEL];
    opening->kind = OPENING_FILE;
    if (arguments->count > !arguments->options[LEVELS] || arguments->options[PAR] ||
        arguments->options[BREED] || arguments->options[DAILY])
        return error_input(error,
                           _("a file of levels goes with no state, moves, --par or --daily"));
    opening->collection = shelf_read_file(path, error);
    if (!opening->collection && arguments->count > 0 && !level && fireballs_is_in_file(path)) {
        opening->kind = OPENING_RESUME;
        opening->fireballs_file = path;
        return true;
    }
    return opening->collection &&
           (!level || error_unless_number(span_of(level), _("the level"), 1,
                                          (uint64_t)collection_last_number(opening->collection),
                                          &opening->level, error));
}

static bool read_opening(const Arguments *arguments, Random *random, Opening *opening, Error *error)
{
    const char *operand =
        arguments->count > 0 && !arguments->options[DAILY] ? arguments->operands[0] : NULL;
    if (arguments->options[LEVELS] || (operand && collections_is_a_file(span_of(operand), operand)))
        return read_collection(arguments,
                               arguments->options[LEVELS] ? arguments->options[LEVELS] : operand,
                               opening, error);
    const char *level = arguments->options[LEVEL];
    const char *par =
        !arguments->options[PAR] && arguments->options[BREED] ? "12" : arguments->options[PAR];
    const char *seed = arguments->options[SEED];
    const char *daily = arguments->options[DAILY];
    if ((arguments->count > 0 || daily) + (level != NULL) + (par != NULL) > 1)
        return error_input(error, _("give only one of a state, --level, --par and --daily"));
    SpecKind kind;
    if (!spec_kind_asked(arguments->options[NEW_BOX], arguments->options[LONG],
                         arguments->options[BREED], &kind, error))
        return false;
    if (!par && (seed || kind != SPEC_ORIGINAL_BOX))
        return error_input(error,
                           /* TRANSLATORS: %s is an option. */
                           _("%s needs --par"),
                           seed                   ? "--seed"
                           : kind == SPEC_NEW_BOX ? "--new-box"
                                                  : "--long");
    opening->kind = level              ? OPENING_LEVEL
                    : par              ? OPENING_GENERATED
                    : daily            ? OPENING_DAILY
                    : arguments->count ? OPENING_START
                                       : OPENING_RESUME;
    if (level)
        return error_unless_number(span_of(level), _("the level"), 1,
                                   (uint64_t)levels_numbered()->count, &opening->level, error);
    if (par)
        return spec_read(span_of(par), seed ? span_of(seed) : (Span){0}, kind, random,
                         &opening->spec, error);
    if (daily)
        return puzzle_read_date(arguments, *daily ? daily : NULL, &opening->date, error);
    return arguments->count == 0 || puzzle_read(arguments, &opening->start, &opening->moves, error);
}

/* There must be a puzzle before there can be a screen, and one to go back to if the search stops.
 */
static void open_any_puzzle(Game *game)
{
    if (game->play.visit.count == 0 && !puzzle_open_latest(game))
        puzzle_open_level(game, levels_numbered()->levels);
}

/* The screen shows the search going on. Plain play would print the puzzle that it is to replace. */
static bool finish_new_box(Game *game, Error *error)
{
    if (game->front.plain)
        return game_hurry(game, JOB_NEW_BOX, INT32_MAX, error);
    open_any_puzzle(game);
    return true;
}

static bool open_opening(Game *game, Opening *opening, Error *error)
{
    Collection *collection = opening->collection;
    opening->collection = NULL;
    switch (opening->kind) {
    case OPENING_FILE:
        return collections_open(game, collection, (int)opening->level, error);
    case OPENING_LEVEL:
        puzzle_open_level(game, level_numbered((int)opening->level));
        return true;
    case OPENING_GENERATED:
        return generated_open(game, opening->spec, error) && finish_new_box(game, error);
    case OPENING_DAILY:
        return generated_open_daily(game, opening->date, error) && finish_new_box(game, error);
    case OPENING_START:
        puzzle_open_start(game, opening->start);
        return true;
    default:
        open_any_puzzle(game);
        return true;
    }
}

/* The options overrule the config file, which overrules the environment. */
static bool configure(Game *game, const Arguments *arguments, Error *error)
{
    const char *no_color = getenv("NO_COLOR");
    game->settings.color = !no_color || !*no_color;
    bool ok = config_load(game, error);
    if (arguments->options[NO_COLOR])
        game->settings.color = false;
    if (arguments->options[NO_ANIMATION])
        game->settings.animation = false;
    return ok;
}

/* Was the box last played before today, whose puzzle has not been won? */
static bool is_new_day(const Game *game, Timestamp played)
{
    return date_at((int64_t)(played & TIMESTAMP_MICROSECONDS) / 1000 / 1000) < date_today() &&
           !progress_day(&game->play.records, date_today()).is_won;
}

/* On a new day, an earlier day's victory gives way to today's puzzle. */
static void welcome_back(Game *game, bool on_new_day)
{
    Error error;
    if (on_new_day && game_day(game) && box_is_won(game_position(game))) {
        game_report(
            game, generated_open_daily(game, date_today(), &error) && finish_new_box(game, &error),
            &error);
        command_follow_up(game, true);
    }
    if (game->jobs[JOB_NEW_BOX].advance) /* a message would hide its progress */
        return;
    Message news = game->message;
    const Collection *collection =
        game_level(game) ? level_collection(game_level(game)) : levels_numbered();
    game_say(game, news.tone,
             /* TRANSLATORS: %s is a score, as "3 of 139 levels won, 7 stars". */
             _("Welcome back: %s."),
             collection->is_ours ? words_standing(game).string
                                 : words_collection_score(game, collection).string);
    game_add(game, TONE_PLAIN, news.text);
    if (on_new_day && game->display.focus == PANEL_BOX)
        game_add(game, TONE_PLAIN,
                 words_name_keys(game, CONTEXT_BOX,
                                 game_day(game) == date_today()
                                     ? _("A new day: today's puzzle waits here.")
                                     : _("Today's puzzle waits: {daily} opens it."))
                     .string);
}

/* Nothing on the disk is touched until the arguments have proved good and there is a terminal. */
static bool prepare(Game *game, const Arguments *arguments, Opening *opening, Error *error)
{
    const char *fireballs = opening->fireballs_file;
    bool loads = fireballs && *fireballs;
    Source source = {.name = phrase_of("'%s'", fireballs ? fireballs : "")};
    if (loads &&
        !(opening->fireballs.at ? fireball_parse(opening->fireballs, &source.problem, error)
                                : fireballs_read_file(fireballs, &source, error)))
        return false;
    game->front.plain = arguments->options[PLAIN] != NULL;
    if (!arguments->options[PLAIN] && !terminal_is_present()) {
        grid_free(&source.problem.grid);
        return error_system(error, _("the game needs a terminal; to play moves from a script, use "
                                     "'shmoble box' or 'shmoble --plain'"));
    }
    Error notice;
    Error second;
    bool quiet = configure(game, arguments, &notice);
    quiet = error_join(quiet, &notice, autosave_load(game, &second), &second);
    if (loads && !fireballs_load(game, source, error))
        return false;
    game->message = (Message){0};
    Timestamp played = opening->kind == OPENING_RESUME ? puzzle_open_latest(game) : 0;
    if (!open_opening(game, opening, error))
        return false;
    if (fireballs && opening->kind == OPENING_RESUME)
        zoom_in_on(game, PANEL_FIREBALLS);
    /* An illegal move is no reason not to play. */
    quiet = error_join(quiet, &notice,
                       puzzle_play_opening(game, buffer_span(&opening->moves), &second), &second);
    command_follow_up(game, game_report(game, quiet, &notice) && game->display.focus == PANEL_BOX);
    if (played && quiet && !fireballs && terminal_is_present())
        welcome_back(game, is_new_day(game, played));
    if (opening->kind != OPENING_DAILY || game->jobs[JOB_NEW_BOX].advance)
        game->play.day_won = 0; /* a win that is only resumed is no news */
    return true;
}

/* Prints the player's progress, only on a terminal, and a line to share for what has been won. */
static void say_goodbye(const Game *game)
{
    if (terminal_is_present())
        /* TRANSLATORS: %s is a score, as "3 of 139 levels won, 7 stars". */
        puts(phrase_of(_("Shmoble: %s."), words_standing(game).string).string);
    if (terminal_is_present() && editor_is_unsaved(game))
        puts(_("Your draft is not saved as a level. To get it back, open the editor and undo."));
    const Collection *won = library_find(&game->library, game->play.collection_won);
    if (won && !won->is_ours)
        puts(words_collection_result(game, won).string);
    if (game->play.given_won.start.box.cells)
        puts(words_puzzle_result(game, &game->play.given_won).string);
    if (game->play.day_won)
        puts(words_daily_result(game, game->play.day_won).string);
}

/* Shows the step at which a program's answer is given, with what the judge has to say of it. */
static void show_remark(Game *game, const char *remark)
{
    Fireballs *fireballs = fireballs_of(game);
    const Source *source = fireball_history_episode(&fireballs->history)->source;
    fireballs->remark = phrase_of("%s", remark);
    fireballs->remarked = source->serial;
    input_line(game, span_of(phrase_of("goto %lld", (long long)source->problem.steps).string),
               false);
}

static int play(const Arguments *arguments, Span fireballs, const char *remark)
{
    Error error;
    Game *game = game_create(VIEWS, clock_seed());
    table_bind_defaults(game);
    Opening opening = {.fireballs_file = arguments->options[FIREBALLS], fireballs};
    bool ok = read_opening(arguments, &game->random, &opening, &error) &&
              prepare(game, arguments, &opening, &error);
    buffer_free(&opening.moves);
    collection_free(opening.collection);
    int fatal_signal = 0;
    if (ok && remark)
        show_remark(game, remark);
    if (ok) {
        ok = (arguments->options[PLAIN] ? plain_play : loop_play)(game, &fatal_signal, &error);
        Error notice;
        if ((ok || arguments->options[PLAIN]) && !autosave_close(game, &notice))
            cli_report(&notice);
        if (ok && (fatal_signal == 0 || fatal_signal == SIGINT))
            say_goodbye(game);
    }
    autosave_stop(game);
    game_destroy(game);
    if (fatal_signal)
        signal_die_by(fatal_signal);
    return ok ? 0 : cli_fail(&error);
}

/* A script reads both streams, so they are English until the program ends. */
static void stay_in_english(void)
{
    translation_pause();
    setenv("LANGUAGE", "C", 1); /* for shmoble-draw, whose errors an export passes on */
}

static int perform(const Arguments *arguments)
{
    if (arguments->options[PLAIN] && !terminal_is_present())
        stay_in_english();
    return play(arguments, (Span){0}, NULL);
}

void play_fireballs(Span input, const char *remark)
{
    play(&(Arguments){.options[FIREBALLS] = "judge"}, input, remark);
}

const Subcommand PLAY_SUBCOMMAND = {
    .name = "play",
    .operands = "[STATE [MOVES] | FILE]",
    .summary = N_("play in the terminal (the word may be left out)"),
    .details = N_(
        "Opens the game on the given start, or else where it was left. There, ? shows the keys."),
    .options = {[LEVEL] = {"--level", "N", N_("play this level")},
                [LEVELS] = {"--levels", "FILE", N_("play this collection of levels")},
                [PAR] = {"--par", "N", N_("play a new puzzle of this par, from 2 to 30")},
                [SEED] = {"--seed", "S", N_("with --par, the one that this seed gives")},
                [NEW_BOX] = {"--new-box", NULL, N_("with --par, from 4 to 14, in a fresh box")},
                [LONG] = {"--long", NULL, N_("the same, with a long piece")},
                [BREED] = {"--breed", NULL, N_("play a puzzle that is bred for an idea")},
                [DAILY] = {"--daily", "[YYYY-MM-DD]", N_("play the puzzle of the day")},
                [FIREBALLS] = {"--fireballs", "[FILE]",
                               N_("open the fireball stepper, on this input if one is given")},
                [NO_COLOR] = {"--no-color", NULL, N_("use no colour")},
                [NO_ANIMATION] = {"--no-animation", NULL, N_("show each move's result at once")},
                [PLAIN] = {"--plain", NULL,
                           N_("play in lines of text, on any terminal or a pipe")}},
    .max_operands = 2,
    .takes_moves = true,
    .perform = perform,
};
