#include "fireball/scenarios.h"

#include <stddef.h>

const Scenario SCENARIOS[] = {
    {"opening", "5 4 6\n1 1 24 1 3\n3 5 17 1 6\n5 2 9 2 1\n4 4 12 3 0\n",
     "Fireballs that land on one square merge, and split into four."},
    {NULL, NULL, NULL},
};

const Scenario *scenario_named(Span name)
{
    for (const Scenario *scenario = SCENARIOS; scenario->name; scenario++) {
        if (span_is(name, scenario->name))
            return scenario;
    }
    return NULL;
}

static bool meets_soon(const Grid *grid)
{
    enum { SOON = 2 };
    for (size_t i = 0; i < grid->count; i++) {
        for (size_t j = 0; j < i; j++) {
            Square a = fireball_landing(&grid->balls[i], grid->size, SOON);
            Square b = fireball_landing(&grid->balls[j], grid->size, SOON);
            if (a.row == b.row && a.column == b.column)
                return true;
        }
    }
    return false;
}

bool scenario_random(Random *random, Problem *problem)
{
    enum { SIZE = 5, STEPS = 10, ONE_SQUARE_IN = 4 };
    *problem = (Problem){.grid.size = SIZE, .steps = STEPS};
    while (!meets_soon(&problem->grid)) {
        problem->grid.count = 0;
        for (int square = 0; square < SIZE * SIZE; square++) {
            if (random_between(random, 1, ONE_SQUARE_IN) > 1)
                continue;
            Fireball ball = {.at = {(uint16_t)(square / SIZE), (uint16_t)(square % SIZE)}};
            ball.mass = random_between(random, 5, 60);
            ball.speed = random_between(random, 1, SIZE - 1);
            ball.direction = (uint8_t)random_between(random, 0, FIREBALL_DIRECTIONS - 1);
            if (!grid_add(&problem->grid, ball))
                return false;
        }
    }
    return true;
}
