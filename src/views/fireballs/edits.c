#include "views/fireballs/edits.h"

#include <inttypes.h>

#include "commands/questions.h"
#include "fireball/contest.h"
#include "fireball/write.h"
#include "util/paths.h"
#include "util/reader.h"
#include "util/text.h"
#include "views/fireballs/change.h"
#include "views/fireballs/cursor.h"
#include "views/fireballs/step_words.h"
#include "views/fireballs/steps.h"

bool fireballs_is_in_file(const char *path)
{
    Buffer text = {0};
    bool is = reader_file(path, READER_MAX_BYTES, &text, &(Error){0}) &&
              fireball_resembles_input(buffer_span(&text));
    buffer_free(&text);
    return is;
}

bool fireballs_read_file(const char *path, Source *source, Error *error)
{
    /* The quotes keep a file from being taken for the scenario of the same name. */
    *source = (Source){.name = phrase_of("'%s'", text_excerpt(span_of(path_base(path))).string)};
    Buffer text = {0};
    bool ok = reader_file(path, READER_MAX_BYTES, &text, error) &&
              (fireball_parse(buffer_span(&text), &source->problem, error) ||
               error_at(error, "%s", path));
    buffer_free(&text);
    return ok;
}

bool fireballs_load(Game *game, Source source, Error *error)
{
    if (!fireball_history_load(&fireballs_of(game)->history, source, 0, error))
        return false;
    fireballs_take_over(game);
    inspector_begin(game);
    size_t count = fireballs_of(game)->history.moment.grid.count;
    command_say(game, CONTEXT_FIREBALLS,
                BY_COUNT(count, "Loaded %zu fireball. {undo} brings the old grid back.",
                         "Loaded %zu fireballs. {undo} brings the old grid back."),
                count);
    return true;
}

bool command_pasted_grid(Game *game, Span arguments, Error *error)
{
    Source source = {.name = phrase_of("pasted")}; /* a name is saved, so not translated */
    return fireball_parse(arguments, &source.problem, error) && fireballs_load(game, source, error);
}

bool command_fireballs(Game *game, Span arguments, Error *error)
{
    if (span_has(arguments, '\n'))
        return command_pasted_grid(game, arguments, error);
    Path path;
    Source source;
    return path_typed(arguments, &path, error) &&
           fireballs_read_file(path.string, &source, error) && fireballs_load(game, source, error);
}

/* A number that may be left out. */
static bool take_number(Span *arguments, const char *what, uint64_t low, uint64_t high,
                        uint64_t *number, Error *error)
{
    return arguments->length == 0 ||
           error_unless_number(text_take_word(arguments), what, low, high, number, error);
}

/* Light fireballs would fizzle out before there was anything to see, so the next one is heavy. */
bool fireballs_blank(Game *game, Span arguments, Error *error)
{
    enum { USUAL_SIZE = 11, STEPS = 12, HEAVY = 500 };
    uint64_t size = USUAL_SIZE;
    if (arguments.length > 0 &&
        !error_unless_number(arguments, "N", 1, FIREBALL_MAX_SIZE, &size, error))
        return false;
    if (!fireballs_load(game, (Source){{{.size = (int)size}, STEPS}, .name = phrase_of("blank")},
                        error))
        return false;
    GAME_STATE(game, &AIM_VIEW, Aim)->ball = (Fireball){HEAVY, 1, .direction = 2};
    fireballs_of(game)->cursor = (Square){(uint16_t)(size / 2), (uint16_t)(size / 4)};
    command_say(game, CONTEXT_FIREBALLS,
                _("{place} places a fireball, and with {mirror} on, four. {undo} brings the old "
                  "grid back."));
    return true;
}

static bool command_mirror(Game *game, Span arguments UNUSED, Error *error UNUSED)
{
    Fireballs *fireballs = fireballs_of(game);
    fireballs->mirrors = !fireballs->mirrors;
    game_focus(game, PANEL_FIREBALLS);
    game_say(
        game, TONE_PLAIN, "%s",
        fireballs->mirrors
            ? _("The mirror is on: each fireball is placed four times, turned about the centre.")
            : _("The mirror is off."));
    return true;
}

static bool command_random(Game *game, Span arguments, Error *error)
{
    enum { USUAL_SIZE = 5, ONE_SQUARE_IN = 4 };
    uint64_t size = USUAL_SIZE;
    uint64_t seed = random_short_seed(&game->random);
    if (!take_number(&arguments, "N", CONTEST_LEAST_SIZE, CONTEST_MOST_SIZE, &size, error))
        return false;
    uint64_t count = size * size / ONE_SQUARE_IN;
    if (!take_number(&arguments, "M", 0, size * size, &count, error) ||
        (arguments.length > 0 &&
         !error_unless_number(arguments, _("the seed"), 0, UINT64_MAX, &seed, error)))
        return false;
    Source source = {.name = phrase_of("random %d %d %" PRIu64, (int)size, (int)count, seed)};
    if (scenario_random(&(Random){seed}, (int)size, (int)count, &source.problem))
        return fireballs_load(game, source, error);
    grid_free(&source.problem.grid);
    return error_memory(error);
}

static bool command_add(Game *game, Span arguments, Error *error)
{
    Fireball ball = {0};
    return fireball_parse_one(arguments, fireballs_size(game), &ball, error) &&
           fireballs_change(game, change_adding(game, ball), ball.at, error);
}

