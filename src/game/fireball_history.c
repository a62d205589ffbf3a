#include "game/fireball_history.h"

#include <stdlib.h>
#include <string.h>

#include "util/buffer.h"

enum {
    SLICE_WORK = 200 * 1000, /* in fireballs moved */
    /* Past either of these, the oldest input is forgotten. */
    MAX_KEPT_FIREBALLS = 4 * FIREBALL_MAX_COUNT,
    MAX_KEPT_EPISODES = 2 * STORM_MAX_EDITS,
};

static bool owns_source(const Storm *storm, size_t episode)
{
    return episode == 0 || storm->episodes[episode].source != storm->episodes[episode - 1].source;
}

static void free_source(Source *source)
{
    grid_free(&source->problem.grid);
    free(source->edits);
    free(source);
}

static void keep_episodes(Storm *storm, size_t count)
{
    for (; storm->count > count; storm->count--) {
        if (owns_source(storm, storm->count - 1))
            free_source(storm->episodes[storm->count - 1].source);
    }
}

void storm_free(Storm *storm)
{
    storm_cancel(storm);
    keep_episodes(storm, 0);
    free(storm->episodes);
    moment_free(&storm->moment);
    grid_free(&storm->ahead);
    trail_free(&storm->trail);
    checkpoints_clear(&storm->checkpoints);
    *storm = (Storm){0};
}

const Episode *storm_episode(const Storm *storm)
{
    return &storm->episodes[storm->index];
}

const Scenario *storm_scenario(const Storm *storm)
{
    return scenario_named(span_of(storm_episode(storm)->source->name.string));
}

const Grid *storm_shown(const Storm *storm)
{
    return storm->halfway ? &storm->ahead : &storm->moment.grid;
}

const Grid *storm_landed(const Storm *storm)
{
    return storm->halfway ? &storm->ahead : &storm->moment.landed;
}

bool storm_follow(Storm *storm, Fireball ball, Error *error)
{
    return (trail_begin(&storm->trail, storm->moment.step, ball) &&
            trail_extend(&storm->trail, &storm->moment)) ||
           error_memory(error);
}

bool storm_followed(const Storm *storm, Fireball *ball)
{
    int size = storm->moment.grid.size;
    if (!trail_at(&storm->trail, size, storm->moment.step, ball))
        return false;
    ball->at = fireball_landing(ball, size, storm->halfway);
    return true;
}

bool storm_followed_from(const Storm *storm, Square *from)
{
    Fireball ball = {0};
    bool is_known = trail_at(&storm->trail, storm->moment.grid.size,
                             storm->moment.step - !storm->halfway, &ball);
    *from = ball.at;
    return is_known;
}

/* Halfway, its merge is still to come. */
bool storm_followed_to(const Storm *storm, Square *to)
{
    Fireball ball;
    if (!storm_followed(storm, &ball))
        return false;
    if (storm->halfway)
        ball = trail_heir(ball, grid_crowd(&storm->ahead, ball.at));
    *to = fireball_landing(&ball, storm->moment.grid.size, 1);
    return ball.mass > 0;
}

/* Another episode has another future, so the trail begins again, if its fireball is there. */
static void retrace(Storm *storm, bool has_same_input)
{
    Fireball ball;
    Error no_trail_then;
    if (has_same_input &&
        trail_at(&storm->trail, storm->moment.grid.size, storm->moment.step, &ball) &&
        crowd_has(grid_crowd(&storm->moment.grid, ball.at), &ball))
        storm_follow(storm, ball, &no_trail_then);
    else
        trail_free(&storm->trail);
}

bool storm_move_ahead(Storm *storm, Error *error)
{
    storm->saved_step = 0;
    storm->halfway = grid_move(&storm->moment.grid, &storm->ahead);
    return storm->halfway || error_memory(error);
}

static Script script_of(const Episode *episode)
{
    return (Script){&episode->source->problem.grid, episode->source->edits, episode->edit_count};
}

static bool keeps_too_much(const Storm *storm)
{
    size_t fireballs = 0;
    for (size_t i = 0; i < storm->count; i++)
        fireballs += owns_source(storm, i) ? storm->episodes[i].source->problem.grid.count : 0;
    return fireballs > MAX_KEPT_FIREBALLS || storm->count > MAX_KEPT_EPISODES;
}

