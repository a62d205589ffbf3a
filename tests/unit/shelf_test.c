/* Playing, keeping and making collections. */
#include <sys/wait.h>
#include <unistd.h>

#include "box/signs.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "support/sandbox.h"
#include "words/box.h"
#include "words/help.h"
#include "words/levels.h"

#define FOLDER "data/shmoble/levels/"
#define MINE FOLDER "mine.txt"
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
    assert_string_equal(game_advice(game).string, "Press {quit}.");
    play_well(game, SIZE_MAX);
    press(game, "Enter");
    play_well(game, 3);
    die(game);
    unlink("pair.txt");
    game = resumed();
    assert_string_equal(words_title(game).string, "Pair, 2 of 2: Two");
    assert_true(type(game, "level 3") && type(game, "chapter 21"));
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
    press(game, "y");
    const char *saved =
        "Title: Home-made levels\n\nLevel: A\n*@x..\n##o##\n\nLevel: B\n*#\no.\nx@\n";
    assert_string_equal(sandbox_read(FOLDER "mine.txt"), saved);
    press(game, "Enter L <");
    assert_true(type(game, "mine rename C"));
    press(game, "Right x");
    assert_string_equal(sandbox_read(FOLDER "mine.txt"),
                        "Title: Home-made levels\n\nLevel: C\n*#\no.\nx@\n");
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
    require(type(game, "next"));
    assert_contains(said(game), "P goes back to the puzzle before");
    press(game, "P");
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
    uint32_t before = draft_of(game)->rating.luck;
    press(game, "I");
    assert_contains(said(game), "Yours: par 1, luck 100.00%, 0 needs.");
    assert_true(draft_of(game)->is_rated && draft_of(game)->rating.luck < before);
    assert_true(box_same_pieces(draft_position(draft_of(game)), game_position(game)));
    game_destroy(game);
}

TEST(a_new_box_is_not_offered_the_last_name_and_a_bad_save_is_told)
{
    Game *game = resumed();
    save_as(game, FIRST, "One");
    press(game, "B");
    assert_false(draft_is_of(draft_of(game), library_mine(&game->library)->levels));
    save_as(game, SECOND, "One");
    press(game, "y");
    assert_contains(said(game), "Replaced One");
    save_as(game, "*xo", "Two");
    assert_contains(said(game), "it has no win");
    press(game, "Esc L");
    assert_string_equal(library_chosen(&game->library)->name, "Two");
    quit(game);
}

TEST(two_games_that_save_at_once_lose_no_level)
{
    enum { EACH = 100 };
    pid_t child = fork();
    Game *game = resumed();
    bool ok = type(game, "edit");
    for (int i = 0; i < EACH; i++)
        ok &= type(game, phrase_of("save %s %d", child ? "parent" : "child", i).string);
    if (child == 0)
        _exit(!ok);
    int status;
    require(ok && waitpid(child, &status, 0) == child && status == 0);
    press(game, "L");
    assert_int_equal(library_mine(&game->library)->count, 2 * EACH);
    quit(game);
}

TEST(undo_takes_back_the_change_and_leaves_what_others_have_added)
{
    Game *game = resumed();
    Game *other = resumed();
    save_as(game, FIRST, "A");
    save_as(other, SECOND, "B");
    sandbox_write(MINE, phrase_of("By hand\n" PASSING "\n\n%s", sandbox_read(MINE)).string);
    assert_true(type(game, "mine undo"));
    assert_null(strstr(sandbox_read(MINE), "Level: A"));
    assert_contains(sandbox_read(MINE), "Level: B\n");
    assert_contains(sandbox_read(MINE), "Level: By hand\n");
    assert_true(type(game, "mine redo"));
    assert_int_equal(library_mine(&game->library)->count, 3);
    quit(game);
    quit(other);
}

TEST(a_change_hits_the_chosen_level_though_another_has_its_start)
{
    sandbox_write(MINE, "Level: A\n" FIRST "\nLevel: B\n" FIRST "\n");
    Game *game = resumed();
    assert_true(type(game, "chapter 21"));
    press(game, "Right");
    sandbox_write(MINE, phrase_of("Level: New\n" FIRST "\n%s", sandbox_read(MINE)).string);
    press(game, "x");
    assert_string_equal(sandbox_read(MINE), "Level: New\n*@x..\n##o##\n\nLevel: A\n*@x..\n##o##\n");
    quit(game);
}

