/* The still view, in which the box stays upright and the player chooses the floor. */
#include "box/signs.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "support/sandbox.h"

TEST(a_tilt_is_recorded_as_the_turn_that_it_is)
{
    Game *game = game_from(EXAMPLE);
    press(game, "t w d s d s");
    assert_string_equal(moves_of(game).string, EXAMPLE_WIN);
    assert_contains(said(game), "Perfect");
    game_destroy(game);
}

TEST(creatures_fall_toward_the_side_that_is_named)
{
    static const char *const CASES[][2] = {
        {"tilt left", "#..*/o..#"}, {"tilt right", "#..*/..o#"}, {"tilt up", "#o.*/...#"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Game *game = game_from("#..*/.o.#");
        assert_true(type(game, CASES[i][0]));
        assert_state(game, CASES[i][1]);
        assert_false(type(game, CASES[i][0]));
        assert_contains(said(game), "floor already");
        game_destroy(game);
    }
}

TEST(arrows_follow_the_upright_box_and_the_other_keys_stay)
{
    Game *game = game_from(EXAMPLE);
    press(game, "t d Up u + -");
    assert_string_equal(moves_of(game).string, "++-");
    press(game, "u u Left");
    assert_string_equal(moves_of(game).string, "+<");
    game_destroy(game);
}

TEST(a_players_binding_in_the_box_holds_in_the_still_view)
{
    Game *game = game_after("bind box w turn +");
    press(game, "t w");
    assert_string_equal(moves_of(game).string, "+");
    game_destroy(game);
}

TEST(a_hint_names_the_side)
{
    Game *game = game_after("level 1");
    press(game, "t i");
    assert_contains(said(game), "let everything fall right");
    game_destroy(game);
}

TEST(the_view_is_remembered)
{
    Game *game = resumed();
    assert_false(game_is_still(game));
    press(game, "t");
    die(game);
    game = resumed();
    assert_true(game_is_still(game));
    assert_true(type(game, "set view turning"));
    quit(game);
    game = resumed();
    assert_false(game_is_still(game));
    quit(game);
}

TEST(it_is_offered_once_in_the_second_lesson)
{
    int offers = 0;
    for (int won = 0; won < 11; won++) {
        Game *game = resumed();
        play_well(game, SIZE_MAX);
        press(game, "Enter");
        if (strstr(said(game), "still one")) {
            assert_int_equal(game_level(game)->number, 97);
            offers++;
        }
        quit(game);
    }
    assert_int_equal(offers, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_tilt_is_recorded_as_the_turn_that_it_is),
        SANDBOXED(creatures_fall_toward_the_side_that_is_named),
        SANDBOXED(arrows_follow_the_upright_box_and_the_other_keys_stay),
        SANDBOXED(a_players_binding_in_the_box_holds_in_the_still_view),
        SANDBOXED(a_hint_names_the_side),
        SANDBOXED(the_view_is_remembered),
        SANDBOXED(it_is_offered_once_in_the_second_lesson),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
