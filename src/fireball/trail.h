/* One fireball's way through a run. At a merge it goes on as the piece nearest its direction. */
#ifndef SHMOBLE_FIREBALL_TRAIL_H
#define SHMOBLE_FIREBALL_TRAIL_H

#include "fireball/replay.h"

typedef struct {
    int64_t step;
    Fireball ball;
} Waypoint;

/* Between two waypoints it flies straight. All zeros is no trail. */
typedef struct {
    Waypoint *points;
    size_t count, capacity;
    int64_t last_step; /* that is known */
    bool has_ended;    /* it is no more after that */
} Trail;

/* What a fireball goes on as, given all that have landed with it. Its mass is 0 if it vanishes. */
Fireball trail_heir(Fireball ball, Crowd met);

void trail_free(Trail *trail);

/* These fail only for want of memory. */
bool trail_begin(Trail *trail, int64_t step, Fireball ball);

/* Learns from a moment where the fireball went, or came from. No meeting may have been left out. */
bool trail_extend(Trail *trail, const Moment *moment);

/* False if the step is not on the trail. */
bool trail_at(const Trail *trail, int size, int64_t step, Fireball *ball);

#endif
