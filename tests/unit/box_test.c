#include "box/parse.h"
#include "box/signs.h"
#include "support/check.h"
#include "support/fixtures.h"

enum { ROUNDS = 5000 };

TEST(moves_lead_where_the_rules_say)
{
    static const char *const CASES[][2] = {
        {EXAMPLE " +", ".........@......o...ooo...xox"},
        {EXAMPLE " |", ".ooo..xox@...o..............."},
        {EXAMPLE " ++", "...o.o...@o....oo....x......x"},
        {EXAMPLE " -", ".........@..o....ooo...xox..."},
        {EXAMPLE " +>|<-v+^+", "o........@..o....oox...xo...."},
        {EXAMPLE " |--+-", ".........@................x.x"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Position end = position_from(CASES[i][0]);
        assert_string_equal(box_state(&end).string, CASES[i][1]);
    }
}

TEST(each_illegal_slide_has_its_own_reason)
{
    static const struct {
        const char *start;
        Move move;
        Outcome outcome;
    } CASES[] = {
        {EXAMPLE " >>", MOVE_RIGHT, OUTCOME_WALL},
        {EXAMPLE " <<", MOVE_DOWN, OUTCOME_BLOCKED},
        {".......................xx..@.", MOVE_DOWN, OUTCOME_HOLE},
        {"......................oxx..@.", MOVE_RIGHT, OUTCOME_PINNED},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Position before = position_from(CASES[i].start);
        Position after = before;
        assert_int_equal(box_move(&after, CASES[i].move), CASES[i].outcome);
        assert_true(box_equal(&before, &after));
    }
}

TEST(a_smole_that_leaves_with_the_last_shmoble_loses)
{
    Position position = position_from("...........@......x....xo.... +");
    assert_int_equal(box_move(&position, MOVE_COUNTER), OUTCOME_LOST);
    assert_int_equal(cells_count(position.pieces[PIECE_SHMOBLE]), 1);
    position = position_from("...........@......o....xx.... +");
    assert_int_equal(box_move(&position, MOVE_COUNTER), OUTCOME_LOST);
    assert_int_equal(cells_count(position.pieces[PIECE_SHMOBLE]), 0);
    assert_false(box_is_won(&position));
}

TEST(the_picture_is_the_smallest_rectangle)
{
    Position position = position_from(EXAMPLE " +");
    assert_string_equal(box_picture(&position).string,
                        "  .  .\n .....\n .....\n .o...\n xo.@.\n*ooo..\n x  .\n");
    position = position_from(EXAMPLE " |");
    assert_string_equal(box_picture(&position).string,
                        " *\n......\n ......\n ...o.\n..@xox\n ..ooo.\n");
}

TEST(creatures_are_conserved_and_every_result_is_settled)
{
    Random random = {1};
    for (int round = 0; round < ROUNDS; round++) {
        Position before = random_position(&random);
        for (Move move = 0; move < MOVE_COUNT; move++) {
            Position after = before;
            Outcome outcome = box_move(&after, move);
            int gone = cells_count(box_fallers(&before)) - cells_count(box_fallers(&after));
            bool can_leave = move_is_turn(move) && after.turn == 0;
            assert_int_equal(
                gone, can_leave ? cells_count(box_fallers(&before) & box_chutes(before.box)) -
                                      cells_count(box_fallers(&after) & box_chutes(before.box))
                                : 0);
            assert_int_equal(outcome == OUTCOME_LOST,
                             cells_count(after.pieces[PIECE_SMOLE]) < ORIGINAL_SMOLES);
            assert_false(box_unsupported(&after));
            assert_false(after.pieces[PIECE_SHMOBLE] & after.pieces[PIECE_SMOLE]);
            assert_false(box_fallers(&after) & (after.pieces[PIECE_STOT] | ~ORIGINAL_CELLS));
        }
    }
}

TEST(states_and_pictures_read_back_as_they_were_written)
{
    Random random = {2};
    for (int round = 0; round < ROUNDS; round++) {
        Position start = random_start(&random);
        Position from_state = position_from(box_state(&start).string);
        Position from_picture = position_from(box_picture(&start).string);
        assert_true(box_equal(&start, &from_state));
        assert_true(box_equal(&start, &from_picture));
    }
}

static const char *refusal_of(const char *text)
{
    static Error error;
    Position start;
    Buffer moves = {0};
    assert_false(box_parse(span_of(text), &start, &moves, &error));
    assert_int_not_equal(error.kind, ERROR_SYSTEM);
    buffer_free(&moves);
    return error.text;
}

TEST(no_turned_picture_passes_for_a_state)
{
    Random random = {3};
    for (int round = 0; round < ROUNDS; round++) {
        Position position = random_position(&random);
        if (position.turn != 0)
            refusal_of(box_picture(&position).string);
    }
}

TEST(people_may_type_a_game_in_many_ways)
{
    static const char *const FORMS[] = {
        "  '" EXAMPLE "'  \"+>|<-v+^+\"",
        EXAMPLE ",+,>,|,<,-,V,+,^,+",
        "\n\n" EXAMPLE "\r\n\r\n+>|<\r\n-v+^+\r\n",
        "………@…O….OOO..XOX…\u00a0+>|<–v+^+",
        "...... ...@.. .o... .ooo.. xox... +>|<−v+^+",
        "My puzzle\n“" EXAMPLE "”\n+>|<-v+^+",
        "......\n ...@..\n .o...\n.ooo..\n xox...\n+>|<-v+^+",
    };
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        Position end = position_from(FORMS[i]);
        assert_string_equal(box_state(&end).string, "o........@..o....oox...xo....");
    }
}

TEST(malformed_input_names_the_cause_and_the_place)
{
    static const char *const CASES[][2] = {
        {"", "there is no state"},
        {EXAMPLE ".", "30 cells and the box has 29; drop the last dot?"},
        {"........@...o....ooo..xox... +", "28 cells"},
        {".........@...0....ooo..xox...", "cell 14 is '0'"},
        {".........@...o..o.ooo..xox...", "shmoble in cell 17 would fall"},
        {".........@...o....ooo..xox.o.", "shmoble in cell 28 would fall"},
        {".........@...o....ooo..oox...", "1 smole"},
        {".............o....ooo..xox...", "0 stots"},
        {EXAMPLE "\n++z\n", "line 2: move 3 is 'z'"},
        {EXAMPLE " +—", "move 2 is a long dash"},
        {"+v\n" EXAMPLE, "line 1: cell 1 is '+'"},
        {"Moves: >>>\n" EXAMPLE, "line 1: cell 1 is 'M'"},
        {".........a...o..z.ooo..xox... +\n" EXAMPLE, "line 1: cell 10 is 'a'"},
        {EXAMPLE " +\033", "move 2 is '\\x1b'"},
        {"......\n ...@..\n .o....\n.ooo..\n xox...\n", "line 1: the puzzle has no hole"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(refusal_of(CASES[i][0]), CASES[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_lead_where_the_rules_say),
        cmocka_unit_test(each_illegal_slide_has_its_own_reason),
        cmocka_unit_test(a_smole_that_leaves_with_the_last_shmoble_loses),
        cmocka_unit_test(the_picture_is_the_smallest_rectangle),
        cmocka_unit_test(creatures_are_conserved_and_every_result_is_settled),
        cmocka_unit_test(states_and_pictures_read_back_as_they_were_written),
        cmocka_unit_test(no_turned_picture_passes_for_a_state),
        cmocka_unit_test(people_may_type_a_game_in_many_ways),
        cmocka_unit_test(malformed_input_names_the_cause_and_the_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
