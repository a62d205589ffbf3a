/* Fireballs as text. */
#ifndef SHMOBLE_FIREBALL_WRITE_H
#define SHMOBLE_FIREBALL_WRITE_H

#include "fireball/grid.h"
#include "util/buffer.h"
#include "util/error.h"

/* Adds "r c m s d" and a newline. */
void fireball_write_one(const Fireball *ball, Buffer *text);

/* Adds the judge's input for a grid, unless fireball_parse would refuse it. */
bool fireball_write_input(const Grid *grid, int64_t steps, Buffer *text, Error *error);

/* Adds one step of a trace: a heading, then the fireballs, which it sorts by all five numbers. */
void fireball_write_trace(Grid *grid, int64_t step, Buffer *text);

#endif