TEST(only_a_draft_that_came_from_a_level_is_offered_its_name)
{
    sandbox_write(MINE, "Level: A\n" FIRST "\n");
    Game *game = resumed();
    press(game, "e x Esc");
    assert_true(type(game, "chapter 21"));
    press(game, "Enter e S");
    assert_string_equal(game->pending.prompt_text.string, "save A");
    press(game, "u S");
    assert_string_equal(game->pending.prompt_text.string, "save ");
    assert_true(type(game, "save A"));
    assert_contains(said(game), "another level called A. Replace it?");
    press(game, "n r");
    assert_string_equal(sandbox_read(MINE), "Level: A\n" FIRST "\n");
    assert_true(type(game, "put . 1") && type(game, "save A"));
    assert_contains(said(game), "Replaced A");
    quit(game);
}

TEST(the_text_from_before_the_first_change_is_kept_beside_the_file)
{
    sandbox_write(MINE, PAIR);
    Game *game = resumed();
    assert_true(type(game, "chapter 21"));
    press(game, "x x x q");
    quit(game);
    assert_string_equal(sandbox_read(MINE), "Title: Pair\n");
    assert_string_equal(sandbox_read(MINE "~"), PAIR);
}

TEST(what_windows_leaves_beside_a_file_is_no_collection)
{
    sandbox_write(FOLDER "pair.txt", PAIR);
    sandbox_write(FOLDER "pair.txt:Zone.Identifier", "[ZoneTransfer]\r\nZoneId=3\r\n");
    Game *game = resumed();
    press(game, "L");
    assert_string_equal(said(game), "");
    assert_int_equal(game->library.count, 1);
    quit(game);
}

TEST(a_file_in_another_encoding_is_left_as_it_is)
{
    sandbox_write(MINE, "Level: \xb9\xf6\n" FIRST "\n");
    Game *game = resumed();
    assert_true(type(game, "edit"));
    assert_false(type(game, "save New"));
    assert_contains(said(game), "mine.txt is left as it is: the text's encoding");
    assert_string_equal(sandbox_read(MINE), "Level: \xb9\xf6\n" FIRST "\n");
    quit(game);
}

TEST(every_collection_that_was_opened_stays_in_the_list)
{
    Game *game = resumed();
    Game *other = resumed();
    assert_true(type(game, PAIR) && type(game, FIRST "\n" SECOND));
    assert_true(type(other, "Title: Third\n" SECOND) && type(other, "keep levels"));
    die(game);
    quit(other);
    game = resumed();
    press(game, "L");
    assert_int_equal(game->library.count, 3);
    quit(game);
}

TEST(a_longer_version_may_replace_a_kept_collection_which_can_be_removed_with_undo)
{
    Game *game = resumed();
    assert_true(type(game, PAIR) && type(game, "keep levels"));
    assert_true(type(game, PAIR "Level: Three\n" SECOND) && type(game, "keep levels"));
    assert_contains(said(game), "You have kept Pair before, with 2 levels. Replace it?");
    press(game, "y L");
    assert_true(game->library.count == 1 && game->library.volumes->collection->count == 3);
    press(game, "x");
    assert_false(sandbox_has(FOLDER "pair.txt"));
    press(game, "u");
    assert_contains(sandbox_read(FOLDER "pair.txt"), "Level: Three");
    press(game, "u");
    assert_null(strstr(sandbox_read(FOLDER "pair.txt"), "Level: Three"));
    assert_int_equal(game->library.count, 2);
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
        SANDBOXED(two_games_that_save_at_once_lose_no_level),
        SANDBOXED(undo_takes_back_the_change_and_leaves_what_others_have_added),
        SANDBOXED(a_change_hits_the_chosen_level_though_another_has_its_start),
        SANDBOXED(only_a_draft_that_came_from_a_level_is_offered_its_name),
        SANDBOXED(the_text_from_before_the_first_change_is_kept_beside_the_file),
        SANDBOXED(what_windows_leaves_beside_a_file_is_no_collection),
        SANDBOXED(a_file_in_another_encoding_is_left_as_it_is),
        SANDBOXED(every_collection_that_was_opened_stays_in_the_list),
        SANDBOXED(a_longer_version_may_replace_a_kept_collection_which_can_be_removed_with_undo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
