#include "views/levels/pars.h"

#include <stdlib.h>

/* It holds the starts, since the levels' file may be read again meanwhile. */
typedef struct {
    Solver solver;
    int done, count;
    Position starts[];
} Wanted;

static void end_pars(Game *game UNUSED, void *state)
{
    solver_free(&((Wanted *)state)->solver);
    free(state);
}

static bool advance_pars(Game *game, Error *error)
{
    Wanted *wanted = game->jobs[JOB_PARS].state;
    Solver *solver = &wanted->solver;
    const Position *start = &wanted->starts[wanted->done];
    int par = DISTANCE_UNKNOWN;
    if (!solver_explore(solver, start, error) ||
        (solver_is_busy(solver) && !solver_work(solver, error)) ||
        !solver_distance(solver, start, &par, error))
        return false;
    if (!solver_is_busy(solver)) {
        progress_note_par(&game->play.records, start, par);
        wanted->done++;
    }
    if (wanted->done == wanted->count || !game_overlay(game))
        game_stop(game, JOB_PARS);
    return true;
}

void pars_want(Game *game, const Level *first, int count)
{
    enum { UNNOTICED_MS = 20 };
    Wanted *wanted = xcalloc(1, sizeof *wanted + (size_t)count * sizeof(Position));
    Error error;
    game_stop(game, JOB_PARS);
    for (int i = 0; i < count; i++) {
        if (!progress_has_par(&game->play.records, &first[i].start))
            wanted->starts[wanted->count++] = first[i].start;
    }
    if (wanted->count == 0) {
        free(wanted);
        return;
    }
    game->jobs[JOB_PARS] = (Job){advance_pars, end_pars, .state = wanted};
    game_report(game, game_hurry(game, JOB_PARS, UNNOTICED_MS, &error), &error);
}
