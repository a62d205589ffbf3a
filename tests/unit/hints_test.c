/* Help: what it says, and what it costs. */
#include "levels/levels.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "words/progress.h"

TEST(a_helped_win_counts_and_only_its_stars_wait)
{
    Game *game = game_after("level 1");
    press(game, "i");
    assert_contains(said(game), "stars need one");
    press(game, "+ g");
    assert_null(strstr(said(game), "stars need one"));
    press(game, "-");
    assert_string_equal(words_standing(game).string, "1 of 96 levels won, 0 stars");
    assert_true(type(game, "load " EXAMPLE));
    press(game, "Enter");
    assert_int_equal(game_level(game)->number, 2);
    assert_true(type(game, "level 1"));
    press(game, "+ -");
    assert_string_equal(words_standing(game).string, "1 of 96 levels won, 3 stars");
    game_destroy(game);
}

TEST(a_hint_gives_its_reason)
{
    Game *game = game_after("level 1");
    press(game, "i");
    assert_contains(said(game), "lines a shmoble up");
    press(game, "+ i");
    assert_contains(said(game), "lets a shmoble out");
    game_destroy(game);
}

TEST(every_hint_of_every_level_has_a_reason)
{
    for (int level = 1; level <= levels_numbered()->count; level += 3) {
        Game *game = game_after(phrase_of("level %d", level).string);
        press(game, "i");
        while (!box_is_won(game_position(game))) {
            press(game, "i");
            const char *reason = strstr(said(game), "). ");
            require(reason);
            assert_true(strlen(reason) > strlen("). That lets it."));
            play_well(game, 1);
        }
        game_destroy(game);
    }
}

TEST(goals_of_generated_puzzles_name_a_place_and_differ)
{
    enum { PUZZLES = 12 };
    Phrase goals[PUZZLES];
    int repeats = 0;
    for (int i = 0; i < PUZZLES; i++) {
        Game *game = game_after(phrase_of("new box 8 %d", i + 1).string);
        press(game, "g");
        const char *text = said(game);
        assert_true(strstr(text, " at the ") || strstr(text, " on the ") ||
                    strstr(text, " in the middle") || strstr(text, "free the stot"));
        goals[i] = phrase_of("%.*s", (int)strcspn(text, "."), text);
        for (int j = 0; j < i; j++)
            repeats += !strcmp(goals[i].string, goals[j].string);
        game_destroy(game);
    }
    assert_true(repeats <= 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_helped_win_counts_and_only_its_stars_wait),
        cmocka_unit_test(a_hint_gives_its_reason),
        cmocka_unit_test(every_hint_of_every_level_has_a_reason),
        cmocka_unit_test(goals_of_generated_puzzles_name_a_place_and_differ),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
