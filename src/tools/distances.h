/* The exact distance to a win of every position of every pattern in a set. */
#ifndef SHMOBLE_TOOLS_DISTANCES_H
#define SHMOBLE_TOOLS_DISTANCES_H

#include "tools/patterns.h"

/* A distance is held in a byte, and this is further than any win. */
enum { BYTE_NO_WIN = 100 };

typedef struct {
    uint8_t *bytes;
    uint32_t *offsets; /* where each pattern's distances begin in `bytes` */
} Distances;

/* The set must be closed under moves, as patterns_close leaves it. */
Distances distances_compute(const Patterns *patterns);

/* A pattern's distances, in the order of its pairs. */
uint8_t *distances_of(const Distances *distances, size_t pattern);

void distances_free(Distances *distances);

#endif
