#include "solve/solver.h"

#include "box/signs.h"

/* In positions. A study of the usual size is over well within a frame, and so is a slice of any. */
enum { USUAL_SIZE = 50 * 1000, SLICE = 4000 };

void solver_free(Solver *solver)
{
    table_search_free(&solver->search);
    survey_free(&solver->survey);
    solver->start = (Position){0};
}

bool solver_is_busy(const Solver *solver)
{
    return solver->start.box.cells && !survey_is_over(&solver->survey);
}

bool solver_work(Solver *solver, Error *error)
{
    return survey_work(&solver->survey, SLICE, error);
}

bool solver_study(Solver *solver, const Position *start, Error *error)
{
    if (box_equal(start, &solver->start))
        return true;
    survey_begin(&solver->survey, start->box, SURVEY_MAX_POSITIONS);
    solver->start = box_is_original(start) ? (Position){0} : *start;
    bool ok = !solver_is_busy(solver) || survey_add_start(&solver->survey, start, error);
    while (ok && solver_is_busy(solver) && solver->survey.count <= USUAL_SIZE)
        ok = solver_work(solver, error);
    return ok;
}

bool solver_study_fully(Solver *solver, const Position *start, Error *error)
{
    if (solver->survey.stage == SURVEY_OUT_OF_MEMORY)
        solver_free(solver); /* so that it is tried again, and fails for that cause */
    bool ok = solver_study(solver, start, error);
    while (ok && solver_is_busy(solver))
        ok = solver_work(solver, error);
    return ok && (solver->survey.stage != SURVEY_TOO_LARGE ||
                  error_system(error, "the puzzle has more than the solver's limit of %d positions",
                               SURVEY_MAX_POSITIONS));
}

static int studied_distance(const Solver *solver, const Position *position)
{
    if (box_is_lost(position) || box_is_won(position))
        return box_is_won(position) ? 0 : DISTANCE_NO_WIN;
    size_t number = solver->survey.stage == SURVEY_DONE ? survey_find(&solver->survey, position)
                                                        : SURVEY_ABSENT;
    return number == SURVEY_ABSENT ? DISTANCE_UNKNOWN : survey_distance(&solver->survey, number);
}

bool solver_distance(Solver *solver, const Position *position, int *distance, Error *error)
{
    if (box_is_original(position))
        return table_search_distance(&solver->search, position, distance, error);
    *distance = studied_distance(solver, position);
    return true;
}

/* Each position short of a win has a move that leaves one less. */
static void walk_down(const Solver *solver, Position position, int distance, Buffer *moves)
{
    for (; distance > 0; distance--) {
        Move move = 0;
        Position next = position;
        while (box_move(&next, move) != OUTCOME_DONE ||
               studied_distance(solver, &next) != distance - 1) {
            next = position;
            move++;
        }
        buffer_add_byte(moves, move_sign(move));
        position = next;
    }
}

bool solver_solve(Solver *solver, const Position *position, int *distance, Buffer *moves,
                  Error *error)
{
    if (box_is_original(position)) {
        Solution solution;
        if (!table_search_solve(&solver->search, position, &solution, error))
            return false;
        *distance = solution.length;
        buffer_add(moves, span_of(solution.moves));
    } else {
        *distance = studied_distance(solver, position);
        walk_down(solver, *position, *distance == DISTANCE_NO_WIN ? 0 : *distance, moves);
    }
    return !moves->failed || error_memory(error);
}
