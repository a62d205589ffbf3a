#include "views/fireballs/history.h"

#include <stdlib.h>
#include <string.h>

#include "util/buffer.h"

enum {
    SLICE_WORK = 200 * 1000, /* in fireballs moved */
    /* Past either of these, the oldest input is forgotten. */
    MAX_KEPT_FIREBALLS = 4 * FIREBALL_MAX_COUNT,
    MAX_KEPT_EPISODES = 2 * FIREBALL_MAX_EDITS,
};

static bool owns_source(const FireballHistory *history, size_t episode)
{
    return episode == 0 ||
           history->episodes[episode].source != history->episodes[episode - 1].source;
}

static void free_source(Source *source)
{
    grid_free(&source->problem.grid);
    free(source->edits);
    free(source);
}

static void keep_episodes(FireballHistory *history, size_t count)
{
    for (; history->count > count; history->count--) {
        if (owns_source(history, history->count - 1))
            free_source(history->episodes[history->count - 1].source);
    }
}

void fireball_history_free(FireballHistory *history)
{
    fireball_history_cancel(history);
    keep_episodes(history, 0);
    free(history->episodes);
    moment_free(&history->moment);
    grid_free(&history->ahead);
    trail_free(&history->trail);
    checkpoints_clear(&history->checkpoints);
    *history = (FireballHistory){0};
}

const Episode *fireball_history_episode(const FireballHistory *history)
{
    return &history->episodes[history->index];
}

const Scenario *fireball_history_scenario(const FireballHistory *history)
{
    return scenario_named(span_of(fireball_history_episode(history)->source->name.string));
}

const Grid *fireball_history_shown(const FireballHistory *history)
{
    return history->halfway ? &history->ahead : &history->moment.grid;
}

const Grid *fireball_history_landed(const FireballHistory *history)
{
    return history->halfway ? &history->ahead : &history->moment.landed;
}

void fireball_history_follow(FireballHistory *history, Fireball ball)
{
    trail_begin(&history->trail, history->moment.step, ball);
    trail_extend(&history->trail, &history->moment);
}

bool fireball_history_followed(const FireballHistory *history, Fireball *ball)
{
    int size = history->moment.grid.size;
    if (!trail_at(&history->trail, size, history->moment.step, ball))
        return false;
    ball->at = fireball_landing(ball, size, history->halfway);
    return true;
}

bool fireball_history_followed_from(const FireballHistory *history, Square *from)
{
    Fireball ball = {0};
    bool is_known = trail_at(&history->trail, history->moment.grid.size,
                             history->moment.step - !history->halfway, &ball);
    *from = ball.at;
    return is_known;
}

/* Halfway through a step, the merge is still to come, and changes where the fireball goes. */
bool fireball_history_followed_to(const FireballHistory *history, Square *to)
{
    Fireball ball;
    if (!fireball_history_followed(history, &ball))
        return false;
    if (history->halfway)
        ball = trail_heir(ball, grid_crowd(&history->ahead, ball.at));
    *to = fireball_landing(&ball, history->moment.grid.size, 1);
    return ball.mass > 0;
}

/* Restarts the trail after a change of episode, or drops it if its fireball is not there. */
static void retrace(FireballHistory *history, bool has_same_input)
{
    Fireball ball;
    if (has_same_input &&
        trail_at(&history->trail, history->moment.grid.size, history->moment.step, &ball) &&
        crowd_has(grid_crowd(&history->moment.grid, ball.at), &ball))
        fireball_history_follow(history, ball);
    else
        trail_free(&history->trail);
}

bool fireball_history_move_ahead(FireballHistory *history, Error *error)
{
    history->saved_step = 0;
    history->halfway = grid_move(&history->moment.grid, &history->ahead);
    return history->halfway || error_memory(error);
}

static Script script_of(const Episode *episode)
{
    return (Script){&episode->source->problem.grid, episode->source->edits, episode->edit_count};
}

static bool keeps_too_much(const FireballHistory *history)
{
    size_t fireballs = 0;
    for (size_t i = 0; i < history->count; i++)
        fireballs += owns_source(history, i) ? history->episodes[i].source->problem.grid.count : 0;
    return fireballs > MAX_KEPT_FIREBALLS || history->count > MAX_KEPT_EPISODES;
}

