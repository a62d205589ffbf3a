/* Fresh starts of a chosen par. What a par and a seed yield is promised, and may never change. */
#ifndef SHMOBLE_GENERATE_ORIGINAL_BOX_H
#define SHMOBLE_GENERATE_ORIGINAL_BOX_H

#include "solve/solver.h"

enum { ORIGINAL_BOX_LOWEST_PAR = 2, ORIGINAL_BOX_HIGHEST_PAR = 30 };

/* From this par up, no shortest win is made of turns alone. */
enum { ORIGINAL_BOX_STOT_PAR = 6 };

/* Fails only for want of memory. */
bool original_box_start(Solver *solver, int par, uint64_t seed, Position *start, Error *error);

#endif
