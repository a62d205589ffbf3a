#include "box/signs.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "support/sandbox.h"
#include "views/editor/editor.h"

#define MINE "data/shmoble/levels/mine.txt"
#define ROOM "....#/....*/....#/....#"

#define assert_draft(game, expected)                                                               \
    assert_string_equal(box_state(draft_position(draft_of(game))).string, expected)

static Rating rating_of(const char *state)
{
    Position start = position_from(state);
    Rater rater = rater_begin(&start, GRAPH_MAX_POSITIONS, true);
    Error error;
    while (!rater.is_done)
        require(rater_work(&rater, &error));
    rater_free(&rater);
    return rater.rating;
}

TEST(a_stroke_repeats_the_last_sign_and_is_one_step_of_undo)
{
    Game *game = game_from(EXAMPLE);
    press(game, "e B B");
    assert_draft(game, ROOM);
    press(game, "S-Right S-Right S-Up");
    assert_draft(game, "....#/....*/..#.#/###.#");
    press(game, "Up o S-Left u");
    assert_draft(game, "....#/..o.*/..#.#/###.#");
    press(game, "u u");
    assert_draft(game, ROOM);
    require(type(game, "square b3") && type(game, "paint e3"));
    assert_draft(game, "oooo#/....*/....#/....#");
    game_destroy(game);
}

TEST(the_draft_shifts_with_its_cursor_as_far_as_the_edge)
{
    Game *game = game_from(EXAMPLE);
    press(game, "e B B x < ^");
    assert_int_equal(draft_position(draft_of(game))->pieces[PIECE_SMOLE], draft_of(game)->cursor);
    assert_string_equal(square_name(draft_of(game)->cursor).string, "a5");
    assert_false(type(game, "shift left"));
    assert_draft(game, "....#/....*/....#/x...#");
    game_destroy(game);
}

TEST(no_win_has_its_cause)
{
    /* The smole is under the shmoble for good, and so only the smole can be in the hole's row. */
    Rating trapped = rating_of("....#/....*/.o..#/.x..#");
    assert_int_equal(trapped.trapped,
                     position_from("....#/....*/.o..#/.x..#").pieces[PIECE_SHMOBLE]);
    assert_false(trapped.smole_leaves_first);
    Rating blocked = rating_of("ox.*");
    assert_true(blocked.smole_leaves_first && !blocked.trapped);
    /* Of two shmobles, the one that can leave is not blamed. */
    Position two = position_from("....#/....*/.o..#/.o..#");
    assert_int_equal(rating_of("....#/....*/.o..#/.o..#").trapped,
                     cells_first(two.pieces[PIECE_SHMOBLE]));
}

TEST(rate_names_the_needs_and_the_cells_that_nothing_visits)
{
    Game *game = game_from("#.##/o..*");
    press(game, "e");
    require(type(game, "rate"));
    assert_contains(said(game), "It needs nothing");
    assert_contains(said(game), "Nothing ever visits d4.");
    require(type(game, "load #####*/#####./#####./##..../@8..../#8x#.#") && type(game, "edit") &&
            type(game, "rate"));
    assert_contains(said(game), "4 needs: The smole has to land on the long shmoble.");
    game_destroy(game);
}

TEST(watching_a_win_leaves_the_draft_and_counts_as_help_for_that_puzzle)
{
    Game *game = game_from(EXAMPLE);
    press(game, "e w");
    assert_string_equal(said(game), "A shortest win: |--+-");
    assert_draft(game, EXAMPLE);
    assert_true(game_is_open(game, &EDITOR_VIEW) && history_has_had_help(&game->play.history));
    game_destroy(game);
}

TEST(each_offer_has_other_needs_and_undo_goes_back)
{
    Game *game = game_from("....#/....*/....#/@x88#");
    press(game, "e W");
    assert_contains(said(game), "Yours: par 6, luck 94.02%, 0 needs.");
    Contacts first = draft_of(game)->rating.needs;
    press(game, "W");
    assert_contains(said(game), "Offer 2:");
    assert_contains(said(game), "Yours: par 6,");
    assert_true(contacts_count(first) >= 2 && draft_of(game)->rating.needs != first);
    press(game, "u u");
    assert_draft(game, "....#/....*/....#/@x88#");
    game_destroy(game);
}

static Game *with_two_levels(void)
{
    Game *game = resumed();
    require(type(game, "load o.*") && type(game, "edit") && type(game, "save One"));
    require(type(game, "load o..*") && type(game, "edit") && type(game, "save Two"));
    return game;
}

TEST(a_collection_is_finished_in_the_game_and_undo_takes_it_all_back)
{
    Game *game = with_two_levels();
    Phrase bare = phrase_of("%s", sandbox_read(MINE));
    require(type(game, "mine lesson Wait") && type(game, "mine chapter Late") &&
            type(game, "mine author Ann"));
    press(game, "L Left");
    require(type(game, "mine idea Tip it") && type(game, "mine title Two for tea") &&
            type(game, "mine idea Tip it over"));
    assert_string_equal(sandbox_read(MINE),
                        "Title: Two for tea\nAuthor: Ann\n\nLevel: One\nIdea: Tip it over\no.*\n\n"
                        "Chapter: Late\n\nLevel: Two\nLesson: Wait\no..*\n");
    press(game, "i");
    assert_string_equal(game->pending.prompt_text.string, "mine idea Tip it over");
    require(type(game, "mine idea") && !library_chosen(&game->library)->idea);
    press(game, "u u u u u u u");
    assert_string_equal(sandbox_read(MINE), bare.string);
    quit(game);
}

TEST(a_text_stays_text_whatever_it_holds)
{
    static const char *const TEXTS[] = {EXAMPLE,
                                        "#@.../#.o#./#.#.o/*x#.#",
                                        "Level: x",
                                        "; a # b",
                                        "\"Look\" first",
                                        "'quoted'",
                                        "{undo} %s %n",
                                        "-----",
                                        "```",
                                        "“So” — 그래…",
                                        "o.*",
                                        "**bold**",
                                        "> reply",
                                        "|--+-"};
    static const char *const KINDS[] = {"title", "author", "chapter", "lesson", "idea"};
    Game *game = with_two_levels();
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++) {
            if (!type(game, phrase_of("mine %s %s", KINDS[kind], TEXTS[i]).string))
                fail_msg("%s %s: %s", KINDS[kind], TEXTS[i], said(game));
        }
        const Collection *mine = library_mine(&game->library);
        const Level *level = &mine->levels[1];
        const char *read[] = {mine->title.string, mine->author, level->chapter->name, level->lesson,
                              level->idea};
        assert_int_equal(mine->count, 2);
        for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++)
            assert_string_equal(read[kind], TEXTS[i]);
    }
    assert_false(type(game, "mine lesson a\033b"));
    quit(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_stroke_repeats_the_last_sign_and_is_one_step_of_undo),
        SANDBOXED(the_draft_shifts_with_its_cursor_as_far_as_the_edge),
        SANDBOXED(no_win_has_its_cause),
        SANDBOXED(rate_names_the_needs_and_the_cells_that_nothing_visits),
        SANDBOXED(watching_a_win_leaves_the_draft_and_counts_as_help_for_that_puzzle),
        SANDBOXED(each_offer_has_other_needs_and_undo_goes_back),
        SANDBOXED(a_collection_is_finished_in_the_game_and_undo_takes_it_all_back),
        SANDBOXED(a_text_stays_text_whatever_it_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
