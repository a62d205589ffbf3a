#include "box/signs.h"
#include "generate/original_box.h"
#include "levels/levels.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "support/plain_search.h"

/* The length of the solver's answer, once its moves have been seen to win. */
static int solved_length(Position position)
{
    Solver solver = {0};
    Buffer moves = {0};
    Error error;
    int length;
    int distance;
    require(solver_explore_fully(&solver, &position, &error));
    require(solver_solve(&solver, &position, &length, &moves, &error));
    require(solver_distance(&solver, &position, &distance, &error));
    solver_free(&solver);
    assert_int_equal(distance, length);
    if (distance != DISTANCE_NO_WIN) {
        assert_int_equal(moves.length, distance);
        assert_true(box_play(&position, buffer_span(&moves), &error) && box_is_won(&position));
    }
    buffer_free(&moves);
    return distance;
}

TEST(the_solver_agrees_with_plain_search)
{
    Random random = {8};
    for (int round = 0; round < 150;) {
        Position position = random_position(&random);
        if (cells_count(position.pieces[PIECE_SHMOBLE]) > (round < 5 ? ORIGINAL_MAX_SHMOBLES : 8))
            continue;
        assert_int_equal(solved_length(position), plain_search(&position, MOVE_COUNT));
        round++;
    }
}

/* Only the true distances satisfy this everywhere, and it is quick even in a crowded box. */
TEST(every_distance_is_one_more_than_the_best_move_leaves)
{
    Random random = {9};
    for (int round = 0; round < 1500; round++) {
        Position position = random_position(&random);
        int best = position.pieces[PIECE_SHMOBLE] ? DISTANCE_NO_WIN : 0;
        for (Move move = 0; move < MOVE_COUNT; move++) {
            Position next = position;
            if (box_move(&next, move) == OUTCOME_DONE)
                best = min_int(best, 1 + solved_length(next));
        }
        assert_int_equal(solved_length(position), best);
    }
}

TEST(the_extremes_of_the_census_are_solved)
{
    Position longest = {ORIGINAL_BOX, .turn = 3};
    for (int cell = 1; cell <= ORIGINAL_CELL_COUNT; cell++)
        box_put(&longest, cell_numbered(ORIGINAL_CELLS, cell),
                "@oooo.oooxx.ooo..oooooooooooo"[cell - 1]);
    assert_int_equal(solved_length(longest), ORIGINAL_LONGEST_WIN);
    assert_int_equal(solved_length(position_from("xxooooooooooooooooooooooooo@o")),
                     DISTANCE_NO_WIN);
    assert_int_equal(solved_length(position_from(EXAMPLE " " EXAMPLE_WIN)), 0);
}

enum { IN_THE_ORIGINAL = 40 };

static int par_of(int level)
{
    return solved_length(level_numbered(level)->start);
}

TEST(plain_search_proves_each_levels_par)
{
    for (int level = 1; level <= IN_THE_ORIGINAL; level++) {
        Position start = level_numbered(level)->start;
        assert_int_equal(plain_search(&start, MOVE_COUNT), par_of(level));
    }
}

TEST(the_levels_start_gently_and_then_need_the_stot)
{
    enum { TEACHING = 8 };
    int hopeless_without_stot = 0;
    for (int level = 1; level <= IN_THE_ORIGINAL; level++) {
        const Level *facts = level_numbered(level);
        Position start = level_numbered(level)->start;
        int by_turns = plain_search(&start, MOVE_DOWN);
        assert_true(level == 1 ? par_of(level) == 2 : par_of(level) >= par_of(level - 1));
        assert_true(level > 25 || par_of(level) <= 10);
        assert_true(level > 15 || cells_count(start.pieces[PIECE_SHMOBLE]) <= 5);
        assert_true(level <= TEACHING ? facts->lesson != NULL : by_turns > par_of(level));
        hopeless_without_stot += level > TEACHING && by_turns == DISTANCE_NO_WIN;
    }
    assert_true(hopeless_without_stot >= IN_THE_ORIGINAL / 2);
    assert_string_equal(box_state(&level_numbered(TEACHING)->start).string, EXAMPLE);
    assert_int_equal(par_of(IN_THE_ORIGINAL), 36);
}

