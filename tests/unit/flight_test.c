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

TEST(a_speed_of_n_flies_a_whole_lap_and_a_greater_one_only_what_is_over)
{
    static const int SHOWN[][2] = {{4, 4}, {5, 5}, {6, 1}, {10, 0}};
    for (size_t i = 0; i < COUNT_OF(SHOWN); i++) {
        Fireball ball = {.speed = SHOWN[i][0], .direction = 2};
        assert_int_equal(lround(flight_spot(&ball, 5, 1).column), SHOWN[i][1]);
    }
}

static void note_kind(void *kinds, const Spark *spark)
{
    *(unsigned *)kinds |= 1U << spark->kind;
}

TEST(a_meeting_bursts_if_it_leaves_pieces_and_otherwise_fizzles)
{
    for (int mass = 2; mass <= 3; mass++) {
        Grid before = problem_from(phrase_of("4 2 1\n1 1 2 1 2\n1 3 %d 1 6\n", mass).string).grid;
        Grid landed = {0};
        unsigned kinds = 0;
        require(grid_move(&before, &landed));
        flight_visit((Flight){&before, &landed, 1.5}, SIZE_MAX, note_kind, &kinds);
        assert_int_equal(kinds,
                         mass == 2 ? 1U << SPARK_FIZZLE : 1U << SPARK_BURST | 1U << SPARK_BALL);
        grid_free(&before);
        grid_free(&landed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(motion_begins_lands_and_ends_where_the_rules_say),
        cmocka_unit_test(the_log_has_the_mass_of_the_steps_so_far_after_jumps_and_undo),
        cmocka_unit_test(a_speed_of_n_flies_a_whole_lap_and_a_greater_one_only_what_is_over),
        cmocka_unit_test(a_meeting_bursts_if_it_leaves_pieces_and_otherwise_fizzles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
