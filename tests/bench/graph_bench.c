/*
 * Times the solver's study of one puzzle beside plain search, and fails if they disagree. Plain
 * search finds only the start's distance, and the study every position's.
 */
#include <stdio.h>
#include <stdlib.h>

#include "box/parse.h"
#include "solve/solver.h"
#include "support/plain_search.h"
#include "util/clock.h"

enum { ROUNDS = 5 };

typedef struct {
    int64_t whole_ns, opening_ns, slice_ns;
    int distance;
} Study;

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static Study study(const Position *start)
{
    Solver solver = {0};
    Error error;
    int64_t began = clock_ns();
    bool ok = solver_explore(&solver, start, &error);
    Study times = {.opening_ns = clock_ns() - began};
    while (ok && solver_is_busy(&solver)) {
        int64_t before = clock_ns();
        ok = solver_work(&solver, &error);
        int64_t slice = clock_ns() - before;
        times.slice_ns = slice > times.slice_ns ? slice : times.slice_ns;
    }
    times.whole_ns = clock_ns() - began;
    if (!ok || !solver_distance(&solver, start, &times.distance, &error))
        exit(EXIT_FAILURE);
    solver_free(&solver);
    return times;
}

int main(int argc, char **argv)
{
    Position start;
    Buffer moves = {0};
    Error error;
    if (argc != 2 || !box_parse(span_of(argv[1]), &start, &moves, &error))
        return EXIT_FAILURE;
    Study best = {INT64_MAX, INT64_MAX, INT64_MAX, 0};
    int64_t plain_ns = INT64_MAX;
    size_t count = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Study times = study(&start);
        int64_t before = clock_ns();
        if (plain_survey(&start, &count) != times.distance)
            return EXIT_FAILURE;
        plain_ns = least(plain_ns, clock_ns() - before);
        best =
            (Study){least(best.whole_ns, times.whole_ns), least(best.opening_ns, times.opening_ns),
                    least(best.slice_ns, times.slice_ns), 0};
    }
    printf("  %zu positions: %.1f million a second, %.1f times plain search; opening %.1f ms, "
           "longest slice %.1f ms\n",
           count, (double)count * 1e3 / (double)best.whole_ns,
           (double)plain_ns / (double)best.whole_ns, (double)best.opening_ns / 1e6,
           (double)best.slice_ns / 1e6);
    return 0;
}
