/* Watching the best line and the solution, and exporting the best. */
#include "box/parse.h"
#include "box/signs.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "support/sandbox.h"
#include "views/input.h"

static Game *won_slowly(void)
{
    Game *game = game_after("level 8");
    require(type(game, "|-||-+-"));
    require(box_is_won(game_position(game)));
    return game;
}

TEST(best_plays_the_best_win_again_and_costs_nothing)
{
    Game *game = game_after("level 8");
    assert_false(type(game, "best"));
    assert_contains(said(game), "no best line yet");
    assert_true(type(game, EXAMPLE_WIN));
    press(game, "R + i B");
    assert_string_equal(moves_of(game).string, EXAMPLE_WIN);
    assert_false(game_entry(game)->helped);
    assert_contains(said(game), "your best, of 5 moves");
    game_destroy(game);
}

TEST(export_captions_the_whole_best_line_and_nothing_else)
{
    Game *game = game_after("level 8");
    assert_true(type(game, EXAMPLE_WIN) && type(game, "export plain.txt"));
    assert_string_equal(sandbox_read("plain.txt"), EXAMPLE "\n" EXAMPLE_WIN "\n");
    input_key(game, "B"); /* the export comes before the replay has ended */
    assert_true(type(game, "export best.txt"));
    const char *text = sandbox_read("best.txt");
    assert_string_equal(text, "Figure one: 5 moves, par 5\n" EXAMPLE "\n" EXAMPLE_WIN "\n");
    Position end = position_from(text);
    assert_true(box_is_won(&end));
    press(game, "+");
    assert_true(type(game, "export later.txt"));
    assert_string_equal(sandbox_read("later.txt"), EXAMPLE "\n+\n");
    game_destroy(game);
}

TEST(after_a_win_the_solution_plays_from_the_start_and_says_where_the_two_part)
{
    Game *game = won_slowly();
    press(game, "S");
    assert_string_equal(moves_of(game).string, EXAMPLE_WIN);
    assert_contains(said(game), "That took 5 moves, and you took 7.");
    assert_contains(said(game), "move 3. You: half turn (|). The solution: counter-clockwise (-).");
    assert_int_equal(progress_best(&game->play.records, &level_numbered(8)->start).length, 7);
    game_destroy(game);
}

TEST(a_win_at_par_is_its_own_solution)
{
    Game *game = game_after("level 1");
    press(game, "+ - S");
    assert_string_equal(moves_of(game).string, "+-");
    assert_contains(said(game), "none is shorter");
    game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(best_plays_the_best_win_again_and_costs_nothing),
        SANDBOXED(export_captions_the_whole_best_line_and_nothing_else),
        SANDBOXED(after_a_win_the_solution_plays_from_the_start_and_says_where_the_two_part),
        SANDBOXED(a_win_at_par_is_its_own_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
