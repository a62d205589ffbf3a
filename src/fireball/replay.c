/*
 * A fireball that meets nobody is back where it was after N steps. So after N quiet steps the whole
 * grid only repeats itself, and whole rounds of N can be skipped.
 *
 * When the checkpoints fill their table or their budget, every other one goes and the spacing
 * doubles. Memory is thus bounded, and they stay spread over the whole run.
 */
#include "fireball/replay.h"

#include <string.h>

enum { CHECKPOINT_BYTES = 24 << 20 };

bool moment_edit(Moment *moment, const Edit *edit)
{
    Grid *grid = &moment->grid;
    moment->quiet = 0;
    if (edit->adds)
        return grid_add(grid, edit->ball) && grid_sort(grid);
    Crowd crowd = grid_crowd(grid, edit->ball.at);
    if (crowd.count > 0) {
        size_t first = (size_t)(crowd.balls - grid->balls);
        grid->count -= crowd.count;
        memmove(grid->balls + first, crowd.balls + crowd.count,
                (grid->count - first) * sizeof *grid->balls);
    }
    return true;
}

bool moment_copy(Moment *copy, const Moment *moment)
{
    copy->step = moment->step;
    copy->quiet = moment->quiet;
    copy->landed.count = 0;
    return grid_copy(&copy->grid, &moment->grid);
}

void moment_free(Moment *moment)
{
    grid_free(&moment->landed);
    grid_free(&moment->grid);
}

static bool apply_edits(const Script *script, Moment *moment)
{
    for (size_t i = 0; i < script->edit_count; i++) {
        if (script->edits[i].step == moment->step && !moment_edit(moment, &script->edits[i]))
            return false;
    }
    return true;
}

/* The step of the first edit after `step`, or `otherwise` if that comes first. */
static int64_t next_edit(const Script *script, int64_t step, int64_t otherwise)
{
    for (size_t i = 0; i < script->edit_count; i++) {
        if (script->edits[i].step > step && script->edits[i].step < otherwise)
            otherwise = script->edits[i].step;
    }
    return otherwise;
}

bool replay_rewind(const Script *script, const Checkpoints *checkpoints, int64_t target,
                   Moment *moment)
{
    /* Strictly before the target, since only making the last step brings back its `landed`. */
    for (size_t i = checkpoints->count; i-- > 0;) {
        if (checkpoints->moments[i].step < target)
            return moment_copy(moment, &checkpoints->moments[i]);
    }
    return moment_copy(moment, &(Moment){.grid = *script->input}) && grid_sort(&moment->grid) &&
           apply_edits(script, moment);
}

static bool only_repeats(const Moment *moment)
{
    return moment->quiet >= moment->grid.size || moment->grid.count < 2;
}

bool replay_advance(const Script *script, int64_t target, Moment *moment)
{
    if (only_repeats(moment)) {
        int64_t skippable = next_edit(script, moment->step, target) - moment->step - 1;
        moment->step += skippable - skippable % moment->grid.size;
    }
    if (!grid_move(&moment->grid, &moment->landed) || !grid_merge(&moment->landed, &moment->grid))
        return false;
    size_t from = 0;
    moment->quiet = grid_next_meeting(&moment->landed, &from).count ? 0 : moment->quiet + 1;
    moment->step++;
    return apply_edits(script, moment);
}

bool replay_is_calm(const Script *script, const Moment *moment)
{
    return only_repeats(moment) && next_edit(script, moment->step, INT64_MAX) == INT64_MAX;
}

static bool has_room(const Checkpoints *checkpoints, const Moment *moment)
{
    size_t balls = moment->grid.count;
    for (size_t i = 0; i < checkpoints->count; i++)
        balls += checkpoints->moments[i].grid.capacity;
    return checkpoints->count < REPLAY_CHECKPOINTS && balls * sizeof(Fireball) <= CHECKPOINT_BYTES;
}

static void thin_out(Checkpoints *checkpoints)
{
    size_t kept = 0;
    for (size_t i = 0; i < checkpoints->count; i++) {
        Moment moment = checkpoints->moments[i];
        checkpoints->moments[i] = (Moment){0};
        if (i % 2 == 1)
            checkpoints->moments[kept++] = moment;
        else
            moment_free(&moment);
    }
    checkpoints->count = kept;
    if (checkpoints->spacing < FIREBALL_MAX_STEPS)
        checkpoints->spacing = 2 * checkpoints->spacing + 1;
}

void checkpoints_offer(Checkpoints *checkpoints, const Moment *moment)
{
    int64_t last = checkpoints->count ? checkpoints->moments[checkpoints->count - 1].step : 0;
    if (moment->step - last <= checkpoints->spacing)
        return;
    if (!has_room(checkpoints, moment))
        thin_out(checkpoints);
    if (has_room(checkpoints, moment) &&
        moment_copy(&checkpoints->moments[checkpoints->count], moment))
        checkpoints->count++;
}

void checkpoints_clear(Checkpoints *checkpoints)
{
    for (size_t i = 0; i < checkpoints->count; i++)
        moment_free(&checkpoints->moments[i]);
    *checkpoints = (Checkpoints){0};
}
