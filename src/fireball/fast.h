/* The total mass after K steps, as fast as we know how. It shows nothing on the way. */
#ifndef SHMOBLE_FIREBALL_FAST_H
#define SHMOBLE_FIREBALL_FAST_H

#include "fireball/parse.h"

typedef struct FastStepper FastStepper;

/* NULL without memory. The run keeps nothing of `problem`. */
FastStepper *fast_create(const Problem *problem);
void fast_destroy(FastStepper *stepper);

/* Does a few milliseconds of work. Fails only for want of memory. */
bool fast_advance(FastStepper *stepper);

/* Is the mass final? That can happen long before step K. */
bool fast_is_done(const FastStepper *stepper);

int64_t fast_step(const FastStepper *stepper);
int64_t fast_mass(const FastStepper *stepper);

#endif
