/*
 * A fireball that meets nobody is back where it was after N steps. So after N quiet steps the whole
 * grid only repeats itself, and whole rounds of N can be skipped.
 *
 * When the checkpoints fill their table or their budget, every other one goes and the spacing
 * doubles. Memory is thus bounded, and they stay spread over the whole run.
 */
#include "fireball/replay.h"

#include <stdlib.h>

enum { CHECKPOINT_BYTES = 24 << 20 };

static size_t square_index(const Grid *grid, Square square)
{
    return (size_t)square.row * (size_t)grid->size + square.column;
}

/*
 * Makes all the edits that are due with one sort. A fireball stays unless its square is emptied
 * after it came, so it is enough to know the last edit to empty each square.
 */
static bool apply_edits(const Edit *edits, size_t count, Moment *moment)
{
    Grid *grid = &moment->grid;
    while (count > 0 && edits[count - 1].step != moment->step)
        count--;
    if (count == 0)
        return true;
    uint32_t *emptied = calloc((size_t)grid->size * (size_t)grid->size, sizeof *emptied);
    if (!emptied)
        return false;
    for (size_t i = 0; i < count; i++) {
        if (edits[i].step == moment->step && !edits[i].adds)
            emptied[square_index(grid, edits[i].ball.at)] = (uint32_t)i + 1;
    }
    size_t kept = 0;
    for (size_t i = 0; i < grid->count; i++) {
        if (!emptied[square_index(grid, grid->balls[i].at)])
            grid->balls[kept++] = grid->balls[i];
    }
    grid->count = kept;
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        if (edits[i].step == moment->step && emptied[square_index(grid, edits[i].ball.at)] <= i)
            ok = grid_add(grid, edits[i].ball);
    }
    free(emptied);
    moment->quiet = 0;
    return ok && grid_sort(grid);
}

bool moment_edit(Moment *moment, const Edit *edit)
{
    return apply_edits(edit, 1, moment);
}

bool moment_copy(Moment *copy, const Moment *moment)
{
    copy->step = moment->step;
    copy->quiet = moment->quiet;
    copy->log = moment->log;
    copy->landed.count = 0;
    return grid_copy(&copy->grid, &moment->grid);
}

void moment_free(Moment *moment)
{
    grid_free(&moment->landed);
    grid_free(&moment->grid);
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
    /* Start strictly before the target: a checkpoint lacks `landed`, which a step fills in. */
    for (size_t i = checkpoints->count; i-- > 0;) {
        if (checkpoints->moments[i].step < target)
            return moment_copy(moment, &checkpoints->moments[i]);
    }
    return moment_copy(moment, &(Moment){.grid = *script->input}) && grid_sort(&moment->grid) &&
           apply_edits(script->edits, script->edit_count, moment);
}

static bool only_repeats(const Moment *moment)
{
    return moment->quiet >= moment->grid.size || moment->grid.count < 2;
}

/* A full log drops every other sample. Steps that were leapt over had the present mass. */
static void log_mass(Moment *moment)
{
    MassLog *log = &moment->log;
    for (; moment->step >> log->shift >= MASS_SAMPLES; log->shift++) {
        log->count = (log->count + 1) / 2;
        for (size_t i = 0; i < (size_t)log->count; i++)
            log->masses[i] = log->masses[2 * i];
    }
    if (log->count > moment->step >> log->shift)
        return;
    for (int64_t mass = grid_mass(&moment->grid); log->count <= moment->step >> log->shift;)
        log->masses[log->count++] = mass;
}

bool replay_advance(const Script *script, int64_t target, Moment *moment)
{
    if (only_repeats(moment)) {
        int64_t skippable = next_edit(script, moment->step, target) - moment->step - 1;
        moment->step += skippable - skippable % moment->grid.size;
    }
    log_mass(moment);
    if (!grid_move(&moment->grid, &moment->landed) || !grid_merge(&moment->landed, &moment->grid))
        return false;
    size_t from = 0;
    moment->quiet = grid_next_meeting(&moment->landed, &from).count ? 0 : moment->quiet + 1;
    moment->step++;
    return apply_edits(script->edits, script->edit_count, moment);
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
