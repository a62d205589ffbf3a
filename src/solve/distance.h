/* A distance is the fewest moves that win, or one of these. */
#ifndef SHMOBLE_SOLVE_DISTANCE_H
#define SHMOBLE_SOLVE_DISTANCE_H

enum {
    DISTANCE_NO_WIN = 1000 * 1000 * 1000, /* further than any win */
    DISTANCE_UNKNOWN = -1,
};

#endif
