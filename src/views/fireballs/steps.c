#include "views/fireballs/steps.h"

#include "views/fireballs/cursor.h"
#include "views/fireballs/step_words.h"

void fireballs_take_over(Game *game)
{
    game_stop(game, JOB_RUN);
    game_stop(game, JOB_SEEK);
    game_focus(game, PANEL_FIREBALLS);
    game_close(game, &AIM_VIEW);
}

bool fireballs_check_whole_step(const Game *game, Error *error)
{
    return !fireballs_of(game)->history.halfway ||
           error_input(error, _("The fireballs are in mid-step. Finish it or undo it first."));
}

bool fireballs_change(Game *game, GridChange change, Square cursor, Error *error)
{
    if (!fireballs_check_whole_step(game, error) ||
        !fireball_history_edit(&fireballs_of(game)->history, change.edits, change.count, error))
        return false;
    fireballs_take_over(game);
    fireballs_of(game)->cursor = cursor;
    game_narrate(game, words_step(&fireballs_of(game)->history));
    return true;
}

static int64_t half_steps(const FireballHistory *history)
{
    return 2 * history->moment.step + history->halfway;
}

static void set_out(Game *game)
{
    const FireballHistory *history = &fireballs_of(game)->history;
    fireballs_of(game)->stride =
        (Stride){.pace_ms = game->jobs[JOB_RUN].advance ? game->jobs[JOB_RUN].pause_ms : 0,
                 .left_at = half_steps(history),
                 .left_revision = history->revision};
}

/* Notes the stride that has been made since set_out, and tells of the new step. */
static bool arrive(Game *game)
{
    Stride *stride = &fireballs_of(game)->stride;
    int64_t halves = half_steps(&fireballs_of(game)->history) - stride->left_at;
    if (stride->left_revision == fireballs_of(game)->history.revision && halves >= -2 &&
        halves <= 2)
        stride->halves = (int)halves;
    game->pending.just_moved |= stride->halves != 0 && game->display.focus == PANEL_FIREBALLS;
    inspector_follow(game, false);
    if (!game_has_message(game))
        game_narrate(game, words_step(&fireballs_of(game)->history));
    return true;
}

static void cancel_seek(Game *game, void *state UNUSED)
{
    fireball_history_cancel(&fireballs_of(game)->history);
}

static bool advance_seek(Game *game, Error *error)
{
    const Seek *seek = &fireballs_of(game)->history.seek;
    bool to_meeting = seek->until_meeting;
    bool ok = fireball_history_work(&fireballs_of(game)->history, error);
    game->jobs[JOB_SEEK] =
        seek->active ? (Job){advance_seek, cancel_seek, .progress = words_seeking(seek)} : (Job){0};
    if (ok && !seek->active && to_meeting) {
        inspector_follow(game, true);
        if (half_steps(&fireballs_of(game)->history) > fireballs_of(game)->stride.left_at + 2)
            fireballs_of(game)->stride.left_at = half_steps(&fireballs_of(game)->history) - 2;
    }
    return ok && (seek->active || arrive(game));
}

/* Most seeks arrive within their first slice, and never become a job. */
static bool seek(Game *game, Bookmark target, bool until_meeting, Error *error)
{
    if (target.step < 0 || target.step > FIREBALL_MAX_STEPS)
        return error_input(error, _("There is no step %lld: they go from 0 to %d."),
                           (long long)target.step, FIREBALL_MAX_STEPS);
    set_out(game);
    if (fireball_history_seek(&fireballs_of(game)->history, target, until_meeting, error))
        return advance_seek(game, error);
    game_stop(game, JOB_SEEK);
    return false;
}

bool fireballs_resume(Game *game, Error *error)
{
    Square cursor = fireballs_of(game)->cursor;
    bool ok = !fireballs_of(game)->history.seek.active || advance_seek(game, error);
    fireballs_of(game)->cursor = cursor;
    return ok;
}

/* Seeks a step. Unlike fireballs_take_over, this keeps the progress of a seek under way. */
static bool travel(Game *game, Bookmark target, Error *error)
{
    game_stop(game, JOB_RUN);
    game_focus(game, PANEL_FIREBALLS);
    game_close(game, &AIM_VIEW);
    return seek(game, target, false, error);
}

static bool command_step(Game *game, Span arguments, Error *error)
{
    bool back = arguments.length > 1 && arguments.at[0] == '-';
    uint64_t steps = 1;
    if (arguments.length > 0 &&
        !error_unless_number(span_after(arguments, back), _("the number of steps"), 0,
                             FIREBALL_MAX_STEPS, &steps, error))
        return false;
    Bookmark target = fireball_history_aim(&fireballs_of(game)->history);
    target.step += back ? -(int64_t)steps : (int64_t)steps;
    return travel(game, target, error);
}

static bool command_half(Game *game, Span arguments, Error *error)
{
    if (fireballs_of(game)->history.halfway)
        return command_step(game, arguments, error);
    fireballs_take_over(game);
    set_out(game);
    return fireball_history_move_ahead(&fireballs_of(game)->history, error) && arrive(game);
}

static const Choice GOALS[] = {{"answer", true}, {0}};

