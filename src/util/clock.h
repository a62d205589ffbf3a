/* Time, for pacing, for seeds and for telling which save is the later. No rule depends on it. */
#ifndef SHMOBLE_UTIL_CLOCK_H
#define SHMOBLE_UTIL_CLOCK_H

#include <stdint.h>

/* The time since some fixed moment. Neither clock ever goes back. */
int64_t clock_ns(void);
int64_t clock_ms(void);

/* When something happened, in nanoseconds since 1970. 0 is never. */
typedef uint64_t Timestamp;

/* The present time; or, if the clock has been set back, a time that is still after `latest`. */
Timestamp clock_stamp_after(Timestamp latest);

/* A number that is different in every run. */
uint64_t clock_seed(void);

#endif
