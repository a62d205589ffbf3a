/* The puzzles in boxes of their own: the chapters, and those that are made to order. */
#include "box/signs.h"
#include "generate/appeal.h"
#include "generate/new_box.h"
#include "generate/rating.h"
#include "levels/levels.h"
#include "solve/luck.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "support/plain_search.h"

enum {
    FIRST = 41,
    FIRST_LONG = 81,
    FIRST_BRED = 97,
    LEVEL_COUNT = 139,
    NEW_LEVELS = LEVEL_COUNT - FIRST + 1
};
enum { PER_CENT = 100, LONGEST_LINE = 78 };

/* In hundredths of a per cent, rounded. */
static int luck_of(const Position *start)
{
    Graph graph = {0};
    Error error;
    graph_begin(&graph, start->box, GRAPH_MAX_POSITIONS);
    require(graph_add_start(&graph, start, &error) && graph_work(&graph, SIZE_MAX, &error));
    uint32_t *luck = luck_of_all(&graph);
    require(luck);
    int rounded = luck_hundredths(luck[0]);
    free(luck);
    graph_free(&graph);
    return rounded;
}

static int par_of(const Position *start)
{
    size_t positions;
    return plain_survey(start, &positions);
}

TEST(our_files_are_read_whole_and_no_start_comes_twice)
{
    const Collection *ours = levels_numbered();
    assert_int_equal(ours->count, LEVEL_COUNT);
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        const Level *level = level_numbered(number);
        require(level);
        assert_ptr_equal(collection_with_start(ours, &level->start), level);
    }
}

TEST(only_a_lesson_falls_to_luck)
{
    int unlucky = 0;
    for (int level = FIRST; level <= LEVEL_COUNT; level++) {
        const Level *facts = level_numbered(level);
        bool teaches =
            facts == facts->chapter->levels || facts->chapter == levels_numbered()->chapters;
        assert_true((teaches && facts->lesson) || luck_of(&facts->start) <= 12 * PER_CENT);
        unlucky += luck_of(&facts->start) <= 4 * PER_CENT;
    }
    assert_true(unlucky > NEW_LEVELS / 2);
}

TEST(the_new_levels_differ_and_their_words_fit_a_line)
{
    int boxes = 0;
    for (int level = FIRST; level <= LEVEL_COUNT; level++) {
        const Level *facts = level_numbered(level);
        bool is_new_box = true;
        for (int other = 1; other < level; other++) {
            assert_string_not_equal(facts->name, level_numbered(other)->name);
            assert_true(other < FIRST || strcmp(facts->idea, level_numbered(other)->idea) != 0);
            is_new_box &=
                level_numbered(level)->start.box.cells != level_numbered(other)->start.box.cells;
        }
        boxes += is_new_box;
        assert_in_range(strlen(facts->idea), 1, LONGEST_LINE);
        assert_true(!facts->lesson || strchr(facts->lesson, '{') ||
                    strlen(facts->lesson) <= LONGEST_LINE);
    }
    assert_true(boxes >= 20);
}

