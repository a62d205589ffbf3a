#include "fireball/contest.h"
#include "fireball/fast.h"
#include "fireball/replay.h"
#include "fireball/scenarios.h"
#include "fireball/write.h"
#include "support/check.h"
#include "support/fixtures.h"

static int64_t fast_mass_of(const Problem *problem, int64_t *steps_taken)
{
    FastStepper *run = fast_create(problem);
    require(run);
    while (!fast_is_done(run))
        require(fast_advance(run));
    int64_t mass = fast_mass(run);
    if (steps_taken)
        *steps_taken = fast_step(run);
    fast_destroy(run);
    return mass;
}

static int64_t mass_of(const char *input)
{
    Problem problem = problem_from(input);
    int64_t mass = stepped_mass(&problem);
    grid_free(&problem.grid);
    return mass;
}

TEST(the_mass_follows_the_rules)
{
    assert_int_equal(mass_of("4 2 1\n1 1 5 1 2\n1 3 7 1 6"), 8);
    assert_int_equal(mass_of("4 2 1\n1 1 2 1 2\n1 3 2 1 6"), 0);
    assert_int_equal(mass_of("4 2 1\n1 1 5 1 2\n1 2 7 1 6"), 12); /* their paths only cross */
    assert_int_equal(mass_of("4 2 1\n1 1 5 1 2\n1 1 7 1 4"), 12); /* they move before they merge */
    assert_int_equal(mass_of("4 2 0\n1 1 5 1 2\n1 3 7 1 6"), 12);
}

TEST(the_grid_wraps_both_ways)
{
    Fireball ball = {.speed = 999999, .direction = 7};
    Square landing = fireball_landing(&ball, 5, 1);
    assert_true(landing.row == 1 && landing.column == 1);
    landing = fireball_landing(&ball, 5, -1);
    assert_true(landing.row == 4 && landing.column == 4);
}

TEST(a_merge_averages_speeds_and_compares_each_parity)
{
    const Fireball balls[] = {{5, 2, {0, 0}, 1}, {7, 1, {0, 0}, 3}, {9, 8, {0, 0}, 2}};
    Merge merge = fireball_merge((Crowd){balls, 2});
    assert_true(merge.mass == 2 && merge.speed == 1 && !merge.diagonal);
    merge = fireball_merge((Crowd){balls, 3});
    assert_true(merge.mass == 4 && merge.speed == 3 && merge.diagonal);
}

TEST(sums_have_64_bits)
{
    Problem problem = {.grid.size = 1, .steps = 1};
    for (int i = 0; i < FIREBALL_MAX_COUNT; i++)
        require(grid_add(&problem.grid, (Fireball){1000000, 1000000, {0, 0}, 1}));
    assert_int_equal(stepped_mass(&problem), INT64_C(200000000000));
    assert_int_equal(fast_mass_of(&problem, NULL), INT64_C(200000000000));
    grid_free(&problem.grid);
}

TEST(replaying_from_checkpoints_equals_stepping)
{
    Random random = {5};
    for (int round = 0; round < 100; round++) {
        Problem problem = random_problem(&random);
        Script script = {.input = &problem.grid};
        Checkpoints checkpoints = {0};
        Moment moment = {0};
        for (int trip = 0; trip < 6; trip++) {
            problem.steps = random_between(&random, 0, 300);
            require(replay_rewind(&script, &checkpoints, problem.steps, &moment));
            while (moment.step < problem.steps) {
                require(replay_advance(&script, problem.steps, &moment));
                checkpoints_offer(&checkpoints, &moment);
            }
            assert_int_equal(moment.step, problem.steps);
            assert_int_equal(grid_mass(&moment.grid), stepped_mass(&problem));
        }
        checkpoints_clear(&checkpoints);
        moment_free(&moment);
        grid_free(&problem.grid);
    }
}

