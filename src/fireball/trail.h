/* One fireball's way through a run. At a merge it goes on as the piece nearest its direction. */
#ifndef SHMOBLE_FIREBALL_TRAIL_H
#define SHMOBLE_FIREBALL_TRAIL_H

#include "fireball/replay.h"

typedef struct {
    int64_t step;
    Fireball ball;
} Waypoint;

/* The fireball flies straight between two waypoints. All zeros is no trail. */
typedef struct {
    Waypoint *points;
    size_t count, capacity;
    int64_t last_step; /* the last step at which the fireball's place is known */
    bool has_ended;    /* the fireball is gone after `last_step` */
} Trail;

/* What a fireball goes on as, given all that have landed with it. Its mass is 0 if it vanishes. */
Fireball trail_heir(Fireball ball, Crowd met);

void trail_free(Trail *trail);

void trail_begin(Trail *trail, int64_t step, Fireball ball);

/* Extends the trail forwards or back from a moment. No step with a meeting may be skipped. */
void trail_extend(Trail *trail, const Moment *moment);

/* False if the step is not on the trail. */
bool trail_at(const Trail *trail, int size, int64_t step, Fireball *ball);

#endif
