/* Time, for pacing, for seeds and for telling which save is the later. No rule depends on it. */
#ifndef SHMOBLE_UTIL_CLOCK_H
#define SHMOBLE_UTIL_CLOCK_H

#include <stdint.h>

/* The time since some fixed moment. Neither clock ever goes back. */
int64_t clock_ns(void);
int64_t clock_ms(void);

/*
 * When something happened: microseconds since 1970, and above them a count of the times that the
 * clock has been found set back. So games that have seen a time from the future still order their
 * own changes by the real one. 0 is never.
 */
typedef uint64_t Timestamp;

#define TIMESTAMP_MICROSECONDS ((UINT64_C(1) << 53) - 1)

/* The present time, as a stamp that is after `latest`. */
Timestamp clock_stamp_after(Timestamp latest);

/* A number that is different in every run. */
uint64_t clock_seed(void);

#endif