static bool command_remove(Game *game, Span arguments, Error *error)
{
    const Grid *grid = fireball_history_shown(&fireballs_of(game)->history);
    Square square = fireballs_cursor(game);
    if (arguments.length > 0 && !fireball_parse_square(arguments, grid->size, &square, error))
        return false;
    if (grid_crowd(grid, square).count == 0)
        return error_input(error, _("There is no fireball at %s."), words_square(square).string);
    return fireballs_change(game, change_emptying(game, square), square, error);
}

/* The file's K is the number of steps that remain, so that its answer is the same. */
static bool write_grid(Game *game, Error *error)
{
    const FireballHistory *history = &fireballs_of(game)->history;
    int64_t left = fireball_history_episode(history)->source->problem.steps - history->moment.step;
    Buffer text = {0};
    bool ok = (fireball_write_input(&history->moment.grid, left > 0 ? left : 0, &text, error) ||
               error_at(error, _("The grid is not written"))) &&
              question_write_text(game, buffer_span(&text), error);
    buffer_free(&text);
    if (ok && left < 0)
        game_warn(
            game,
            phrase_of(_("This step is past K, so the file has a K of 0, and its answer is %lld."),
                      (long long)grid_mass(&history->moment.grid))
                .string);
    const char *objection = contest_objection(&(Problem){history->moment.grid, left});
    if (ok && objection)
        game_warn(game,
                  /* TRANSLATORS: %s is a kind of input, such as "a K of 0". */
                  phrase_of(_("The judge never gives %s, so a right program may answer otherwise."),
                            objection)
                      .string);
    return ok;
}

/* Refuses if an edit is still to come before step K, since an input file cannot express one. */
static bool check_no_edit_ahead(const FireballHistory *history, Error *error)
{
    const Episode *episode = fireball_history_episode(history);
    int64_t last = history->moment.step;
    for (size_t i = 0; i < episode->edit_count; i++) {
        const Edit *edit = &episode->source->edits[i];
        if (edit->step > last && edit->step <= episode->source->problem.steps)
            last = edit->step;
    }
    return last == history->moment.step ||
           error_input(error,
                       _("The file would lack the edit at step %lld, and have another answer. "
                         "Go to that step first."),
                       (long long)last);
}

bool fireballs_write_run(const Game *game, Buffer *text, Error *error)
{
    enum { LONGEST_REPLAY = 1000 };
    static const Checkpoints NONE;
    const FireballHistory *history = &fireballs_of(game)->history;
    const Episode *episode = fireball_history_episode(history);
    Script script = {&episode->source->problem.grid, episode->source->edits, episode->edit_count};
    int64_t first = 0;
    for (size_t i = 0; i < script.edit_count; i++)
        first = script.edits[i].step > first ? script.edits[i].step : first;
    int64_t last = episode->source->problem.steps > history->moment.step
                       ? episode->source->problem.steps
                       : history->moment.step;
    if (first > LONGEST_REPLAY && first != history->moment.step)
        return error_input(error, _("The last edit is at step %lld. Go to that step first."),
                           (long long)first);
    Moment moment = {0};
    bool ok = first == history->moment.step ? moment_copy(&moment, &history->moment)
                                            : replay_rewind(&script, &NONE, first, &moment);
    while (ok && moment.step < first)
        ok = replay_advance(&script, first, &moment);
    ok = (ok || error_memory(error)) &&
         fireball_write_input(&moment.grid, last > first ? last - first : 0, text, error);
    moment_free(&moment);
    return ok;
}

bool fireballs_export(Game *game, ExportKind kind, Exported *exported, Error *error)
{
    exported->option = "--fireballs=-";
    if (kind != EXPORT_PICTURE)
        return fireballs_write_run(game, &exported->text, error);
    return fireballs_check_whole_step(game, error) &&
           fireball_write_input(&fireballs_of(game)->history.moment.grid, 0, &exported->text,
                                error);
}

static bool command_write(Game *game, Span arguments, Error *error)
{
    const char *name = game->question.file.string;
    if (!path_typed(arguments, &game->question.file, error))
        return false;
    if (file_has_extension(name, ".gif") || file_has_extension(name, ".png"))
        return error_input(error, _("write writes text. For a picture, use export."));
    if (!fireballs_check_whole_step(game, error) ||
        !check_no_edit_ahead(&fireballs_of(game)->history, error))
        return false;
    fireballs_take_over(game);
    return question_overwrite(game, write_grid, error);
}

/* clang-format off */
const Command GRID_COMMANDS[] = {
    {"fireballs", "FILE", N_("load a fireball input from a file"), command_fireballs,
     .flags = COMMAND_TAKES_FILE},
    {"mirror", "", N_("place each fireball four times, or stop that"), command_mirror,
     .keys = {{CONTEXT_FIREBALLS, .keys = "m"}, {CONTEXT_AIM, .keys = "m"}}},
    {"random", "[N [M [SEED]]]", N_("load M random fireballs, on N by N squares"), command_random,
     .keys = {{CONTEXT_FIREBALLS, "n",
               .help = N_("make a small random grid; random 50 is large")}}},
    {"add", "R C M S D", N_("add a fireball to the grid as it is now"), command_add,
     COMMAND_NEEDS_STEP,
     .keys = {{CONTEXT_FIREBALLS, "a", {"prompt add"}, .help = N_("add a fireball")}}},
    {"remove", "[R C]", N_("remove the fireballs at R C, or under the cursor"), command_remove,
     COMMAND_NEEDS_STEP,
     .keys = {{CONTEXT_FIREBALLS, "x", .help = N_("remove the fireballs under the cursor")}}},
    {"write", "FILE", N_("write the grid as it is now, as the judge's input"), command_write,
     .flags = COMMAND_TAKES_FILE | COMMAND_NEEDS_STEP},
    {0},
};
/* clang-format on */
