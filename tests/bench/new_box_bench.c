/* Times the making of puzzles in fresh boxes, for each par. */
#include <stdio.h>
#include <stdlib.h>

#include "generate/new_box.h"
#include "util/clock.h"

enum { SEEDS = 200 };

static int by_time(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

int main(void)
{
    for (int par = NEW_BOX_LOWEST_PAR; par <= NEW_BOX_HIGHEST_PAR; par++) {
        int64_t times[SEEDS];
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            Position start;
            Error error;
            int64_t began = clock_ms();
            if (!new_box_start(par, seed, &start, &error))
                return EXIT_FAILURE;
            times[seed] = clock_ms() - began;
        }
        qsort(times, SEEDS, sizeof *times, by_time);
        printf("  par %2d: median %d ms, worst %d ms\n", par, (int)times[SEEDS / 2],
               (int)times[SEEDS - 1]);
    }
    return 0;
}
