/* Playing, keeping and making collections. */
#include <unistd.h>

#include "box/signs.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "support/sandbox.h"
#include "words/box.h"
#include "words/help.h"
#include "words/levels.h"

#define FOLDER "data/shmoble/levels/"
#define FIRST "*@x../##o##"
#define SECOND "*#/o./x@"
#define PAIR                                                                                       \
    "Title: Pair\nLevel: One\nLesson: Press {quit}.\n#*###/o...@/x####\n\nLevel: Two\n" PASSING "\n"

TEST(a_collection_is_played_through_and_resumed_even_if_its_file_has_gone)
{
    sandbox_write("pair.txt", PAIR);
    Game *game = resumed();
    assert_true(type(game, "load pair.txt"));
    assert_string_equal(words_title(game).string, "Pair, 1 of 2: One");
    assert_string_equal(help_advice(game).string, "Press {quit}.");
    play_well(game, SIZE_MAX);
    press(game, "Enter");
    play_well(game, 3);
    die(game);
    unlink("pair.txt");
    game = resumed();
    assert_string_equal(words_title(game).string, "Pair, 2 of 2: Two");
    assert_true(type(game, "level 3") && type(game, "chapter 20"));
    press(game, "Right Enter");
    assert_int_equal(game_entry(game)->moves, 3);
    play_well(game, SIZE_MAX);
    assert_string_equal(words_collection_result(game, level_collection(game_level(game))).string,
                        "Shmoble, Pair: 2 of 2 levels won, 6 of 6 stars");
    quit(game);
}

TEST(keeping_never_writes_over_another_file)
{
    sandbox_write(FOLDER "pair.txt", FIRST "\n");
    Game *game = resumed();
    assert_true(type(game, PAIR));
    press(game, "K");
    assert_contains(said(game), "pair-2.txt");
    assert_string_equal(sandbox_read(FOLDER "pair.txt"), FIRST "\n");
    assert_contains(sandbox_read(FOLDER "pair-2.txt"), "Level: Two");
    assert_string_equal(words_title(game).string, "Pair, 1 of 2: One");
    assert_true(type(game, "Title: Mine\n" FIRST) && type(game, "keep levels"));
    assert_false(sandbox_has(FOLDER "mine.txt"));
    quit(game);
}

TEST(a_bad_puzzle_or_file_is_named_and_the_rest_plays)
{
    sandbox_write(FOLDER "junk", "no puzzle here\n");
    sandbox_write("bad.txt", "*0/o.\n\n" FIRST "\n");
    Game *game = resumed();
    assert_true(type(game, "load bad.txt"));
    assert_contains(said(game), "1 puzzle is left out: bad.txt: line 1: ");
    assert_int_equal(game_level(game)->number, 2);
    assert_false(type(game, "load missing.txt"));
    assert_contains(said(game), "cannot open missing.txt");
    quit(game);
}

static void save_as(Game *game, const char *start, const char *name)
{
    assert_true(type(game, phrase_of("load %s", start).string) && type(game, "edit") &&
                type(game, phrase_of("save %s", name).string));
}

TEST(own_levels_are_saved_replaced_renamed_moved_and_removed_with_undo)
{
    Game *game = resumed();
    save_as(game, FIRST, "A");
    assert_contains(said(game), FOLDER "mine.txt");
    save_as(game, PASSING, "B");
    save_as(game, SECOND, "B");
    const char *saved =
        "Title: Home-made levels\n\nLevel: A\n*@x..\n##o##\n\nLevel: B\n*#\no.\nx@\n";
    assert_string_equal(sandbox_read(FOLDER "mine.txt"), saved);
    press(game, "Enter L <");
    assert_true(type(game, "mine rename C"));
    press(game, "Right x");
    assert_string_equal(sandbox_read(FOLDER "mine.txt"),
                        "Title: Home-made levels\n\nLevel: C\n*#\no.\nx@\n\n");
    press(game, "x u u u u");
    assert_string_equal(sandbox_read(FOLDER "mine.txt"), saved);
    sandbox_write(FOLDER "mine.txt", "By hand\n" FIRST "\n");
    assert_false(type(game, "mine undo"));
    assert_string_equal(sandbox_read(FOLDER "mine.txt"), "By hand\n" FIRST "\n");
    quit(game);
}

TEST(a_puzzle_that_is_not_saved_is_not_left_without_a_word)
{
    Game *game = resumed();
    press(game, "e x Enter");
    assert_contains(said(game), "To save it, press e and then S.");
    BoxText made = box_state(game_position(game));
    press(game, "Enter");
    assert_contains(said(game), "not saved. u goes back");
    press(game, "u");
    assert_state(game, made.string);
    press(game, "e . Right o Esc");
    assert_contains(said(game), "Your draft is not saved");
    quit(game);
}

TEST(the_editor_rates_a_draft_and_finds_a_better_start)
{
    Game *game = game_after("load " PASSING);
    assert_true(type(game, "edit") && type(game, "rate"));
    assert_contains(said(game), "it takes real thought (luck 1.65%)");
    assert_true(type(game, "load #@.../#..#./#.#../*o#x#") && type(game, "edit") &&
                type(game, "rate"));
    assert_contains(said(game), "1 shortest win; same par without @ at c3, or x at e6");
    uint32_t before = game->editor.draft.rating.luck;
    press(game, "I");
    assert_contains(said(game), "This start is better");
    assert_true(game->editor.draft.is_rated && game->editor.draft.rating.luck < before);
    assert_true(box_same_pieces(draft_position(&game->editor.draft), game_position(game)));
    game_destroy(game);
}

TEST(a_new_box_is_not_offered_the_last_name_and_a_bad_save_is_told)
{
    Game *game = resumed();
    save_as(game, FIRST, "One");
    press(game, "B");
    assert_string_equal(game->editor.name.string, "");
    save_as(game, SECOND, "One");
    assert_contains(said(game), "Replaced One");
    save_as(game, "*xo", "Two");
    assert_contains(said(game), "it has no win");
    press(game, "Esc L");
    assert_string_equal(library_chosen(&game->library)->name, "Two");
    quit(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_collection_is_played_through_and_resumed_even_if_its_file_has_gone),
        SANDBOXED(keeping_never_writes_over_another_file),
        SANDBOXED(a_bad_puzzle_or_file_is_named_and_the_rest_plays),
        SANDBOXED(own_levels_are_saved_replaced_renamed_moved_and_removed_with_undo),
        SANDBOXED(a_puzzle_that_is_not_saved_is_not_left_without_a_word),
        SANDBOXED(the_editor_rates_a_draft_and_finds_a_better_start),
        SANDBOXED(a_new_box_is_not_offered_the_last_name_and_a_bad_save_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
