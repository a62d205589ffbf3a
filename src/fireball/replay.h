/*
 * Any step of a run, on demand. A merge cannot be run backwards, so going back means replaying from
 * the input, or from one of a bounded number of checkpoints.
 */
#ifndef SHMOBLE_FIREBALL_REPLAY_H
#define SHMOBLE_FIREBALL_REPLAY_H

#include "fireball/grid.h"

/* A change by hand, made right after a step: adds `ball`, or else empties its square. */
typedef struct {
    int64_t step;
    bool adds;
    Fireball ball;
} Edit;

/* All that decides a run. It borrows what it points to. */
typedef struct {
    const Grid *input;
    const Edit *edits;
    size_t edit_count;
} Script;

enum { MASS_SAMPLES = 64 };

/* The total mass at steps 0, 2 to the `shift`, twice that, and so on. */
typedef struct {
    int64_t masses[MASS_SAMPLES];
    int count, shift;
} MassLog;

/* A run after some steps. All zeros is a moment that owns nothing yet. */
typedef struct {
    int64_t step;
    int64_t quiet; /* steps since the last meeting or edit */
    Grid landed;   /* the fireballs halfway through the latest step: moved, but not merged */
    Grid grid;
    MassLog log; /* of the steps before this one */
} Moment;

enum { REPLAY_CHECKPOINTS = 64 };

/* Moments of one script, in order, without their `landed`. All zeros is none. */
typedef struct {
    Moment moments[REPLAY_CHECKPOINTS];
    size_t count;
    int64_t spacing;
} Checkpoints;

/* The functions that return bool fail only for want of memory. */
bool moment_edit(Moment *moment, const Edit *edit);
bool moment_copy(Moment *copy, const Moment *moment);
void moment_free(Moment *moment);

/* Sets `moment` to the best place from which to replay to `target`. */
bool replay_rewind(const Script *script, const Checkpoints *checkpoints, int64_t target,
                   Moment *moment);

/* Advances at least a step, and no further than `target`. It leaps over steps that only repeat. */
bool replay_advance(const Script *script, int64_t target, Moment *moment);

/* Is it certain that no fireballs will ever meet again? */
bool replay_is_calm(const Script *script, const Moment *moment);

/* Keeps a copy of the moment, if it is far enough past the last one kept and memory allows. */
void checkpoints_offer(Checkpoints *checkpoints, const Moment *moment);
void checkpoints_clear(Checkpoints *checkpoints);

#endif