static Position generated(int par, uint64_t seed)
{
    Solver solver = {0};
    Position start;
    Error error;
    require(original_box_start(&solver, par, seed, &start, &error));
    solver_free(&solver);
    return start;
}

TEST(a_generated_start_has_its_par_and_needs_the_stot)
{
    for (int par = ORIGINAL_BOX_LOWEST_PAR; par <= ORIGINAL_BOX_HIGHEST_PAR; par++) {
        for (uint64_t seed = 0; seed < 5; seed++) {
            Position start = generated(par, seed);
            assert_int_equal(solved_length(position_from(box_state(&start).string)), par);
            assert_true(par < ORIGINAL_BOX_STOT_PAR || plain_search(&start, MOVE_DOWN) > par);
            assert_true(par > 7 || cells_count(start.pieces[PIECE_SHMOBLE]) <= 5);
        }
    }
}

/* These are promised to users. If this test fails, the generator is wrong, and not the test. */
TEST(a_seed_gives_the_same_start_for_ever)
{
    static const char *const WITH_PAR_AS_SEED[] = {
        "..@........x.....o.......x...", "x..........x.@............o..",
        "..............x..o..@...ox...", "x.....@..........o.o....x.o..",
        "x..........o.........x....@.o", "o.@........o.......o...oxx..o",
        "o....@.....x.....o.......ox.o", ".o....x.....o....x@....oooo..",
        "...o...oo....o@..o.o.o..xxo..", "o..........o.....o.xo..oxo..@",
        "x..........o..ox.o..@o.oooo.o", "x........o.oo..o.ooo.o.ox@o.o",
        "o.......oo.oo.oo.ooxo@.xooo.o", "o@.o..x.x..oo.oo.ooooo.oooo.o",
        "o.o..o.oo.xo.ooooo.oox@oooo.o", "ooo.o.oo.o.@oxox.ooooo.oooo.o",
        "oo.oo.o.oo.oo.ox.xo.oo.oooo.@", "ooooo.oooo.ooooo.oooxx.@ooo.o",
        "oo.oooo.oooxoxoooooooo@oooo.o", "o.oooooooooooxoooooooo@xooo.o",
        "ooooo.ooooooooxooooxoo@oooo.o", "oo.ooxo.oooooooooooxooooooo@o",
        "ooxooooooooooooo@oooox.oooo.o", "ooo.oooooooooooxooooox@oooo.o",
        "o.oox.ooooooooooxoooooooooo@o", "o.oooxooooxoooooooooooooooo@o",
        "@oooo.ooox.ooooo.ooooo.oooo.x", "ooxoo.oooo.ooo@x.ooooo.oooo.o",
        "ooo.oooooooooooxxoooooooooo@o",
    };
    for (int par = ORIGINAL_BOX_LOWEST_PAR; par <= ORIGINAL_BOX_HIGHEST_PAR; par++) {
        Position start = generated(par, (uint64_t)par);
        assert_string_equal(box_state(&start).string,
                            WITH_PAR_AS_SEED[par - ORIGINAL_BOX_LOWEST_PAR]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver_agrees_with_plain_search),
        cmocka_unit_test(every_distance_is_one_more_than_the_best_move_leaves),
        cmocka_unit_test(the_extremes_of_the_census_are_solved),
        cmocka_unit_test(plain_search_proves_each_levels_par),
        cmocka_unit_test(the_levels_start_gently_and_then_need_the_stot),
        cmocka_unit_test(a_generated_start_has_its_par_and_needs_the_stot),
        cmocka_unit_test(a_seed_gives_the_same_start_for_ever),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
