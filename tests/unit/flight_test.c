/* A step in motion, and the log of the mass. */
#include <math.h>

#include "fireball/flight.h"
#include "support/check.h"
#include "support/fixtures.h"

/* Each ball goes into the grid at the square that it is nearest. */
static void collect(void *context, const Spark *spark)
{
    Grid *grid = context;
    Fireball ball = spark->ball;
    ball.at = (Square){(uint16_t)((lround(spark->at.row) + grid->size) % grid->size),
                       (uint16_t)((lround(spark->at.column) + grid->size) % grid->size)};
    if (spark->kind == SPARK_BALL)
        require(grid_add(grid, ball));
}

static void assert_seen(Flight flight, const Grid *expected)
{
    Grid seen = {.size = expected->size};
    flight_visit(flight, SIZE_MAX, collect, &seen);
    require(grid_sort(&seen));
    assert_int_equal(seen.count, expected->count);
    for (size_t i = 0; i < seen.count; i++)
        assert_true(crowd_has(grid_crowd(expected, seen.balls[i].at), &seen.balls[i]));
    grid_free(&seen);
}

TEST(motion_begins_lands_and_ends_where_the_rules_say)
{
    Random random = {5};
    for (int round = 0; round < 200; round++) {
        Grid before = random_problem(&random).grid;
        Grid landed = {0};
        Grid after = {0};
        Grid back = {0};
        require(grid_sort(&before) && grid_move(&before, &landed) && grid_merge(&landed, &after) &&
                grid_move_back(&landed, &back));
        assert_seen((Flight){&back, &landed, 0}, &before);
        assert_seen((Flight){&before, &landed, 1e-6}, &before);
        assert_seen((Flight){&before, &landed, 1 - 1e-6}, &landed);
        assert_seen((Flight){&before, &landed, 1}, &landed);
        assert_seen((Flight){&before, &landed, 2}, &after);
        grid_free(&before);
        grid_free(&landed);
        grid_free(&after);
        grid_free(&back);
    }
}

TEST(the_log_has_the_mass_of_the_steps_so_far_after_jumps_and_undo)
{
    Game *game = game_after("scenario kaleidoscope");
    const Moment *moment = &fireballs_of(game)->history.moment;
    int64_t masses[200];
    for (size_t step = 0; step < COUNT_OF(masses); step++) {
        masses[step] = grid_mass(&moment->grid);
        assert_true(type(game, "step"));
    }
    static const int JUMPS[] = {150, 5, 199, 64, 65, 0};
    for (size_t i = 0; i < COUNT_OF(JUMPS); i++) {
        assert_true(type(game, "goto 1000000000") &&
                    type(game, phrase_of("goto %d", JUMPS[i]).string));
        assert_int_equal(moment->log.count,
                         (JUMPS[i] + (1 << moment->log.shift) - 1) >> moment->log.shift);
        for (int sample = 0; sample < moment->log.count; sample++)
            assert_int_equal(moment->log.masses[sample], masses[sample << moment->log.shift]);
    }
    game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(motion_begins_lands_and_ends_where_the_rules_say),
        cmocka_unit_test(the_log_has_the_mass_of_the_steps_so_far_after_jumps_and_undo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
