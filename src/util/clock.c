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

/* Adding the clock's last digits keeps two running games from choosing the same time. */
Timestamp clock_stamp_after(Timestamp latest)
{
    Timestamp now = (Timestamp)nanoseconds(CLOCK_REALTIME);
    return now > latest ? now : latest + 1 + now % 1000000;
}

uint64_t clock_seed(void)
{
    return (uint64_t)nanoseconds(CLOCK_REALTIME) ^ (uint64_t)getpid() << 40;
}
