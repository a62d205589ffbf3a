/* Time, for pacing and for seeds. No rule depends on it. */
#ifndef SHMOBLE_UTIL_CLOCK_H
#define SHMOBLE_UTIL_CLOCK_H

#include <stdint.h>

/* Since some fixed moment. They never go back. */
int64_t clock_ns(void);
int64_t clock_ms(void);

/* A number that is different in every run. */
uint64_t clock_seed(void);

#endif