static void forget_first_episode(Storm *storm)
{
    if (owns_source(storm, 1))
        free_source(storm->episodes[0].source);
    storm->count--;
    memmove(storm->episodes, storm->episodes + 1, storm->count * sizeof *storm->episodes);
}

/* Adds an episode after the present one, and shows `moment`, which it takes over. */
static bool begin_episode(Storm *storm, Source *source, size_t edit_count, Moment *moment)
{
    size_t at = storm->count > 0 ? storm->index + 1 : 0;
    Episode *episodes = array_reserve(storm->episodes, &storm->capacity, at + 1, sizeof *episodes);
    if (!episodes)
        return false;
    storm->episodes = episodes;
    bool has_same_input = at > 0 && storm_episode(storm)->source == source;
    storm_cancel(storm);
    keep_episodes(storm, at);
    episodes[storm->count++] =
        (Episode){source, edit_count, moment->step, moment->step, moment->step};
    while (storm->count > 1 && keeps_too_much(storm))
        forget_first_episode(storm);
    storm->index = storm->count - 1;
    storm->revision++;
    storm->saved_step = 0;
    checkpoints_clear(&storm->checkpoints);
    moment_free(&storm->moment);
    storm->moment = *moment;
    storm->halfway = false;
    retrace(storm, has_same_input);
    return true;
}

static bool begin_at_step_zero(Storm *storm, Source *source, size_t edit_count)
{
    Script script = script_of(&(Episode){.source = source, .edit_count = edit_count});
    Moment moment = {0};
    if (replay_rewind(&script, &storm->checkpoints, 0, &moment) &&
        begin_episode(storm, source, edit_count, &moment))
        return true;
    moment_free(&moment);
    return false;
}

bool storm_load(Storm *storm, Source source, size_t edit_count, Error *error)
{
    Source *kept = malloc(sizeof *kept);
    if (kept) {
        *kept = source;
        kept->serial = storm->revision + 1;
        if (begin_at_step_zero(storm, kept, edit_count))
            return true;
    }
    grid_free(&source.problem.grid);
    free(source.edits);
    free(kept);
    return error_memory(error);
}

bool storm_restart(Storm *storm, Error *error)
{
    const Episode *episode = storm_episode(storm);
    return begin_at_step_zero(storm, episode->source, episode->edit_count) || error_memory(error);
}

bool storm_edit(Storm *storm, Edit edit, Error *error)
{
    Source *source = storm_episode(storm)->source;
    size_t count = storm_episode(storm)->edit_count;
    if (count == STORM_MAX_EDITS)
        return error_input(error, "This grid has reached the limit of %d edits.", STORM_MAX_EDITS);
    Edit *edits = array_reserve(source->edits, &source->edit_capacity, count + 1, sizeof edit);
    if (!edits)
        return error_memory(error);
    source->edits = edits;
    Moment moment = {0};
    if (moment_copy(&moment, &storm->moment) && grid_copy(&moment.landed, &storm->moment.landed) &&
        moment_edit(&moment, &edit) && begin_episode(storm, source, count + 1, &moment)) {
        edits[count] = edit;
        return true;
    }
    moment_free(&moment);
    return error_memory(error);
}

Bookmark storm_aim(const Storm *storm)
{
    if (storm->seek.active && !storm->seek.until_meeting)
        return storm->seek.target;
    return (Bookmark){storm->index, storm->moment.step};
}

bool storm_before(const Storm *storm, Bookmark *bookmark)
{
    *bookmark = storm_aim(storm);
    if (bookmark->step > 0 && bookmark->step != storm->episodes[bookmark->episode].first_step) {
        bookmark->step--;
        return true;
    }
    if (bookmark->episode == 0)
        return false;
    bookmark->step = storm->episodes[--bookmark->episode].step;
    return true;
}

bool storm_after(const Storm *storm, Bookmark *bookmark)
{
    *bookmark = storm_aim(storm);
    bool has_next = bookmark->episode + 1 < storm->count;
    if (storm->saved_step > 0 && !storm->seek.active) {
        bookmark->step = storm->saved_step;
        return true;
    }
    if (bookmark->step < storm->episodes[bookmark->episode].furthest_step) {
        bookmark->step++;
        return true;
    }
    if (has_next)
        bookmark->step = storm->episodes[++bookmark->episode].first_step;
    return has_next;
}

