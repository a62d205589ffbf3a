#include "game/fireball_commands.h"

#include <inttypes.h>
#include <string.h>

#include "fireball/scenarios.h"
#include "game/fireball_words.h"
#include "game/paths.h"
#include "util/reader.h"
#include "util/text.h"

static void stop_and_focus(Game *game)
{
    game_stop(game, JOB_RUN);
    game_stop(game, JOB_SEEK);
    game_focus(game, PANEL_FIREBALLS);
}

static bool load(Game *game, Problem problem, const char *name, Error *error)
{
    if (!storm_load(&game->storm, problem, name, error))
        return false;
    stop_and_focus(game);
    size_t count = game->storm.moment.grid.count;
    game_say(game, TONE_PLAIN, "Loaded %zu fireball%s. %s brings the old grid back.", count,
             PLURAL(count), bindings_advice(&game->bindings, CONTEXT_FIREBALLS, "undo").string);
    return true;
}

bool fireballs_load_file(Game *game, const char *path, Error *error)
{
    Buffer text = {0};
    Problem problem = {0};
    bool ok = reader_file(path, &text, error) &&
              (fireball_parse(buffer_span(&text), &problem, error) || error_at(error, "%s", path));
    buffer_free(&text);
    /* The quotes keep a file from being taken for the scenario of the same name. */
    return ok &&
           load(game, problem,
                phrase_of("'%s'", text_excerpt(span_of(path_base(path))).string).string, error);
}

bool command_fireballs(Game *game, Span arguments, Error *error)
{
    Path path;
    return path_typed(arguments, &path, error) && fireballs_load_file(game, path.string, error);
}

bool command_random(Game *game, Span arguments, Error *error)
{
    (void)arguments;
    Problem problem;
    if (scenario_random(&game->random, &problem))
        return load(game, problem, "random", error);
    grid_free(&problem.grid);
    return error_memory(error);
}

static void cancel_seek(Game *game)
{
    storm_cancel(&game->storm);
}

static bool advance_seek(Game *game, Error *error)
{
    const Seek *seek = &game->storm.seek;
    if (!storm_work(&game->storm, error)) {
        game_stop(game, JOB_SEEK);
        return false;
    }
    if (seek->active) {
        game->jobs[JOB_SEEK] = (Job){advance_seek, cancel_seek, 0, words_seeking(seek)};
    } else {
        game->jobs[JOB_SEEK] = (Job){0};
        if (game->message.tone == TONE_NARRATION)
            game_say(game, TONE_NARRATION, "%s", words_step(&game->storm).string);
    }
    return true;
}

/* Most seeks arrive within their first slice, and never become a job. */
static bool seek(Game *game, Bookmark target, Error *error)
{
    if (target.step < 0 || target.step > FIREBALL_MAX_STEPS)
        return error_input(error, "There is no step %" PRId64 ": they go from 0 to %d.",
                           target.step, FIREBALL_MAX_STEPS);
    if (storm_seek(&game->storm, target, false, error))
        return advance_seek(game, error);
    game_stop(game, JOB_SEEK);
    return false;
}

/* The player takes the fireballs over from a run, and sends them somewhere. */
static bool travel(Game *game, Bookmark target, Error *error)
{
    game_stop(game, JOB_RUN);
    game_focus(game, PANEL_FIREBALLS);
    return seek(game, target, error);
}

bool command_step(Game *game, Span arguments, Error *error)
{
    bool back = arguments.length > 1 && arguments.at[0] == '-';
    uint64_t steps = 1;
    if (arguments.length > 0 &&
        !error_unless_number(span_after(arguments, back), "the number of steps", 0,
                             FIREBALL_MAX_STEPS, &steps, error))
        return false;
    Bookmark target = storm_aim(&game->storm);
    target.step += back ? -(int64_t)steps : (int64_t)steps;
    return travel(game, target, error);
}

/* A run stops by itself at the answer, and when nothing is left. */
static bool advance_run(Game *game, Error *error)
{
    const Storm *storm = &game->storm;
    if (storm->seek.active)
        return true;
    game->jobs[JOB_RUN].pause_ms = 1000 / game->settings.pace;
    if (!seek(game, (Bookmark){storm->index, storm->moment.step + 1}, error))
        return false;
    if (storm->moment.step == storm_chapter(storm)->source->problem.steps ||
        storm->moment.grid.count == 0)
        game_stop(game, JOB_RUN);
    return true;
}

bool command_run(Game *game, Span arguments, Error *error)
{
    (void)arguments;
    game_focus(game, PANEL_FIREBALLS);
    if (game_stop(game, JOB_RUN)) {
        game_say(game, TONE_PLAIN, "Paused.");
        return true;
    }
    game->jobs[JOB_RUN] =
        (Job){.advance = advance_run, .progress = phrase_of("Running the fireballs")};
    if (advance_run(game, error))
        return true;
    game_stop(game, JOB_RUN);
    return false;
}

bool fireballs_undo(Game *game, Error *error)
{
    Bookmark target;
    return storm_before(&game->storm, &target) ? travel(game, target, error)
                                               : error_input(error, "There is nothing to undo.");
}

bool fireballs_redo(Game *game, Error *error)
{
    Bookmark target;
    return storm_after(&game->storm, &target) ? travel(game, target, error)
                                              : error_input(error, "There is nothing to redo.");
}

bool fireballs_restart(Game *game, Error *error)
{
    stop_and_focus(game);
    if (game->storm.moment.step > 0 && !storm_restart(&game->storm, error))
        return false;
    game_say(game, TONE_NARRATION, "%s", words_step(&game->storm).string);
    return true;
}
