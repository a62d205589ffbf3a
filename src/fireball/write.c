#include "fireball/write.h"

#include <inttypes.h>
#include <stdlib.h>

void fireball_write_one(const Fireball *ball, Buffer *text)
{
    buffer_format(text, "%d %d %" PRId64 " %" PRId32 " %d\n", ball->at.row + 1, ball->at.column + 1,
                  ball->mass, ball->speed, ball->direction);
}

bool fireball_write_input(const Grid *grid, int64_t steps, Buffer *text, Error *error)
{
    if (grid->count > FIREBALL_MAX_COUNT)
        return error_input(
            error, _("it would not load again: there are %zu fireballs, and the limit is %d"),
            grid->count, FIREBALL_MAX_COUNT);
    buffer_format(text, "%d %zu %" PRId64 "\n", grid->size, grid->count, steps);
    for (const Fireball *ball = grid->balls; ball < grid->balls + grid->count; ball++) {
        if (ball->mass > FIREBALL_MAX_MASS)
            return error_input(error,
                               _("it would not load again: a fireball at %d,%d has mass %lld, and "
                                 "the limit is %d"),
                               ball->at.row + 1, ball->at.column + 1, (long long)ball->mass,
                               FIREBALL_MAX_MASS);
        fireball_write_one(ball, text);
    }
    return true;
}

static int compare(const void *left, const void *right)
{
    const Fireball *a = left;
    const Fireball *b = right;
    const int64_t differences[] = {a->at.row - b->at.row, a->at.column - b->at.column,
                                   a->mass - b->mass, a->speed - b->speed,
                                   a->direction - b->direction};
    for (size_t i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i] != 0)
            return differences[i] < 0 ? -1 : 1;
    }
    return 0;
}

void fireball_write_trace(Grid *grid, int64_t step, Buffer *text)
{
    if (grid->count > 1)
        qsort(grid->balls, grid->count, sizeof *grid->balls, compare);
    buffer_format(text, "step %" PRId64 " count %zu mass %" PRId64 "\n", step, grid->count,
                  grid_mass(grid));
    for (size_t i = 0; i < grid->count; i++)
        fireball_write_one(&grid->balls[i], text);
}
