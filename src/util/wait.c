#include "util/wait.h"

#include <errno.h>
#include <stddef.h>
#include <sys/select.h>

#include "util/common.h"

static bool wait_for(int descriptor, int other, bool to_write, int milliseconds)
{
    fd_set set;
    FD_ZERO(&set);
    FD_SET(descriptor, &set);
    if (other >= 0)
        FD_SET(other, &set);
    struct timeval limit = {milliseconds / 1000, (suseconds_t)(milliseconds % 1000) * 1000};
    int ready = select(max_int(descriptor, other) + 1, to_write ? NULL : &set,
                       to_write ? &set : NULL, NULL, milliseconds < 0 ? NULL : &limit);
    return ready < 0 ? errno != EINTR : FD_ISSET(descriptor, &set);
}

bool wait_to_read(int descriptor, int other, int milliseconds)
{
    return wait_for(descriptor, other, false, milliseconds);
}

bool wait_to_write(int descriptor, int milliseconds)
{
    return wait_for(descriptor, -1, true, milliseconds);
}