bool storm_seek(Storm *storm, Bookmark target, bool until_meeting, Error *error)
{
    Seek *seek = &storm->seek;
    if (storm->checkpoints_episode != target.episode)
        checkpoints_clear(&storm->checkpoints);
    storm->checkpoints_episode = target.episode;
    bool carries_on = seek->active && !until_meeting && seek->target.episode == target.episode &&
                      seek->moment.step < target.step;
    Script script = script_of(&storm->episodes[target.episode]);
    const Trail *trail = &storm->trail;
    bool extends_trail = trail->count > 0 && !trail->has_ended && target.step > trail->last_step;
    bool ok = carries_on ||
              replay_rewind(&script, &storm->checkpoints,
                            extends_trail ? trail->last_step + 1 : target.step, &seek->moment);
    if (ok && target.episode == storm->index && storm->moment.step < target.step &&
        (until_meeting || storm->moment.step > seek->moment.step))
        ok = moment_copy(&seek->moment, &storm->moment);
    seek->active = true;
    seek->target = target;
    seek->until_meeting = until_meeting;
    seek->ends_halfway = false;
    if (!ok)
        storm_cancel(storm);
    return ok || error_memory(error);
}

bool storm_resume(Storm *storm, int64_t step, bool halfway, Error *error)
{
    bool ok = storm_seek(storm, (Bookmark){storm->index, step}, false, error);
    storm->saved_step = step;
    storm->saved_halfway = storm->seek.ends_halfway = halfway;
    return ok;
}

int64_t storm_step_to_save(const Storm *storm, bool *halfway)
{
    Bookmark aim = storm_aim(storm);
    if (storm->saved_step > 0 && !storm->seek.active) {
        *halfway = storm->saved_halfway;
        return storm->saved_step;
    }
    *halfway = storm->seek.active ? storm->seek.ends_halfway : storm->halfway;
    return aim.episode == storm->index ? aim.step : storm->moment.step;
}

static void arrive(Storm *storm)
{
    bool is_elsewhere = storm->index != storm->seek.target.episode;
    bool has_same_input =
        storm_episode(storm)->source == storm->episodes[storm->seek.target.episode].source;
    storm->revision += is_elsewhere;
    storm->index = storm->seek.target.episode;
    storm->saved_step = 0;
    Episode *episode = &storm->episodes[storm->index];
    episode->step = storm->seek.moment.step;
    if (episode->step > episode->furthest_step) {
        episode->furthest_step = episode->step;
        keep_episodes(storm, storm->index + 1);
    }
    Moment old = storm->moment;
    storm->moment = storm->seek.moment;
    storm->seek.moment = old;
    storm->halfway = false;
    if (is_elsewhere)
        retrace(storm, has_same_input);
}

bool storm_work(Storm *storm, Error *error)
{
    Seek *seek = &storm->seek;
    Moment *moment = &seek->moment;
    Script script = script_of(&storm->episodes[seek->target.episode]);
    for (size_t work = 0; moment->step < seek->target.step;) {
        if (work >= SLICE_WORK)
            return true;
        work += moment->grid.count + (size_t)moment->grid.size + script.edit_count;
        if (!replay_advance(&script, seek->target.step, moment) ||
            (seek->target.episode == storm->index && !trail_extend(&storm->trail, moment))) {
            storm_cancel(storm);
            return error_memory(error);
        }
        checkpoints_offer(&storm->checkpoints, moment);
        size_t from = 0;
        if (seek->until_meeting && grid_next_meeting(&moment->landed, &from).count > 0)
            break;
        if (seek->until_meeting && replay_is_calm(&script, moment)) {
            storm_cancel(storm);
            return error_input(error, "No fireballs will ever meet again: the mass is final.");
        }
    }
    bool ends_halfway = seek->ends_halfway;
    arrive(storm);
    storm_cancel(storm);
    return !ends_halfway || storm_move_ahead(storm, error);
}

void storm_cancel(Storm *storm)
{
    moment_free(&storm->seek.moment);
    storm->seek = (Seek){0};
}
