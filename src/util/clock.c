#include "util/clock.h"

#include <time.h>
#include <unistd.h>

static int64_t nanoseconds(clockid_t clock)
{
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000 * 1000 * 1000 + now.tv_nsec;
}

int64_t clock_ns(void)
{
    return nanoseconds(CLOCK_MONOTONIC);
}

int64_t clock_ms(void)
{
    return clock_ns() / 1000 / 1000;
}

/* A clock that is behind by no more than a jitter only needs the next stamp. */
Timestamp clock_stamp_after(Timestamp latest)
{
    enum { JITTER_US = 100 * 1000 };
    Timestamp now = (Timestamp)nanoseconds(CLOCK_REALTIME) / 1000 & TIMESTAMP_MICROSECONDS;
    Timestamp stamp = (latest & ~TIMESTAMP_MICROSECONDS) | now;
    Timestamp set_back = stamp + TIMESTAMP_MICROSECONDS + 1;
    return stamp > latest                                        ? stamp
           : latest - stamp > JITTER_US && set_back <= INT64_MAX ? set_back
                                                                 : latest + 1;
}

uint64_t clock_seed(void)
{
    return (uint64_t)nanoseconds(CLOCK_REALTIME) ^ (uint64_t)getpid() << 40;
}
