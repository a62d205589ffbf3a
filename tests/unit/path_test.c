/* A player's way through the game: Enter, stars, goals, fresh puzzles and days. */
#include "box/signs.h"
#include "levels/levels.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "words/progress.h"

#define MONDAY "2026-12-21"

TEST(winning_and_pressing_enter_meets_every_level_in_the_chapters_order)
{
    Game *game = game_after("level 1");
    for (int place = 0; place < levels_numbered()->count; place++) {
        assert_int_equal(game_level(game)->number, levels_numbered()->levels[place].number);
        play_well(game, SIZE_MAX);
        press(game, "Enter");
    }
    assert_string_equal(words_standing(game).string, "139 of 139 levels won, 417 stars");
    game_destroy(game);
}

TEST(next_follows_the_list)
{
    static const int AFTER[][2] = {{1, 97},  {8, 100}, {139, 1}, {40, 81},
                                   {82, 83}, {80, 2},  {7, 9},   {96, 1}};
    for (size_t i = 0; i < COUNT_OF(AFTER); i++) {
        Game *game = game_after(phrase_of("level %d", AFTER[i][0]).string);
        type(game, "next");
        assert_int_equal(game_level(game)->number, AFTER[i][1]);
        game_destroy(game);
    }
}

TEST(enter_takes_a_loss_back_and_held_down_skips_nothing)
{
    Game *game = game_after("level 42");
    press(game, "|");
    assert_true(box_is_lost(game_position(game)));
    press(game, "Enter");
    game->front.key_repeats = true;
    press(game, "Enter Enter");
    assert_state(game, box_state(&level_numbered(42)->start).string);
    game_destroy(game);
}

TEST(no_key_leaves_a_level_by_surprise)
{
    Game *game = game_after("level 42");
    press(game, "Enter");
    assert_contains(said(game), "Enter goes on after a win");
    press(game, "d");
    assert_contains(said(game), "'d' is for the still view. t switches");
    assert_int_equal(game_level(game)->number, 42);
    require(type(game, "bind box Enter next") && type(game, "bind box d daily " MONDAY));
    press(game, "Enter");
    assert_int_equal(game_level(game)->number, 43);
    press(game, "d");
    assert_int_equal(game_day(game), 20261221);
    game_destroy(game);
}

TEST(home_and_end_go_to_the_ends_of_each_list)
{
    Game *game = game_after("level 42");
    press(game, "L End Enter");
    assert_int_equal(game_level(game)->number, 96);
    press(game, "L Home Enter");
    assert_int_equal(game_level(game)->number, 1);
    require(type(game, "calendar 2026-02-10"));
    press(game, "End");
    assert_contains(game_advice(game).string, "2026-02-28");
    press(game, "Home");
    assert_contains(game_advice(game).string, "2026-02-01");
    game_destroy(game);
}

static Score score_of_level_1(const Game *game)
{
    return progress_total(&game->play.records, level_numbered(1), 1);
}

TEST(a_helped_win_is_marked_and_a_better_one_earns_more_stars)
{
    Game *game = game_after("level 1");
    press(game, "g + -");
    assert_true(score_of_level_1(game).helped && score_of_level_1(game).stars == 0);
    press(game, "R h l + -");
    assert_true(!score_of_level_1(game).helped && score_of_level_1(game).stars == 1);
    press(game, "R + -");
    assert_int_equal(score_of_level_1(game).stars, 3);
    press(game, "R h l + - R h L");
    assert_true(score_of_level_1(game).unfinished && score_of_level_1(game).stars == 3);
    game_destroy(game);
}

TEST(goals_lead_from_anywhere_along_a_shortest_win)
{
    Random random = {12};
    int followed = 0;
    for (int round = 0; round < 150; round++) {
        Position start = round < levels_numbered()->count ? level_numbered(round + 1)->start
                                                          : random_puzzle(&random, 3);
        Game *game = game_from(box_state(&start).string);
        for (int left = game->play.distance; left > 0 && left != DISTANCE_NO_WIN; followed++) {
            require(type(game, "goal"));
            Goal goal = game->play.goal;
            assert_in_range(goal.moves, 1, left);
            play_well(game, (size_t)goal.moves);
            assert_true(box_equal(game_position(game), &goal.position));
            assert_int_equal(game->play.goal.moves, 0);
            left -= goal.moves;
            assert_int_equal(game->play.distance, left);
        }
        assert_false(type(game, "goal"));
        game_destroy(game);
    }
    assert_true(followed > 2 * levels_numbered()->count);
}

TEST(a_goal_tells_the_levels_idea_and_lasts_until_the_attempt_is_over)
{
    Game *game = game_after("level 42");
    press(game, "g");
    assert_contains(said(game), level_numbered(42)->idea);
    press(game, "h u");
    assert_true(game->play.goal.moves > 0);
    press(game, "h R");
    assert_int_equal(game->play.goal.moves, 0);
    press(game, "g Esc");
    assert_int_equal(game->play.goal.moves, 0);
    press(game, "g");
    require(type(game, "next"));
    assert_int_equal(game->play.goal.moves, 0);
    game_destroy(game);
}

TEST(a_new_puzzle_is_bred_unless_the_box_is_the_original)
{
    Game *game = game_after("level 8");
    press(game, "n");
    assert_true(game_puzzle(game)->origin.kind == ORIGIN_SEED &&
                box_is_original(&game_puzzle(game)->start));
    type(game, "level 80");
    press(game, "n");
    assert_true(game_puzzle(game)->origin.kind == ORIGIN_SEED && game_puzzle(game)->origin.is_bred);
    assert_int_equal(game_puzzle(game)->par, 16);
    type(game, "new box 12 12");
    assert_state(game, "#*#./#.../.o../.o#@/#x#.");
    type(game, "new 7 7");
    assert_state(game, "o.@........o.......o...oxx..o");
    game_destroy(game);
}

