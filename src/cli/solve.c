#include <stdio.h>

#include "cli/puzzle.h"
#include "solve/solver.h"

enum { BATCH };

static bool print_solution(const Position *position, Error *error)
{
    Solver solver = {0};
    Buffer moves = {0};
    int distance;
    bool ok = solver_explore_fully(&solver, position, error) &&
              solver_solve(&solver, position, &distance, &moves, error);
    if (ok)
        puts(distance == DISTANCE_NO_WIN ? "!" : buffer_string(&moves));
    buffer_free(&moves);
    solver_free(&solver);
    return ok;
}

static int perform(const Arguments *arguments)
{
    return puzzle_answer(arguments, arguments->options[BATCH] != NULL, print_solution);
}

const Subcommand SOLVE_SUBCOMMAND = {
    .name = "solve",
    .operands = "[STATE [MOVES]]",
    .summary = N_("print a shortest win"),
    .details = N_("Prints a shortest win from where the moves lead: an empty line if that is won "
                  "already, and ! if there is none. The input is as for 'shmoble box'."),
    .options = {[BATCH] = {"--batch", NULL,
                           N_("answer each STATE [MOVES] line of standard input")}},
    .max_operands = 2,
    .takes_moves = true,
    .perform = perform,
};
