/* The long shmoble and the log: their rules, and their way through the rest of the game. */
#include <math.h>

#include "box/code.h"
#include "box/motion.h"
#include "box/parse.h"
#include "box/signs.h"
#include "generate/random_box.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "support/plain_search.h"
#include "views/box/describe.h"
#include "views/box/hint_words.h"
#include "words/box.h"

#define HOOK "#*..#/##..#/##x.#/.@88."
#define DOOR ".#.#/.#.#/o.=#/#x=@/###*"

static Position random_long_puzzle(Random *random)
{
    for (;;) {
        int kinds = random_between(random, 1, 3);
        BoxPlan plan = {10,
                        16,
                        random_between(random, 1, 3),
                        random_between(random, 1, 2),
                        random_between(random, 0, 2),
                        random_between(random, 0, 3) > 0,
                        kinds & 1,
                        kinds & 2};
        Position start = {.box = random_box(&plan, random)};
        if (start.box.cells && random_box_fill(&plan, random, &start) &&
            random_box_has_all(&plan, &start))
            return position_from(box_state(&start).string);
    }
}

/* The rule as it is worded, a piece at a time. Returns whether anything fell. */
static bool fall_slowly(Position *position)
{
    bool has_fallen = false;
    for (Cells rest = box_fallers(position); rest;) {
        Cells piece = box_whole_piece(position, cells_first(rest));
        Cells below = cells_shift(piece, (Direction)position->turn);
        char sign = box_sign(position, piece);
        rest &= ~piece;
        if (below & ~piece & (box_pieces(position) | ~(position->box.cells | position->box.holes)))
            continue;
        box_put(position, piece, SIGN_EMPTY);
        if (!(below & position->box.holes))
            box_put(position, below, sign);
        else if (sign == SIGN_SMOLE)
            position->fallen++;
        has_fallen = true;
        rest = box_fallers(position);
    }
    return has_fallen;
}

static bool move_slowly(Position *position, Move move)
{
    if (move_is_turn(move)) {
        position->turn = (position->turn + (int)move + 1) % BOX_TURNS;
        fall_slowly(position);
        return position->fallen == 0;
    }
    Cells target = cells_shift(position->pieces[PIECE_STOT], move_direction(move));
    Position without = *position;
    without.pieces[PIECE_STOT] = 0;
    if (!(target & position->box.cells & ~box_pieces(position)) || fall_slowly(&without))
        return false;
    position->pieces[PIECE_STOT] = target;
    return true;
}

/* No two sprites overlap, and the halves of a piece stay a cell apart. */
static void assert_motion_is_rigid(const Position *before, Move move, const Position *after)
{
    for (int tenth = 0; tenth <= 10; tenth++) {
        Scene scene = scene_during(before, move, tenth / 10.0);
        for (const Sprite *a = scene.sprites; a < scene.sprites + scene.count; a++) {
            for (const Sprite *b = scene.sprites; b < a; b++) {
                double rows = fabs(a->at.row - b->at.row);
                double columns = fabs(a->at.column - b->at.column);
                assert_true(fmax(rows, columns) > 0.999);
                assert_true(!a->is_half || a->sign != b->sign || rows + columns < 1.001);
            }
            assert_true(tenth < 10 ||
                        a->sign ==
                            box_sign(after, cell_at((Place){(int)a->at.row, (int)a->at.column})));
        }
        assert_true(tenth < 10 || scene.count == cells_count(box_pieces(after)));
    }
}

TEST(every_move_agrees_with_a_slow_model_with_the_solvers_moves_and_with_its_motion)
{
    Random random = {88};
    for (int round = 0; round < 300; round++) {
        Position now = random_long_puzzle(&random);
        for (int step = 0; step < 25 && !box_is_won(&now); step++) {
            Move move = (Move)random_between(&random, 0, MOVE_COUNT - 1);
            Position fast = now;
            Position slow = now;
            BoxCode keys[MOVE_COUNT];
            bool is_legal = move_slowly(&slow, move);
            assert_int_equal(box_move(&fast, move) == OUTCOME_DONE, is_legal);
            assert_int_equal(box_code_moves(now.box, box_code(&now), keys) >> move & 1, is_legal);
            if (!is_legal)
                continue;
            Position unpacked = box_from_code(now.box, keys[move]);
            assert_true(box_equal(&fast, &slow) && box_equal(&fast, &unpacked));
            assert_int_equal(box_code_shmobles_left(keys[move]), box_shmobles_left(&fast));
            assert_false(box_unsupported(&fast));
            assert_motion_is_rigid(&now, move, &fast);
            now = fast;
        }
    }
}

