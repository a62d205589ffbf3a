#include "util/random.h"

uint64_t random_next(Random *random)
{
    uint64_t mixed = random->state += UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ mixed >> 31;
}

int random_between(Random *random, int low, int high)
{
    uint64_t choices = (uint64_t)(high - low) + 1;
    return low + (int)((random_next(random) >> 32) * choices >> 32);
}