TEST(a_day_keeps_its_best_and_resumes_unfinished)
{
    Game *game = game_after("daily " MONDAY);
    type(game, "|-");
    type(game, "level 3");
    type(game, "daily " MONDAY);
    type(game, ">-<++");
    assert_string_equal(words_daily_result(game, 20261221).string,
                        "Shmoble daily " MONDAY ": 7 moves, par 7, 3 stars ***");
    type(game, "daily " MONDAY);
    assert_contains(said(game),
                    "You have won this one. To share: Shmoble daily " MONDAY ": 7 moves");
    type(game, "|->-<><++");
    assert_true(box_is_won(game_position(game)));
    assert_int_equal(progress_day(&game->play.records, 20261221).best, 7);
    game_destroy(game);
}

TEST(the_run_counts_days_in_a_row_that_were_won_on_their_day)
{
    static const Date DAYS[] = {20280101, 20271231, 20271230, 20271229,
                                20280301, 20280229, 20280228};
    static const int RUNS[][2] = {
        {20280101, 2}, {20280102, 2}, {20280103, 0}, {20271230, 1}, {20280301, 3}};
    Game *game = game_from(EXAMPLE);
    for (size_t i = 0; i < COUNT_OF(DAYS); i++)
        progress_note_day(&game->play.records, DAYS[i], (Day){true, i == 1 ? 0 : 9, i != 2});
    for (size_t i = 0; i < COUNT_OF(RUNS); i++)
        assert_int_equal(progress_streak(&game->play.records, RUNS[i][0]), RUNS[i][1]);
    assert_int_equal(progress_longest_streak(&game->play.records), 3);
    game_destroy(game);
}

TEST(only_todays_win_adds_to_the_run)
{
    Date today = date_today();
    Game *game = game_from(EXAMPLE);
    for (int day = -1; day <= 1; day++) {
        assert_true(
            type(game, phrase_of("daily %s", date_text(date_plus(today, day)).string).string));
        press(game, "i");
        play_well(game, SIZE_MAX);
        Day won = progress_day(&game->play.records, date_plus(today, day));
        assert_true(won.is_won);
        if (date_today() == today) /* midnight may pass during the test */
            assert_int_equal(won.is_in_streak, day == 0);
    }
    game_destroy(game);
}

TEST(the_calendar_plays_a_past_day_and_offers_none_to_come)
{
    Game *game = game_after("calendar 2026-03-31");
    press(game, "PageUp Up Right Enter");
    assert_int_equal(game_day(game), 20260225);
    assert_true(type(game, "calendar 9999-12-31"));
    press(game, "Right Down PageDown Enter");
    assert_in_range(game_day(game), 20260226, date_today());
    game_destroy(game);
}

TEST(the_main_path_ends_only_when_it_is_all_won)
{
    Game *game = game_after("level 97"); /* the first level is left for last */
    for (int i = 1; i < levels_path_length(); i++) {
        assert_ptr_equal(game_level(game), &levels_numbered()->levels[i]);
        play_well(game, SIZE_MAX);
        assert_false(game->play.ends_the_path);
        press(game, "Enter");
    }
    assert_int_equal(game_level(game)->number, 1);
    play_well(game, SIZE_MAX);
    assert_true(game->play.ends_the_path);
    assert_contains(said(game), "That ends the path! L has 94 more levels");
    assert_true(type(game, "level 139") && type(game, "next"));
    assert_int_equal(game_level(game)->number, 41);
    game_destroy(game);
}

TEST(whoever_has_won_the_older_levels_is_led_to_the_first_new_one)
{
    static const char *const WON[] = {"level 1", "level 44", "level 96", "level 43"};
    Game *game = game_from(EXAMPLE);
    for (size_t i = 0; i < COUNT_OF(WON); i++) {
        require(type(game, WON[i]));
        play_well(game, SIZE_MAX);
    }
    press(game, "Enter");
    assert_int_equal(game_level(game)->number, 97);
    assert_contains(said(game), "Hard to think in a box that spins?");
    game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(winning_and_pressing_enter_meets_every_level_in_the_chapters_order),
        cmocka_unit_test(next_follows_the_list),
        cmocka_unit_test(enter_takes_a_loss_back_and_held_down_skips_nothing),
        cmocka_unit_test(no_key_leaves_a_level_by_surprise),
        cmocka_unit_test(home_and_end_go_to_the_ends_of_each_list),
        cmocka_unit_test(a_helped_win_is_marked_and_a_better_one_earns_more_stars),
        cmocka_unit_test(goals_lead_from_anywhere_along_a_shortest_win),
        cmocka_unit_test(a_goal_tells_the_levels_idea_and_lasts_until_the_attempt_is_over),
        cmocka_unit_test(a_new_puzzle_is_bred_unless_the_box_is_the_original),
        cmocka_unit_test(a_day_keeps_its_best_and_resumes_unfinished),
        cmocka_unit_test(the_run_counts_days_in_a_row_that_were_won_on_their_day),
        cmocka_unit_test(only_todays_win_adds_to_the_run),
        cmocka_unit_test(the_calendar_plays_a_past_day_and_offers_none_to_come),
        cmocka_unit_test(the_main_path_ends_only_when_it_is_all_won),
        cmocka_unit_test(whoever_has_won_the_older_levels_is_led_to_the_first_new_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