static bool command_goto(Game *game, Span arguments, Error *error)
{
    uint64_t step =
        (uint64_t)fireball_history_episode(&fireballs_of(game)->history)->source->problem.steps;
    bool to_answer = span_is(arguments, GOALS[0].word) || span_is(arguments, "K");
    return (to_answer ||
            error_unless_number(arguments, _("the step"), 0, FIREBALL_MAX_STEPS, &step, error)) &&
           travel(game, (Bookmark){fireballs_of(game)->history.index, (int64_t)step}, error);
}

static bool command_collision(Game *game, Span arguments UNUSED, Error *error)
{
    fireballs_take_over(game);
    return seek(game, (Bookmark){fireballs_of(game)->history.index, FIREBALL_MAX_STEPS}, true,
                error);
}

/* A run stops at the answer, when nothing is left, and where it would print the same for ever. */
static bool advance_run(Game *game, Error *error)
{
    enum { MOST_IDLE_LINES = 10 * 1000 };
    const FireballHistory *history = &fireballs_of(game)->history;
    int64_t answer = fireball_history_episode(history)->source->problem.steps;
    game->jobs[JOB_RUN].pause_ms = 1000 / game->settings.speed;
    game->jobs[JOB_RUN].progress =
        phrase_of(BY_COUNT(game->settings.speed, "Running at %d step a second",
                           "Running at %d steps a second"),
                  game->settings.speed);
    if (history->seek.active)
        return true;
    bool leaps = game->front.plain && answer - history->moment.step > MOST_IDLE_LINES &&
                 history->moment.quiet >= history->moment.grid.size;
    if (leaps)
        game_narrate(game, phrase_of(_("From here the grid only repeats itself, "
                                       "so the run leaps to the answer.")));
    bool ok = seek(game, (Bookmark){history->index, leaps ? answer : history->moment.step + 1},
                   false, error);
    bool repeats =
        history->moment.step > answer && history->moment.quiet >= history->moment.grid.size;
    if (!ok || fireball_history_aim(history).step == answer || (repeats && game->front.plain) ||
        history->moment.grid.count == 0)
        game_stop(game, JOB_RUN);
    return ok;
}

static bool command_run(Game *game, Span arguments, Error *error)
{
    uint64_t speed = (uint64_t)game->settings.speed;
    if (arguments.length > 0 && !error_unless_number(arguments, C_("of a run", "the speed"), 1,
                                                     SETTINGS_MAX_SPEED, &speed, error))
        return false;
    game->settings.speed = (int)speed;
    game_focus(game, PANEL_FIREBALLS);
    if (game_stop(game, JOB_RUN) && arguments.length == 0) {
        game_say(game, TONE_PLAIN, _("Paused."));
        return true;
    }
    game->jobs[JOB_RUN] = (Job){.advance = advance_run};
    return advance_run(game, error);
}

bool fireballs_undo(Game *game, Error *error)
{
    Bookmark target;
    if (fireballs_of(game)->history.halfway) {
        fireballs_take_over(game);
        set_out(game);
        fireballs_of(game)->history.halfway = false;
        return arrive(game);
    }
    return fireball_history_before(&fireballs_of(game)->history, &target)
               ? travel(game, target, error)
               : command_refuse_undo(error);
}

bool fireballs_redo(Game *game, Error *error)
{
    Bookmark target;
    return fireball_history_after(&fireballs_of(game)->history, &target)
               ? travel(game, target, error)
               : command_refuse_redo(error);
}

bool fireballs_restart(Game *game, Error *error)
{
    fireballs_take_over(game);
    set_out(game);
    fireballs_of(game)->history.halfway = false;
    return (fireballs_of(game)->history.moment.step == 0 ||
            fireball_history_restart(&fireballs_of(game)->history, error)) &&
           arrive(game);
}

/* clang-format off */
const Command STEP_COMMANDS[] = {
    {"step", "[N]", N_("make N steps of the fireballs; back if negative"), command_step,
     COMMAND_NEEDS_STEP,
     .keys = {{CONTEXT_FIREBALLS, "Space", .help = N_("make one step")}}},
    {"half", "", N_("make half a step of the fireballs"), command_half, COMMAND_NEEDS_STEP,
     .keys = {{CONTEXT_FIREBALLS, ".", .help = N_("make half a step: the move, then the merge")}}},
    {"run", "[SPEED]", N_("run the fireballs, SPEED steps a second; or pause"), command_run,
     COMMAND_NEEDS_STEP,
     .keys = {{CONTEXT_FIREBALLS, "p", .help = N_("run, or pause")}}},
    {"collision", "", N_("jump to the fireballs' next meeting"), command_collision, COMMAND_NEEDS_STEP,
     .keys = {{CONTEXT_FIREBALLS, .keys = "c"}}},
    {"goto", "N|answer", N_("take the fireballs to step N, or to step K"), command_goto, .choices = GOALS,
     .keys = {{CONTEXT_FIREBALLS, "g", {"prompt goto"}, .help = N_("go to a step, by its number")},
              {CONTEXT_FIREBALLS, "K 3", {"goto answer"}, .help = N_("go to step K, the answer")}}},
    {0},
};
/* clang-format on */