TEST(stars_go_by_par_and_half_as_much_again)
{
    static const int CASES[][3] = {{10, 10, 3}, {11, 10, 2}, {15, 10, 2}, {16, 10, 1},
                                   {7, 5, 2},   {8, 5, 1},   {3, 2, 2},   {999, 2, 1}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(level_stars((size_t)CASES[i][0], CASES[i][1]), CASES[i][2]);
}

static bool has_room(Cells cells, int height, int width)
{
    Cells corners = cells;
    for (int i = 1; i < width; i++)
        corners &= cells_shift(corners, LEFT);
    for (int i = 1; i < height; i++)
        corners &= cells_shift(corners, UP);
    return corners != 0;
}

TEST(an_invented_puzzle_has_its_par_and_keeps_the_rules_of_a_good_one)
{
    for (int par = NEW_BOX_LOWEST_PAR; par <= NEW_BOX_HIGHEST_PAR; par++) {
        for (uint64_t seed = 100; seed < 103; seed++) {
            Position made;
            Error error;
            require(spec_start((PuzzleSpec){par, seed, SPEC_NEW_BOX}, NULL, &made, &error));
            Position start = position_from(box_state(&made).string);
            Cells cells = start.box.cells;
            assert_int_equal(par_of(&start), par);
            assert_true(par < NEW_BOX_THINKING_PAR || luck_of(&start) <= 12 * PER_CENT);
            assert_in_range(cells_count(cells), 12, 14);
            assert_in_range(cells_count(box_fallers(&start)), 2, 3);
            assert_true(start.pieces[PIECE_SHMOBLE] && start.pieces[PIECE_SMOLE] &&
                        start.pieces[PIECE_STOT]);
            assert_false(has_room(cells, 3, 3) || has_room(cells, 2, 4) || has_room(cells, 4, 2));
        }
    }
}

/* These are promised to users. If this test fails, the search is wrong, and not the test. */
TEST(a_seed_gives_the_same_box_for_ever)
{
    static const char *const WITH_PAR_AS_SEED[] = {
        "..###/.#.../ox.##/o@.##/#*###",
        "*#####/.#...*/x...@#/#o.###/##...#",
        "####*#/#....#/#.#.../o@.ox#/##*###",
        "#.#x#/*..x./*..#./#@.#o/..###",
        "#.#../#@.o#/#x.##/*x.../###*#",
        "*####/...../##x.x/###.@/####./###o.",
        "####*/...#./#.@../###o./####x/##..o",
        "*#####/.#@###/.#.###/.#.#.#/xox...",
        "#*#./#.../.o../.o#@/#x#.",
        "*..xo./#..###/#.o.@#/###...",
        "####./##.../#...o/#..#@/*x#o.",
    };
    for (int par = NEW_BOX_LOWEST_PAR; par <= NEW_BOX_HIGHEST_PAR; par++) {
        Position start;
        Error error;
        require(spec_start((PuzzleSpec){par, (uint64_t)par, SPEC_NEW_BOX}, NULL, &start, &error));
        assert_string_equal(box_state(&start).string, WITH_PAR_AS_SEED[par - NEW_BOX_LOWEST_PAR]);
    }
}

static bool length_matters(const Position *start)
{
    Game *game = game_from(box_state(start).string);
    bool matters;
    play_well(game, SIZE_MAX);
    require(appeal_length_matters(start, moves_of(game).string, &matters, &(Error){0}));
    game_destroy(game);
    return matters;
}

TEST(the_long_levels_need_their_length_and_seldom_fall_to_luck)
{
    int unlucky = 0;
    for (int number = FIRST_LONG; number < FIRST_BRED; number++) {
        assert_true(box_extras(&level_numbered(number)->start));
        assert_true(length_matters(&level_numbered(number)->start));
        unlucky += luck_of(&level_numbered(number)->start) <= 3 * PER_CENT;
    }
    assert_true(unlucky > (FIRST_BRED - FIRST_LONG) / 2);
    Position spare = position_from("==##/o.@./##*#");
    assert_false(length_matters(&spare));
}

TEST(the_path_is_five_lessons_six_chapters_of_six_and_a_finale)
{
    const Chapter *chapters = levels_numbered()->chapters;
    assert_int_equal(chapters->levels[0].number, 1);
    assert_int_equal(chapters->levels[4].number, 8);
    for (int i = 1; i <= 6; i++) {
        assert_int_equal(chapters[i].count, 6);
        assert_in_range(par_of(&chapters[i].levels->start), 6, 8);
    }
    assert_true(level_ends_path(&chapters[7].levels[3]));
    assert_false(level_is_on_path(chapters[8].levels));
}

TEST(most_of_the_bred_levels_have_five_needs_and_little_luck_and_none_has_an_idle_piece)
{
    int needy = 0;
    int unlucky = 0;
    for (int number = FIRST_BRED; number <= LEVEL_COUNT; number++) {
        Rater rater = rater_begin(&level_numbered(number)->start, GRAPH_MAX_POSITIONS, true);
        while (!rater.is_done)
            require(rater_work(&rater, &(Error){0}));
        rater_free(&rater);
        assert_true(level_is_on_path(level_numbered(number)));
        assert_true(rater.rating.idle == 0 ||
                    level_numbered(number)->chapter == levels_numbered()->chapters);
        needy += contacts_count(rater.rating.needs) >= 5;
        unlucky += luck_hundredths(rater.rating.luck) <= 150;
    }
    assert_true(2 * min_int(needy, unlucky) > LEVEL_COUNT - FIRST_BRED + 1);
}

/* These too are promised to users. */
TEST(a_seed_gives_the_same_long_piece_for_ever)
{
    static const char *const PUZZLES[] = {
        "##*##/##.../.o.8#/#@.8./##.#./##x##",
        "#*###/x==../##.o./##@#./##.#.",
        "####*/##.../##x#./##8../.@8.x",
        "#.o../*x#../##.==/####@/###..",
    };
    static const int PARS[] = {5, 8, 11, 12};
    for (size_t i = 0; i < COUNT_OF(PARS); i++) {
        Position start;
        require(spec_start((PuzzleSpec){PARS[i], (uint64_t)PARS[i], SPEC_LONG_PIECE}, NULL, &start,
                           &(Error){0}));
        assert_string_equal(box_state(&start).string, PUZZLES[i]);
        assert_int_equal(par_of(&start), PARS[i]);
        assert_true(length_matters(&start));
        assert_true(PARS[i] < LONG_PIECE_THINKING_PAR || luck_of(&start) <= 3 * PER_CENT);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_files_are_read_whole_and_no_start_comes_twice),
        cmocka_unit_test(only_a_lesson_falls_to_luck),
        cmocka_unit_test(the_new_levels_differ_and_their_words_fit_a_line),
        cmocka_unit_test(stars_go_by_par_and_half_as_much_again),
        cmocka_unit_test(an_invented_puzzle_has_its_par_and_keeps_the_rules_of_a_good_one),
        cmocka_unit_test(a_seed_gives_the_same_box_for_ever),
        cmocka_unit_test(the_long_levels_need_their_length_and_seldom_fall_to_luck),
        cmocka_unit_test(the_path_is_five_lessons_six_chapters_of_six_and_a_finale),
        cmocka_unit_test(
            most_of_the_bred_levels_have_five_needs_and_little_luck_and_none_has_an_idle_piece),
        cmocka_unit_test(a_seed_gives_the_same_long_piece_for_ever),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
