/* Help: what it says, and what it costs. */
#include "box/signs.h"
#include "levels/levels.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "support/plain_search.h"
#include "views/input.h"
#include "words/contacts.h"
#include "words/progress.h"

TEST(a_helped_win_counts_and_only_its_stars_wait)
{
    Game *game = game_after("level 1");
    press(game, "i");
    assert_contains(said(game), "stars need one");
    press(game, "+ g");
    assert_null(strstr(said(game), "stars need one"));
    press(game, "-");
    assert_string_equal(words_standing(game).string, "1 of 139 levels won, 0 stars");
    assert_true(type(game, "load " EXAMPLE) && type(game, "next"));
    assert_int_equal(game_level(game)->number, 97);
    assert_true(type(game, "level 1"));
    press(game, "+ -");
    assert_string_equal(words_standing(game).string, "1 of 139 levels won, 3 stars");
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

TEST(the_first_goal_is_a_sentence_and_the_second_has_ghosts)
{
    Game *game = game_from("##=##/..=.*/.x88#/##@##");
    press(game, "g");
    assert_contains(said(game), "The log has to be propped on another piece by one end. g again");
    assert_false(game->play.shows_goal);
    press(game, "g");
    assert_contains(said(game), "Aim for the ghosts");
    assert_true(game->play.shows_goal);
    play_well(game, SIZE_MAX);
    assert_contains(said(game), "The idea: The log has to be propped");
    require(type(game, "level 42"));
    play_well(game, SIZE_MAX);
    assert_null(strstr(said(game), "The idea"));
    game_destroy(game);
}

TEST(a_replay_that_is_stopped_leaves_the_rest_to_redo)
{
    Game *game = game_after(EXAMPLE_WIN);
    require(input_line(game, span_of("best"), true) && input_advance(game, JOB_REPLAY));
    press(game, "Esc r r");
    assert_string_equal(moves_of(game).string, "|--");
    press(game, "r r");
    assert_true(box_is_won(game_position(game)) && !game_entry(game)->helped);
    require(input_line(game, span_of("solve"), true));
    press(game, "r r r r r");
    assert_true(box_is_won(game_position(game)) && game_entry(game)->helped);
    game_destroy(game);
}

/* The contacts that the message speaks of, in one of the two forms. */
static Contacts named(Game *game, Phrase (*words)(const Position *, Contact))
{
    Contacts found = 0;
    for (Contacts bit = 1; bit >> (PIECE_COUNT * CONTACT_WAYS) == 0; bit <<= 1)
        found |= strstr(said(game), words(&game_puzzle(game)->start, contacts_first(bit)).string)
                     ? bit
                     : 0;
    return found;
}

/* A shortest win, and the positions along it. */
typedef struct {
    char moves[64];
    Position at[64];
    size_t turn; /* the place of its first turn */
} Win;

static Win win_of(Game *game)
{
    Win win = {.at = {*game_position(game)}};
    Buffer moves = {0};
    require(solver_solve(&game->play.solver, win.at, &(int){0}, &moves, &(Error){0}));
    for (size_t i = 0; i < moves.length; i++) {
        win.moves[i] = moves.bytes[i];
        win.at[i + 1] = win.at[i];
        box_move(&win.at[i + 1], move_signed(win.moves[i]));
    }
    win.turn = strcspn(win.moves, "+-|");
    buffer_free(&moves);
    return win;
}

static bool drops_at(const Win *win, size_t i)
{
    return box_shmobles_left(&win->at[i + 1]) < box_shmobles_left(&win->at[i]);
}

static void check_goal(Game *game, const Win *win)
{
    require(type(game, "goal"));
    size_t moves = (size_t)game->play.goal.moves;
    Contacts needed = named(game, words_need);
    Contacts told = needed | named(game, words_contact);
    assert_true(box_equal(&game->play.goal.position, &win->at[moves]));
    assert_int_equal(told & ~contacts_made(&win->at[moves - 1], &win->at[moves]), 0);
    assert_true(needed ? !plain_can_avoid(win->at, needed)
                       : told || drops_at(win, moves - 1) || drops_at(win, moves));
}

/* Plays the turns after the first slides, with those slides or without, until `piece` is on the
 * stot. */
static bool comes_to(const Win *win, bool slides, const char *piece, const Position *start)
{
    Position position = win->at[slides ? win->turn : 0];
    for (const char *sign = win->moves + win->turn; *sign && strchr("+-|", *sign); sign++) {
        if (box_move(&position, move_signed(*sign)) == OUTCOME_LOST)
            return strstr(piece, "a smole fall out");
        if (box_pin(&position) &&
            strstr(piece, words_piece(start, box_kind(&position, box_pin(&position))).string))
            return true;
    }
    return false;
}

/* Returns which of the reasons the hint gave, or -1. */
static int check_hint(Game *game, const Win *win)
{
    static const char *const REASONS[] = {
        "Every win needs that", "prepares what", "lets a shmoble out", "lines a shmoble up",
        "weight off",           "on its way",    "Left where it is"};
    require(type(game, "hint"));
    const Position *start = &game_puzzle(game)->start;
    Contacts told = named(game, words_contact);
    size_t next = 1 + strcspn(win->moves + 1, "+-|");
    bool truths[] = {
        told & contacts_made(&win->at[0], &win->at[1]),
        told & contacts_made(&win->at[next], &win->at[next + 1]),
        drops_at(win, 0),
        drops_at(win, 1),
        box_pin(&win->at[0]) && !box_pin(&win->at[1]),
        comes_to(win, true, said(game), start),
        comes_to(win, false, said(game), start),
    };
    assert_true(!told || !plain_can_avoid(win->at, told));
    for (int i = 0; i < (int)COUNT_OF(REASONS); i++) {
        if (strstr(said(game), REASONS[i])) {
            assert_true(truths[i]);
            return i;
        }
    }
    assert_string_equal(strrchr(said(game), ')'), ").");
    return -1;
}

TEST(whatever_a_goal_or_a_hint_claims_is_true)
{
    unsigned seen = 0;
    for (int number = 41; number <= levels_numbered()->count; number++) {
        Game *game = game_from(box_state(&level_numbered(number)->start).string);
        require(type(game, "hint"));
        while (!box_is_won(game_position(game))) {
            Win win = win_of(game);
            check_goal(game, &win);
            seen |= 1U << (1 + check_hint(game, &win));
            play_well(game, 1);
        }
        Contacts idea = named(game, words_need);
        assert_true(!idea || !plain_can_avoid(&game_puzzle(game)->start, idea));
        game_destroy(game);
    }
    assert_int_equal(seen, 0xff);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_helped_win_counts_and_only_its_stars_wait),
        cmocka_unit_test(a_hint_gives_its_reason),
        cmocka_unit_test(the_first_goal_is_a_sentence_and_the_second_has_ghosts),
        cmocka_unit_test(a_replay_that_is_stopped_leaves_the_rest_to_redo),
        cmocka_unit_test(whatever_a_goal_or_a_hint_claims_is_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
