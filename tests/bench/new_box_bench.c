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

/* With any argument, the puzzles have a long piece, and there are a tenth as many. */
int main(int argc, char **argv UNUSED)
{
    bool has_long_piece = argc > 1;
    size_t seeds = has_long_piece ? SEEDS / 10 : SEEDS;
    for (int par = NEW_BOX_LOWEST_PAR; par <= NEW_BOX_HIGHEST_PAR; par++) {
        int64_t times[SEEDS];
        for (uint64_t seed = 0; seed < seeds; seed++) {
            Position start;
            Error error;
            int64_t began = clock_ms();
            if (!new_box_start(par, seed, has_long_piece, &start, &error))
                return EXIT_FAILURE;
            times[seed] = clock_ms() - began;
        }
        qsort(times, seeds, sizeof *times, by_time);
        printf("  par %2d: median %d ms, worst %d ms\n", par, (int)times[seeds / 2],
               (int)times[seeds - 1]);
    }
    return 0;
}
