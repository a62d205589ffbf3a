/* Times the making of puzzles in fresh boxes for each par, and the breeding of a hundred dailies.
 */
#include <stdio.h>
#include <stdlib.h>

#include "generate/spec.h"
#include "util/clock.h"

enum { SEEDS = 200, DAYS = 100 };

static int by_time(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

/* Returns the milliseconds that it took, and adds to the count of tries. */
static int64_t time_of(PuzzleSpec spec, int64_t *tries)
{
    int64_t began = clock_ms();
    Generator *generator = generator_begin(spec);
    while (!generator->start.box.cells) {
        if (!generator_work(generator, NULL, &(Error){0}))
            exit(EXIT_FAILURE);
    }
    *tries += generator->tries;
    generator_free(generator);
    return clock_ms() - began;
}

static void print_times(int64_t *times, size_t count)
{
    qsort(times, count, sizeof *times, by_time);
    printf("median %d ms, worst %d ms\n", (int)times[count / 2], (int)times[count - 1]);
}

static void time_each_par(SpecKind kind, size_t seeds)
{
    for (int par = NEW_BOX_LOWEST_PAR; par <= NEW_BOX_HIGHEST_PAR; par++) {
        int64_t times[SEEDS];
        for (uint64_t seed = 0; seed < seeds; seed++)
            times[seed] = time_of((PuzzleSpec){par, seed, kind}, &(int64_t){0});
        printf("  par %2d: ", par);
        print_times(times, seeds);
    }
}

static void time_dailies(void)
{
    int64_t times[DAYS];
    int64_t changes = 0;
    int64_t total = 0;
    for (int i = 0; i < DAYS; i++)
        total += times[i] = time_of(spec_of_day(date_plus(SPEC_FIRST_BRED_DAY, i), true), &changes);
    printf("  %d changes a second; ", (int)(changes * 1000 / total));
    print_times(times, DAYS);
}

/* The argument is box, long or bred. */
int main(int argc, char **argv)
{
    Span kind = span_of(argc > 1 ? argv[1] : "box");
    if (span_is(kind, "bred"))
        time_dailies();
    else if (span_is(kind, "long"))
        time_each_par(SPEC_LONG_PIECE, SEEDS / 10);
    else
        time_each_par(SPEC_NEW_BOX, SEEDS);
    return 0;
}
