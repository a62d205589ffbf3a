#include "solve/solver.h"

#include "box/signs.h"

/* Both count positions. Either amount of work takes well under one frame of the screen. */
enum { USUAL_SIZE = 50 * 1000, SLICE = 4000 };

void solver_free(Solver *solver)
{
    table_solver_free(&solver->search);
    graph_free(&solver->graph);
    needs_free(&solver->needs);
    solver->start = (Position){0};
}

bool solver_is_busy(const Solver *solver)
{
    return solver->start.box.cells && !graph_is_over(&solver->graph);
}

bool solver_work(Solver *solver, Error *error)
{
    return graph_work(&solver->graph, SLICE, error);
}

bool solver_explore(Solver *solver, const Position *start, Error *error)
{
    if (box_equal(start, &solver->start))
        return true;
    needs_free(&solver->needs);
    graph_begin(&solver->graph, start->box, GRAPH_MAX_POSITIONS);
    solver->start = box_is_original(start) ? (Position){0} : *start;
    bool ok = !solver_is_busy(solver) || graph_add_start(&solver->graph, start, error);
    while (ok && solver_is_busy(solver) && solver->graph.count <= USUAL_SIZE)
        ok = solver_work(solver, error);
    return ok;
}

bool solver_has_to_study(const Solver *solver)
{
    return solver->graph.phase == GRAPH_DONE && !solver->needs.is_done;
}

bool solver_study(Solver *solver, Error *error)
{
    enum { AS_DEAR_AS_A_SLICE = 5 * SLICE };
    return !solver_has_to_study(solver) ||
           needs_work(&solver->needs, &solver->graph, AS_DEAR_AS_A_SLICE) || error_memory(error);
}

Contacts solver_needs(const Solver *solver, const Position *position)
{
    size_t number = solver->needs.is_done ? graph_find(&solver->graph, position) : GRAPH_ABSENT;
    return number == GRAPH_ABSENT ? 0 : solver->needs.of[number];
}

bool solver_explore_fully(Solver *solver, const Position *start, Error *error)
{
    if (solver->graph.phase == GRAPH_OUT_OF_MEMORY)
        solver_free(solver); /* so that it is tried again, and fails for that cause */
    bool ok = solver_explore(solver, start, error);
    while (ok && solver_is_busy(solver))
        ok = solver_work(solver, error);
    return ok &&
           (solver->graph.phase != GRAPH_TOO_LARGE ||
            error_system(error, _("the puzzle has more than the solver's limit of %d positions"),
                         GRAPH_MAX_POSITIONS));
}

static int distance_in_graph(const Solver *solver, const Position *position)
{
    if (box_is_lost(position) || box_is_won(position))
        return box_is_won(position) ? 0 : DISTANCE_NO_WIN;
    size_t number =
        solver->graph.phase == GRAPH_DONE ? graph_find(&solver->graph, position) : GRAPH_ABSENT;
    return number == GRAPH_ABSENT ? DISTANCE_UNKNOWN : graph_distance(&solver->graph, number);
}

bool solver_distance(Solver *solver, const Position *position, int *distance, Error *error)
{
    if (box_is_original(position))
        return table_solver_distance(&solver->search, position, distance, error);
    *distance = distance_in_graph(solver, position);
    return true;
}

bool solver_solve(Solver *solver, const Position *position, int *distance, Buffer *moves,
                  Error *error)
{
    if (box_is_original(position)) {
        Solution solution;
        if (!table_solver_solve(&solver->search, position, &solution, error))
            return false;
        *distance = solution.length;
        buffer_add(moves, span_of(solution.moves));
    } else {
        *distance = distance_in_graph(solver, position);
        int length = *distance == DISTANCE_NO_WIN ? 0 : *distance;
        size_t number = length > 0 ? graph_find(&solver->graph, position) : GRAPH_ABSENT;
        for (int i = 0; i < length; i++)
            buffer_add_byte(moves, move_sign(graph_best_move(&solver->graph, &number)));
    }
    return true;
}
