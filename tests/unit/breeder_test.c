/* Bred puzzles, and the days that have them. */
#include "box/faults.h"
#include "box/signs.h"
#include "generate/rating.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "support/plain_search.h"
#include "support/sandbox.h"
#include "views/input.h"
#include "words/box.h"
#include "words/progress.h"

#define MONDAY "2027-01-04"

/* What that day gives, and what it gave before days were bred. */
#define BRED "##*#*#/##.#../##.#.#/==o..@/####x8/#####8"
#define UNBRED "####*/...@./..##./.##.o/*##xx"

static void check_conditions(const Position *start, int par)
{
    Rater rater = rater_begin(start, GRAPH_MAX_POSITIONS, true);
    while (!rater.is_done)
        require(rater_work(&rater, &(Error){0}));
    rater_free(&rater);
    assert_int_equal(rater.rating.par, par);
    assert_true(rater.rating.luck <= LUCK_PERCENT(5));
    assert_true(contacts_count(rater.rating.needs) >= 2);
    assert_int_equal(rater.rating.idle, 0);
    for (Cells rest = start->box.cells & ~box_pieces(start); rest; rest &= rest - 1) {
        Position less = *start;
        box_put(&less, cells_first(rest), SIGN_SOLID);
        assert_true(fault_first(&less) != FAULT_COUNT || plain_survey(&less, &(size_t){0}) != par);
    }
}

TEST(a_seed_gives_the_same_puzzle_for_ever_and_it_meets_the_conditions)
{
    static const struct {
        PuzzleSpec spec;
        const char *state;
    } PINNED[] = {{{16, 1, SPEC_BRED}, "##..#/##..#/##.#*/##=../*x=88/#@###"},
                  {{12, UINT64_MAX, SPEC_BRED}, "##o../#.##./*x##./#o@.x/###*#"}};
    for (size_t i = 0; i < COUNT_OF(PINNED); i++) {
        Position start;
        require(spec_start(PINNED[i].spec, NULL, &start, &(Error){0}));
        assert_string_equal(box_state(&start).string, PINNED[i].state);
        check_conditions(&start, PINNED[i].spec.par);
    }
}

TEST(a_day_is_bred_once_and_then_comes_from_its_record)
{
    Game *game = resumed();
    require(type(game, "daily " MONDAY));
    assert_state(game, BRED);
    check_conditions(game_position(game), 9);
    play_well(game, SIZE_MAX);
    require(type(game, "level 1"));
    quit(game);
    game = resumed();
    require(input_line(game, span_of("daily " MONDAY), true));
    assert_null(game->jobs[JOB_NEW_BOX].advance);
    assert_state(game, BRED);
    assert_contains(said(game), "9 moves, par 9, 3 stars");
    quit(game);
}

TEST(a_day_that_was_won_before_it_was_bred_keeps_its_puzzle_and_its_stars)
{
    Game *game = game_from(EXAMPLE);
    progress_note_day(&game->play.records, 20270104, (Day){true, 9, true});
    require(type(game, "daily " MONDAY));
    assert_state(game, UNBRED);
    assert_contains(said(game), "9 moves, par 7, 2 stars");
    assert_int_equal(progress_streak(&game->play.records, 20270104), 1);
    game_destroy(game);
}

TEST(the_puzzle_that_a_day_had_does_not_win_the_bred_one)
{
    Game *game = game_from(UNBRED);
    Position bred = position_from(BRED);
    game_puzzle(game)->origin = (Origin){ORIGIN_DAY, .date = 20270104};
    progress_note_day_start(&game->play.records, 20270104, &bred);
    play_well(game, SIZE_MAX);
    assert_true(box_is_won(game_position(game)));
    assert_false(progress_day(&game->play.records, 20270104).is_won);
    game_destroy(game);
}

TEST(esc_stops_the_breeding_and_leaves_the_puzzle)
{
    Game *game = game_from(EXAMPLE);
    require(input_line(game, span_of("new bred 16 1"), true) && input_advance(game, JOB_NEW_BOX));
    assert_true(game->play.bred.box.cells != 0);
    press(game, "Esc");
    assert_state(game, EXAMPLE);
    assert_int_equal(game->play.bred.box.cells, 0);
    game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_seed_gives_the_same_puzzle_for_ever_and_it_meets_the_conditions),
        SANDBOXED(a_day_is_bred_once_and_then_comes_from_its_record),
        SANDBOXED(a_day_that_was_won_before_it_was_bred_keeps_its_puzzle_and_its_stars),
        SANDBOXED(the_puzzle_that_a_day_had_does_not_win_the_bred_one),
        SANDBOXED(esc_stops_the_breeding_and_leaves_the_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