TEST(input_is_read_as_people_save_it)
{
    static const char *const FORMS[] = {
        "4,2,1,,\r\n1,1,5,1,2\r\n1,3,7,1,6\r\n,,,,\r\n",
        "Round 2 of 3\nN M K\n4 2 1 # go\n\nr c m s d\n1\t1\t5\t1\t2\n1 3 7 1 6",
        "\"4\";\"2\";\"1\"\r1;1;5.0;1;2\r01;3;+7;1;6",
        "4 2 1 1 1 5 1 2 1 3 7 1 6",
        "4 2 1\nRow, Col, Mass, Speed, Dir\n1,1, 5.000000000000000000e+00, 1, 2\n\"1,3,7,1,6\"",
        "4 2 1\n1E+00 1 0.5e1 1.000000E+00 2\n1 3 7 1 6 #TODO",
    };
    for (size_t i = 0; i < COUNT_OF(FORMS); i++)
        assert_int_equal(mass_of(FORMS[i]), 8);
}

TEST(malformed_input_names_the_line_and_the_offender)
{
    static const char *const CASES[][2] = {
        {"", "line 1: the input ends before"},
        {"4 2\n", "line 1: the input begins with 3 numbers, N M K, not 2"},
        {"501 0 1", "line 1: N, the grid's size, is '501'"},
        {"4 2 1\n1 1 5 1 2\n", "ends after 1 fireball, but M promises 2"},
        {"4 1 1\n1 1 5 1 2\n1 1 5 1 2\n", "line 3: one fireball more"},
        {"4 2 1\n1 1 5 1\n2 1 3 7 1 6\n", "line 2: a fireball is 5 numbers"},
        {"4 1 1\n\n0 1 5 1 2", "line 3: the row is '0'"},
        {"4 1 1\n1 1 5 l 2", "line 2: the speed is 'l'"},
        {"4 1 1\n1 1 5 1 8", "the direction is '8'"},
        {"4 1 1\n1 1 1.000 1 2", "the mass is '1.000'"},
        {"4 1 1\n1 1 1.55E+01 1 2", "the mass is '1.55E+01'"},
        {"4 1 1\n1 1 1e999999999999999999999 1 2", "the mass is '1e9"},
        {"4 1 1\n#N/A,1,5,1,2", "line 2: the row is '#N/A'"},
        {"4 1 1\n1,1,#DIV/0!,1,2", "the mass is '#DIV/0!'"},
        {"4 1 1\nrow,col,speed,mass,dir\n1,1,1,50,2",
         "line 2: the columns are named in the order rcsmd"},
        {"4,1,1\n1,1,\"5,100\",,3", "'5,100' could be one number or several"},
        {"4 1 1\n1\t1\t5,5\t2", "'5,5' could be"},
        {"4 1 1\n1 1 1'500 2", "'1'500' could be"},
        {"N=4 M=1 K=1\n1 1 5 1 2", "line 1: N, the grid's size, is 'N=4'"},
        {"4 1 1\n1 1 1,200 2", "'1,200' could be one number or several"},
        {"4 1 1\n1 1 99999999999999999999999 1 2", "the mass is '99999999999999999999999'"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Problem problem;
        Error error;
        assert_false(fireball_parse(span_of(CASES[i][0]), &problem, &error));
        assert_contains(error.text, CASES[i][1]);
    }
}

TEST(something_soon_collides_in_a_random_grid)
{
    Random random = {6};
    for (int round = 0; round < 200; round++) {
        Problem problem;
        int size = random_between(&random, CONTEST_LEAST_SIZE, CONTEST_MOST_SIZE);
        int count = random_between(&random, 2, size * size);
        require(scenario_random(&random, size, count, &problem));
        assert_true(!contest_objection(&problem) && problem.grid.count == (size_t)count);
        problem.steps = 2;
        assert_true(stepped_mass(&problem) < grid_mass(&problem.grid));
        grid_free(&problem.grid);
    }
}

TEST(the_fast_path_equals_the_plain_stepper)
{
    Random random = {10};
    for (int round = 0; round < 3000; round++) {
        Problem problem = random_problem(&random);
        assert_int_equal(fast_mass_of(&problem, NULL), stepped_mass(&problem));
        grid_free(&problem.grid);
    }
}

TEST(the_fast_path_wraps_at_every_size)
{
    for (int size = 2; size <= FIREBALL_MAX_SIZE; size++) {
        Problem problem =
            problem_from(phrase_of("%d 2 3\n1 1 10 1 7\n1 1 15 %d 3\n", size, size - 1).string);
        assert_int_equal(fast_mass_of(&problem, NULL), stepped_mass(&problem));
        assert_true(stepped_mass(&problem) <= 20);
        grid_free(&problem.grid);
    }
}

TEST(a_billion_steps_end_when_the_grid_goes_quiet)
{
    Random random = {11};
    for (int round = 0; round < 200; round++) {
        Problem problem = random_problem(&random);
        int64_t steps;
        problem.steps = FIREBALL_MAX_STEPS;
        int64_t mass = fast_mass_of(&problem, &steps);
        assert_true(steps < 10000);
        problem.steps = steps + 100;
        assert_int_equal(mass, stepped_mass(&problem));
        grid_free(&problem.grid);
    }
}

TEST(a_written_grid_reads_back_the_same_or_is_refused)
{
    Random random = {12};
    Buffer text = {0};
    Error error;
    for (int round = 0; round < 300; round++) {
        Problem problem = random_problem(&random);
        buffer_clear(&text);
        require(fireball_write_input(&problem.grid, problem.steps, &text, &error));
        Problem again = problem_from(buffer_string(&text));
        assert_int_equal(stepped_mass(&again), stepped_mass(&problem));
        assert_int_equal(again.grid.count, problem.grid.count);
        grid_free(&problem.grid);
        grid_free(&again.grid);
    }
    Fireball heavy = {.mass = FIREBALL_MAX_MASS + 1, .speed = 1};
    assert_false(fireball_write_input(&(Grid){4, &heavy, 1, 1}, 1, &text, &error));
    assert_contains(error.text, "at 1,1 has mass 1000001");
    buffer_free(&text);
}

TEST(a_steps_edits_together_do_what_they_would_one_by_one)
{
    Random random = {4};
    for (int round = 0; round < 200; round++) {
        Problem problem = random_problem(&random);
        Edit edits[12];
        Grid expected = {0};
        require(grid_copy(&expected, &problem.grid));
        for (size_t i = 0; i < COUNT_OF(edits); i++) {
            Square at = {0,
                         (uint16_t)random_between(&random, 0, min_int(problem.grid.size - 1, 2))};
            edits[i] = (Edit){random_between(&random, 0, 3) / 3,
                              random_between(&random, 0, 2) > 0,
                              {(int64_t)i + 1, 1, at, 0}};
            for (size_t j = expected.count; edits[i].step == 0 && !edits[i].adds && j-- > 0;) {
                if (square_equal(expected.balls[j].at, at))
                    memmove(expected.balls + j, expected.balls + j + 1,
                            (--expected.count - j) * sizeof(Fireball));
            }
            require(edits[i].step > 0 || !edits[i].adds || grid_add(&expected, edits[i].ball));
        }
        Moment moment = {0};
        require(grid_sort(&expected) &&
                replay_rewind(&(Script){&problem.grid, edits, COUNT_OF(edits)}, &(Checkpoints){0},
                              0, &moment));
        assert_int_equal(moment.grid.count, expected.count);
        for (size_t i = 0; i < expected.count; i++)
            assert_int_equal(moment.grid.balls[i].mass, expected.balls[i].mass);
        moment_free(&moment);
        grid_free(&expected);
        grid_free(&problem.grid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mass_follows_the_rules),
        cmocka_unit_test(the_grid_wraps_both_ways),
        cmocka_unit_test(a_merge_averages_speeds_and_compares_each_parity),
        cmocka_unit_test(sums_have_64_bits),
        cmocka_unit_test(replaying_from_checkpoints_equals_stepping),
        cmocka_unit_test(input_is_read_as_people_save_it),
        cmocka_unit_test(malformed_input_names_the_line_and_the_offender),
        cmocka_unit_test(something_soon_collides_in_a_random_grid),
        cmocka_unit_test(the_fast_path_equals_the_plain_stepper),
        cmocka_unit_test(the_fast_path_wraps_at_every_size),
        cmocka_unit_test(a_billion_steps_end_when_the_grid_goes_quiet),
        cmocka_unit_test(a_written_grid_reads_back_the_same_or_is_refused),
        cmocka_unit_test(a_steps_edits_together_do_what_they_would_one_by_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
