/* Small things that C leaves out. */
#ifndef SHMOBLE_UTIL_COMMON_H
#define SHMOBLE_UTIL_COMMON_H

#include "util/translate.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Lets the compiler check the arguments of a function that formats like printf. */
#define PRINTF_LIKE(position) __attribute__((format(printf, (position), (position) + 1)))

/* Marks a parameter that a function has only because its type demands it. */
#define UNUSED __attribute__((unused))

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

/* The value nearest to `value` in low..high. Where the range is empty, `low`. */
static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

#endif
