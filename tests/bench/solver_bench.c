/*
 * Times the solver beside plain search on the puzzles in standard input, STATE [MOVES] a line, and
 * fails if they ever disagree. Each puzzle is solved once, so the solver's time includes its first
 * touch of the table.
 */
#include <stdio.h>
#include <stdlib.h>

#include "box/parse.h"
#include "box/signs.h"
#include "solve/solver.h"
#include "support/plain_search.h"
#include "util/clock.h"
#include "util/reader.h"

typedef struct {
    int count;
    int64_t solver_ns, plain_ns, slowest_ns;
    Position slowest;
} Totals;

static bool race(Span line, Totals *totals, Error *error)
{
    Position position;
    Buffer moves = {0};
    bool ok = box_parse(line, &position, &moves, error) &&
              box_play(&position, buffer_span(&moves), error);
    buffer_free(&moves);
    Solver solver = {0};
    int length;
    int64_t start = clock_ns();
    ok = ok && solver_solve(&solver, &position, &length, &moves, error);
    buffer_free(&moves);
    solver_free(&solver);
    if (!ok)
        return false;
    int64_t solved = clock_ns();
    int distance = plain_search(&position, MOVE_COUNT);
    totals->plain_ns += clock_ns() - solved;
    totals->solver_ns += solved - start;
    totals->count++;
    if (solved - start > totals->slowest_ns) {
        totals->slowest_ns = solved - start;
        totals->slowest = position;
    }
    return distance == length ||
           error_input(error, "the two disagree on %s", box_state(&position).string);
}

int main(void)
{
    Reader reader = reader_open(0);
    Totals totals = {0};
    Error error;
    bool ok = true;
    for (Span line; ok && reader_line(&reader, &line, &error) == READ_LINE;)
        ok = race(line, &totals, &error);
    reader_close(&reader);
    if (!ok || totals.count == 0) {
        fprintf(stderr, "%s\n", ok ? "there are no puzzles" : error.text);
        return EXIT_FAILURE;
    }
    printf("  %d positions: plain search %.2f s, solver %.1f ms, ratio %.0f\n", totals.count,
           (double)totals.plain_ns / 1e9, (double)totals.solver_ns / 1e6,
           (double)totals.plain_ns / (double)totals.solver_ns);
    printf("  slowest: %.2f ms, %s at turn %d\n", (double)totals.slowest_ns / 1e6,
           box_state(&totals.slowest).string, totals.slowest.turn);
    return 0;
}