static void forget_first_episode(FireballHistory *history)
{
    if (owns_source(history, 1))
        free_source(history->episodes[0].source);
    history->count--;
    memmove(history->episodes, history->episodes + 1, history->count * sizeof *history->episodes);
}

/* Adds an episode after the present one, and shows `moment`, which it takes over. */
static void begin_episode(FireballHistory *history, Source *source, size_t edit_count,
                          Moment *moment)
{
    size_t at = history->count > 0 ? history->index + 1 : 0;
    history->episodes =
        array_reserve(history->episodes, &history->capacity, at + 1, sizeof(Episode));
    bool has_same_input = at > 0 && fireball_history_episode(history)->source == source;
    fireball_history_cancel(history);
    keep_episodes(history, at);
    history->episodes[history->count++] =
        (Episode){source, edit_count, moment->step, moment->step, moment->step};
    while (history->count > 1 && keeps_too_much(history))
        forget_first_episode(history);
    history->index = history->count - 1;
    history->revision++;
    history->saved_step = 0;
    checkpoints_clear(&history->checkpoints);
    moment_free(&history->moment);
    history->moment = *moment;
    history->halfway = false;
    retrace(history, has_same_input);
}

static bool begin_at_step_zero(FireballHistory *history, Source *source, size_t edit_count)
{
    Script script = script_of(&(Episode){.source = source, .edit_count = edit_count});
    Moment moment = {0};
    bool ok = replay_rewind(&script, &history->checkpoints, 0, &moment);
    if (ok)
        begin_episode(history, source, edit_count, &moment);
    else
        moment_free(&moment);
    return ok;
}

bool fireball_history_load(FireballHistory *history, Source source, size_t edit_count, Error *error)
{
    Source *kept = xcalloc(1, sizeof *kept);
    *kept = source;
    kept->serial = history->revision + 1;
    if (begin_at_step_zero(history, kept, edit_count))
        return true;
    free_source(kept);
    return error_memory(error);
}

bool fireball_history_restart(FireballHistory *history, Error *error)
{
    const Episode *episode = fireball_history_episode(history);
    return begin_at_step_zero(history, episode->source, episode->edit_count) || error_memory(error);
}

bool fireball_history_preview(const FireballHistory *history, const Edit *edits, size_t count,
                              Moment *moment)
{
    bool ok = moment_copy(moment, &history->moment) &&
              grid_copy(&moment->landed, &history->moment.landed);
    for (size_t i = 0; ok && i < count; i++)
        ok = moment_edit(moment, &edits[i]);
    return ok;
}

bool fireball_history_edit(FireballHistory *history, const Edit *edits, size_t count, Error *error)
{
    Source *source = fireball_history_episode(history)->source;
    size_t before = fireball_history_episode(history)->edit_count;
    if (before + count > FIREBALL_MAX_EDITS)
        return error_input(error,
                           BY_COUNT(FIREBALL_MAX_EDITS,
                                    "This grid has reached the limit of %d edit.",
                                    "This grid has reached the limit of %d edits."),
                           FIREBALL_MAX_EDITS);
    Moment moment = {0};
    if (!fireball_history_preview(history, edits, count, &moment)) {
        moment_free(&moment);
        return error_memory(error);
    }
    source->edits =
        array_reserve(source->edits, &source->edit_capacity, before + count, sizeof *edits);
    memcpy(source->edits + before, edits, count * sizeof *edits);
    begin_episode(history, source, before + count, &moment);
    return true;
}

Bookmark fireball_history_aim(const FireballHistory *history)
{
    if (history->seek.active && !history->seek.until_meeting)
        return history->seek.target;
    return (Bookmark){history->index, history->moment.step};
}

bool fireball_history_before(const FireballHistory *history, Bookmark *bookmark)
{
    *bookmark = fireball_history_aim(history);
    if (bookmark->step > 0 && bookmark->step != history->episodes[bookmark->episode].first_step) {
        bookmark->step--;
        return true;
    }
    if (bookmark->episode == 0)
        return false;
    bookmark->step = history->episodes[--bookmark->episode].step;
    return true;
}

