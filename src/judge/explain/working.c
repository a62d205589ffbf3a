#include "judge/explain/working.h"

#include <inttypes.h>

#include "util/phrase.h"

enum { MOST_FIREBALLS = 8, MOST_STEPS = 6, MOST_LISTED = 16 };

static void write_flights(const Grid *grid, Buffer *lines)
{
    for (size_t i = 0; i < grid->count && i < MOST_LISTED; i++) {
        const Fireball *ball = &grid->balls[i];
        Square to = fireball_landing(ball, grid->size, 1);
        buffer_format(lines, _("  mass %lld, speed %d, direction %d: from %d,%d to %d,%d\n"),
                      (long long)ball->mass, ball->speed, ball->direction, ball->at.row + 1,
                      ball->at.column + 1, to.row + 1, to.column + 1);
    }
    if (grid->count > MOST_LISTED)
        buffer_format(lines, _("  and %zu more\n"), grid->count - MOST_LISTED);
}

static void write_meeting(Crowd crowd, Buffer *lines)
{
    Merge merge = fireball_merge(crowd);
    Phrase masses = {{0}};
    Phrase speeds = {{0}};
    Phrase directions = {{0}};
    for (size_t i = 0; i < crowd.count; i++) {
        phrase_add(&masses, "%s%" PRId64, i ? " + " : "", crowd.balls[i].mass);
        phrase_add(&speeds, "%s%d", i ? " + " : "", crowd.balls[i].speed);
        phrase_add(&directions, "%s%d", i ? " " : "", crowd.balls[i].direction);
    }
    buffer_format(lines, _("  %zu meet at %d,%d\n"), crowd.count, crowd.balls->at.row + 1,
                  crowd.balls->at.column + 1);
    if (merge.mass == 0) {
        buffer_format(lines, _("    mass (%s) / 5 = 0, so they vanish\n"), masses.string);
        return;
    }
    buffer_format(lines, _("    four pieces of mass (%s) / 5 = %lld, and speed (%s) / %zu = %d\n"),
                  masses.string, (long long)merge.mass, speeds.string, crowd.count, merge.speed);
    buffer_format(lines,
                  merge.diagonal
                      ? _("    directions %s are odd and even, so the pieces go 1 3 5 7\n")
                  : merge.odd ? _("    directions %s are all odd, so the pieces go 0 2 4 6\n")
                              : _("    directions %s are all even, so the pieces go 0 2 4 6\n"),
                  directions.string);
}

void working_write(const Problem *problem, Buffer *lines)
{
    Grid grid = {0};
    Grid landed = {0};
    bool ok = problem->grid.count <= MOST_FIREBALLS && problem->steps <= MOST_STEPS &&
              grid_copy(&grid, &problem->grid);
    for (int step = 1; ok && step <= problem->steps; step++) {
        buffer_format(lines, _("Step %d\n"), step);
        write_flights(&grid, lines);
        ok = grid_move(&grid, &landed) && grid_merge(&landed, &grid);
        size_t index = 0;
        for (Crowd crowd; ok && (crowd = grid_next_meeting(&landed, &index)).count > 0;)
            write_meeting(crowd, lines);
        buffer_format(lines, _("  the total mass is %lld\n"), (long long)grid_mass(&grid));
    }
    grid_free(&grid);
    grid_free(&landed);
}
