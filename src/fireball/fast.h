/* The total mass after K steps, as fast as we know how. It shows nothing on the way. */
#ifndef SHMOBLE_FIREBALL_FAST_H
#define SHMOBLE_FIREBALL_FAST_H

#include "fireball/parse.h"

typedef struct FastRun FastRun;

/* NULL without memory. The run keeps nothing of `problem`. */
FastRun *fast_create(const Problem *problem);
void fast_destroy(FastRun *run);

/* Does a few milliseconds of work. Fails only for want of memory. */
bool fast_advance(FastRun *run);

/* Is the mass final? That can happen long before step K. */
bool fast_is_done(const FastRun *run);

int64_t fast_step(const FastRun *run);
int64_t fast_mass(const FastRun *run);

#endif
