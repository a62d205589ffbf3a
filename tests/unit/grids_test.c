/* Building a grid of fireballs, keeping it, and opening it again. */

#include "support/check.h"
#include "support/fixtures.h"
#include "support/sandbox.h"
#include "util/reader.h"
#include "views/fireballs/edits.h"
#include "views/fireballs/square_words.h"

#define STAR "data/shmoble/grids/My star.txt"
#define FOUR "5 4 12\n1 3 500 2 4\n3 1 500 2 2\n3 5 500 2 6\n5 3 500 2 0\n"

static Phrase input_of(const Game *game)
{
    Buffer text = {0};
    require(fireballs_write_run(game, &text, &(Error){0}));
    Phrase input = phrase_of_span(buffer_span(&text));
    buffer_free(&text);
    return input;
}

static Phrase file_text(const char *path)
{
    Buffer text = {0};
    require(reader_file(path, READER_MAX_BYTES, &text, &(Error){0}));
    Phrase read = phrase_of_span(buffer_span(&text));
    buffer_free(&text);
    return read;
}

static const char *title_of(const Game *game)
{
    return unmarked(FIREBALLS_VIEW.title(game, 80).string);
}

static void build_four(Game *game)
{
    require(type(game, "focus fireballs") && type(game, "blank 5") && type(game, "cursor 3 1"));
    press(game, "m Enter Up Enter");
}

TEST(the_mirror_places_four_and_one_undo_takes_them_back)
{
    Game *game = game_from(EXAMPLE);
    build_four(game);
    assert_string_equal(input_of(game).string, FOUR);
    press(game, "u");
    assert_string_equal(input_of(game).string, "5 0 12\n");
    press(game, "r x");
    assert_string_equal(input_of(game).string, "5 0 12\n");
    game_destroy(game);
}

TEST(a_fireball_is_picked_up_with_its_images_and_aiming_tells_what_it_will_meet)
{
    Game *game = game_from(EXAMPLE);
    Buffer words = {0};
    build_four(game);
    press(game, "Enter");
    words_aimed(game, &words);
    assert_contains(buffer_string(&words), "lands on 3,3\nit meets 3 others there");
    press(game, "Left Esc");
    assert_string_equal(input_of(game).string, FOUR);
    press(game, "Enter Down Enter m Enter + Enter");
    assert_string_equal(input_of(game).string,
                        "5 4 12\n1 3 500 1 4\n3 1 1000 1 2\n3 5 500 1 6\n5 3 500 1 0\n");
    require(type(game, "blank 3") && type(game, "cursor 2 2"));
    press(game, "m Enter Enter Enter Right Enter");
    assert_string_equal(input_of(game).string,
                        "3 4 12\n2 2 500 1 1\n2 2 500 1 3\n2 2 500 1 5\n2 2 500 1 7\n");
    buffer_free(&words);
    game_destroy(game);
}

TEST(a_saved_grid_is_its_first_step_and_is_found_again)
{
    Game *game = resumed();
    build_four(game);
    require(type(game, "step 3") && type(game, "save My star"));
    assert_string_equal(file_text(STAR).string, FOUR);
    require(type(game, "scenario kaleidoscope"));
    quit(game);
    game = resumed();
    press(game, "Tab s");
    assert_string_equal(title_of(game), "Fireballs: My star");
    press(game, "s");
    assert_string_equal(title_of(game), "Fireballs: primer");
    press(game, "L j j j j j j Enter");
    assert_string_equal(input_of(game).string, FOUR);
    require(type(game, "scenario primer") && type(game, "load " STAR));
    assert_string_equal(input_of(game).string, FOUR);
    quit(game);
}

TEST(a_name_is_never_a_path_and_another_grid_is_not_replaced_unasked)
{
    static const char *const REFUSED[] = {"save ../a",   "save /a",     "save .a",
                                          "save Primer", "save a\033b", "scenario ../grids/My star",
                                          "write a.gif"};
    Game *game = resumed();
    build_four(game);
    require(type(game, "save My star") && type(game, "scenario chain"));
    for (size_t i = 0; i < COUNT_OF(REFUSED); i++)
        assert_false(type(game, REFUSED[i]));
    require(type(game, "save My star"));
    assert_string_equal(file_text(STAR).string, FOUR);
    require(type(game, "yes"));
    assert_string_equal(file_text(STAR "~").string, FOUR);
    assert_contains(file_text(STAR).string, "9 9 10\n");
    quit(game);
}

TEST(x_in_the_list_removes_only_ones_own_grid_and_keeps_its_text)
{
    Game *game = resumed();
    build_four(game);
    require(type(game, "save My star"));
    press(game, "L x");
    assert_false(sandbox_has(STAR));
    assert_string_equal(file_text(STAR "~").string, FOUR);
    press(game, "x");
    assert_contains(said(game), "Only a grid of your own");
    assert_string_equal(input_of(game).string, FOUR);
    quit(game);
}

TEST(a_run_begins_at_its_last_edit_and_goes_on_to_the_present_step)
{
    Game *game = game_after("scenario crossing");
    require(type(game, "step 2") && type(game, "add 1 1 7 1 0") && type(game, "step 3"));
    assert_string_equal(input_of(game).string, "5 3 3\n1 1 7 1 0\n3 1 15 1 6\n3 4 10 1 2\n");
    game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(the_mirror_places_four_and_one_undo_takes_them_back),
        SANDBOXED(a_fireball_is_picked_up_with_its_images_and_aiming_tells_what_it_will_meet),
        SANDBOXED(a_saved_grid_is_its_first_step_and_is_found_again),
        SANDBOXED(a_name_is_never_a_path_and_another_grid_is_not_replaced_unasked),
        SANDBOXED(x_in_the_list_removes_only_ones_own_grid_and_keeps_its_text),
        SANDBOXED(a_run_begins_at_its_last_edit_and_goes_on_to_the_present_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