bool fireball_history_after(const FireballHistory *history, Bookmark *bookmark)
{
    *bookmark = fireball_history_aim(history);
    bool has_next = bookmark->episode + 1 < history->count;
    if (history->saved_step > 0 && !history->seek.active) {
        bookmark->step = history->saved_step;
        return true;
    }
    if (bookmark->step < history->episodes[bookmark->episode].furthest_step) {
        bookmark->step++;
        return true;
    }
    if (has_next)
        bookmark->step = history->episodes[++bookmark->episode].first_step;
    return has_next;
}

bool fireball_history_seek(FireballHistory *history, Bookmark target, bool until_meeting,
                           Error *error)
{
    Seek *seek = &history->seek;
    if (history->checkpoints_episode != target.episode)
        checkpoints_clear(&history->checkpoints);
    history->checkpoints_episode = target.episode;
    bool carries_on = seek->active && !until_meeting && seek->target.episode == target.episode &&
                      seek->moment.step < target.step;
    Script script = script_of(&history->episodes[target.episode]);
    const Trail *trail = &history->trail;
    bool extends_trail = trail->count > 0 && !trail->has_ended && target.step > trail->last_step;
    bool ok = carries_on ||
              replay_rewind(&script, &history->checkpoints,
                            extends_trail ? trail->last_step + 1 : target.step, &seek->moment);
    if (ok && target.episode == history->index && history->moment.step < target.step &&
        (until_meeting || history->moment.step > seek->moment.step))
        ok = moment_copy(&seek->moment, &history->moment);
    seek->active = true;
    seek->target = target;
    seek->until_meeting = until_meeting;
    seek->ends_halfway = false;
    if (!ok)
        fireball_history_cancel(history);
    return ok || error_memory(error);
}

bool fireball_history_resume(FireballHistory *history, int64_t step, bool halfway, Error *error)
{
    bool ok = fireball_history_seek(history, (Bookmark){history->index, step}, false, error);
    history->saved_step = step;
    history->saved_halfway = history->seek.ends_halfway = halfway;
    return ok;
}

int64_t fireball_history_step_to_save(const FireballHistory *history, bool *halfway)
{
    Bookmark aim = fireball_history_aim(history);
    if (history->saved_step > 0 && !history->seek.active) {
        *halfway = history->saved_halfway;
        return history->saved_step;
    }
    *halfway = history->seek.active ? history->seek.ends_halfway : history->halfway;
    return aim.episode == history->index ? aim.step : history->moment.step;
}

static void arrive(FireballHistory *history)
{
    bool is_elsewhere = history->index != history->seek.target.episode;
    bool has_same_input = fireball_history_episode(history)->source ==
                          history->episodes[history->seek.target.episode].source;
    history->revision += is_elsewhere;
    history->index = history->seek.target.episode;
    history->saved_step = 0;
    Episode *episode = &history->episodes[history->index];
    episode->step = history->seek.moment.step;
    if (episode->step > episode->furthest_step) {
        episode->furthest_step = episode->step;
        keep_episodes(history, history->index + 1);
    }
    Moment old = history->moment;
    history->moment = history->seek.moment;
    history->seek.moment = old;
    history->halfway = false;
    if (is_elsewhere)
        retrace(history, has_same_input);
}

bool fireball_history_work(FireballHistory *history, Error *error)
{
    Seek *seek = &history->seek;
    Moment *moment = &seek->moment;
    Script script = script_of(&history->episodes[seek->target.episode]);
    for (size_t work = 0; moment->step < seek->target.step;) {
        if (work >= SLICE_WORK)
            return true;
        work += moment->grid.count + (size_t)moment->grid.size + script.edit_count;
        if (!replay_advance(&script, seek->target.step, moment)) {
            fireball_history_cancel(history);
            return error_memory(error);
        }
        if (seek->target.episode == history->index)
            trail_extend(&history->trail, moment);
        checkpoints_offer(&history->checkpoints, moment);
        size_t from = 0;
        if (seek->until_meeting && grid_next_meeting(&moment->landed, &from).count > 0)
            break;
        if (seek->until_meeting && replay_is_calm(&script, moment)) {
            fireball_history_cancel(history);
            return error_input(error, _("No fireballs will ever meet again: the mass is final."));
        }
    }
    bool ends_halfway = seek->ends_halfway;
    arrive(history);
    fireball_history_cancel(history);
    return !ends_halfway || fireball_history_move_ahead(history, error);
}

void fireball_history_cancel(FireballHistory *history)
{
    moment_free(&history->seek.moment);
    history->seek = (Seek){0};
}
