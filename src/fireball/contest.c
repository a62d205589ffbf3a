#include "fireball/contest.h"

const char *contest_objection(const Problem *problem)
{
    const Grid *grid = &problem->grid;
    bool is_taken[CONTEST_MOST_SIZE][CONTEST_MOST_SIZE] = {{false}};
    if (grid->size < CONTEST_LEAST_SIZE || grid->size > CONTEST_MOST_SIZE)
        /* TRANSLATORS: it follows "The judge never gives". */
        return _("an N outside 4 to 50");
    if (problem->steps < 1 || problem->steps > CONTEST_MOST)
        /* TRANSLATORS: it follows "The judge never gives". */
        return problem->steps < 1 ? _("a K of 0") : _("a K over 1,000");
    for (size_t i = 0; i < grid->count; i++) {
        const Fireball *ball = &grid->balls[i];
        if (is_taken[ball->at.row][ball->at.column])
            /* TRANSLATORS: it follows "The judge never gives". */
            return _("two fireballs on one square");
        if (ball->mass < 1 || ball->mass > CONTEST_MOST)
            /* TRANSLATORS: it follows "The judge never gives". */
            return _("a mass outside 1 to 1,000");
        if (ball->speed < 1 || ball->speed > CONTEST_MOST)
            /* TRANSLATORS: it follows "The judge never gives". */
            return _("a speed outside 1 to 1,000");
        is_taken[ball->at.row][ball->at.column] = true;
    }
    return NULL;
}

bool contest_random(Random *random, Mix mix, Problem *problem)
{
    int squares = mix.size * mix.size;
    *problem = (Problem){.grid.size = mix.size, .steps = mix.steps};
    for (int square = 0; square < squares; square++) {
        if (random_between(random, 1, squares - square) > mix.count - (int)problem->grid.count)
            continue;
        Fireball ball = {.at = {(uint16_t)(square / mix.size), (uint16_t)(square % mix.size)}};
        ball.mass = random_between(random, 1, mix.most_mass);
        ball.speed = random_between(random, 1, mix.most_speed);
        ball.direction = (uint8_t)random_between(random, 0, FIREBALL_DIRECTIONS - 1);
        if (!grid_add(&problem->grid, ball))
            return false;
    }
    return true;
}