TEST(the_stot_slides_under_a_piece_that_something_else_holds)
{
    Position slid = position_from("==./@#./..o/*## v");
    assert_string_equal(box_state(&slid).string, "==./.#./@.o/*##");
    Position held = position_from("==./@../..o/*##");
    assert_int_equal(box_move(&held, MOVE_DOWN), OUTCOME_PINNED);
    assert_string_equal(words_refusal(&held, MOVE_DOWN, OUTCOME_PINNED).string,
                        "The log is resting on the stot. Turn the box first.");
}

TEST(the_originals_picture_stays_another_box_when_its_long_piece_has_left)
{
    Position after = position_from("......#/#....../#.....#/....=.#/#xx@=../#####*# +-");
    assert_string_equal(box_state(&after).string,
                        "......#/#....../#.....#/......#/#xx@.../#####*#");
}

/* Whatever a hint or a goal is about, there are words for it. */
TEST(the_solver_agrees_with_plain_search_and_has_words_for_every_step)
{
    Random random = {61};
    int about_the_log = 0;
    for (int round = 0; round < 150; round++) {
        Position start = random_long_puzzle(&random);
        Game *game = game_from(box_state(&start).string);
        size_t positions;
        assert_true(type(game, "show"));
        assert_int_equal(game_puzzle(game)->par, plain_survey(&start, &positions));
        while (game->play.distance > 0 && game->play.distance != DISTANCE_NO_WIN) {
            assert_true(type(game, "goal"));
            about_the_log += strstr(said(game), " log ") != NULL;
            assert_true(type(game, "hint"));
            assert_contains(said(game), "Hint: ");
            play_well(game, 1);
        }
        game_destroy(game);
    }
    assert_true(about_the_log > 0);
}

TEST(a_piece_of_the_wrong_size_is_refused_at_its_place)
{
    static const char *const BAD[][2] = {
        {"@../8../#*#", "row 2, column 1: this 8 does not fit"},
        {"@.o/===/#*#", "row 2, column 3: this = does not fit; the one log"},
        {"8.8/#*#", "row 1, column 1: this 8 does not fit"},
        {"==./..o/*##", "this log would fall"}};
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        Error error;
        assert_false(box_parse(span_of(BAD[i][0]), &(Position){0}, &(Buffer){0}, &error));
        assert_contains(error.text, BAD[i][1]);
    }
}

TEST(the_editor_puts_a_long_piece_a_half_at_a_time)
{
    Game *game = game_from(HOOK);
    press(game, "e");
    assert_true(type(game, "put 8 d3"));
    assert_false(type(game, "play"));
    assert_contains(said(game), "d3 needs its other half beside it");
    assert_true(type(game, "put 8 d4") && type(game, "put = e3") && type(game, "put = e4") &&
                type(game, "put = e5") && type(game, "put = e4") && type(game, "settle"));
    assert_string_equal(box_state(draft_position(draft_of(game))).string,
                        "#*..#/##8.#/##8=#/.@x=.");
    game_destroy(game);
}

TEST(plain_words_name_both_pieces)
{
    Game *game = game_from(DOOR);
    Buffer text = {0};
    game_front_view(game)->describe(game, &text);
    assert_true(type(game, "load " HOOK));
    game_front_view(game)->describe(game, &text);
    assert_contains(buffer_string(&text), "The log in cells 7 9.\n");
    assert_contains(buffer_string(&text), "The long shmoble in cells 9 10.\n");
    assert_contains(buffer_string(&text), "shmobles 1 of 1 left");
    buffer_free(&text);
    game_destroy(game);
}

TEST(new_makes_one_with_a_long_piece)
{
    Game *game = game_from(".@../.o##/#=.#/#=.#/##.*");
    assert_true(type(game, "new long 5 3"));
    assert_string_equal(words_title(game).string, "Long piece, par 5, seed 3");
    game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_move_agrees_with_a_slow_model_with_the_solvers_moves_and_with_its_motion),
        cmocka_unit_test(the_stot_slides_under_a_piece_that_something_else_holds),
        cmocka_unit_test(the_originals_picture_stays_another_box_when_its_long_piece_has_left),
        cmocka_unit_test(the_solver_agrees_with_plain_search_and_has_words_for_every_step),
        cmocka_unit_test(a_piece_of_the_wrong_size_is_refused_at_its_place),
        cmocka_unit_test(the_editor_puts_a_long_piece_a_half_at_a_time),
        cmocka_unit_test(plain_words_name_both_pieces),
        cmocka_unit_test(new_makes_one_with_a_long_piece),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
