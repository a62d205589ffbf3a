#include "scale/parse.h"
#include "support/check.h"

TEST(tunes_get_their_verdicts_however_they_are_typed)
{
    static const char *const CASES[][2] = {
        {"1 2 3 4 5 6 7 8", "ascending"},
        {"87654321", "descending"},
        {"C b a g f e d c", "descending"},
        {"[1, 2, 3, 4, 5, 6, 8, 7]", "mixed"},
        {"8 2 3 4 5 6 7 1", "mixed"},
        {"c-d-e-f-g-a-b-C", "ascending"},
        {"1\n2\n3\n4\n5\n6\n7\n8\n", "ascending"},
        {"My tune\n1;2;3;4;5;6;7;8.", "ascending"},
        {"1 2 3 4 5 6 7 8  # up", "ascending"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Tune tune;
        Error error;
        assert_true(scale_parse(span_of(CASES[i][0]), &tune, &error));
        assert_string_equal(scale_verdict(&tune), CASES[i][1]);
    }
}

TEST(what_is_no_tune_is_refused_with_the_note)
{
    static const char *const CASES[][2] = {
        {"1 2 3", "3 notes and needs 8"},
        {"1 2 3 4 5 6 7 7", "note 8 repeats 7"},
        {"1 2 3 4 5 6 7 9", "note 8 is '9'"},
        {"12 3 4 5 6 7 8", "note 1 is '12'"},
        {"-1 2 3 4 5 6 7 8", "note 1 is '-1'"},
        {"1.0 2.0 3.0", "note 1 is '1.0'"},
        {"1 2 3 4 5 6 8 7 is my tune\n1 2 3 4 5 6 7 8", "note 9 is 'i'"},
        {"c# d e f g a b C", "note 1 is 'c#'"},
        {"C D E F G A B c", "which C is high"},
        {"1 2 3 4 5 6 7 8 1", "note 9 is one too many"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Tune tune;
        Error error;
        assert_false(scale_parse(span_of(CASES[i][0]), &tune, &error));
        assert_contains(error.text, CASES[i][1]);
    }
}

TEST(the_break_is_the_first_note_out_of_line)
{
    assert_int_equal(scale_first_turn(&(Tune){4, {1, 2, 4, 3}}), 4);
    assert_int_equal(scale_first_turn(&(Tune){3, {8, 1, 7}}), 3);
    assert_int_equal(scale_first_turn(&(Tune){2, {2, 3}}), 0);
    assert_int_equal(scale_first_turn(&(Tune){3, {8, 7, 6}}), 0);
    assert_null(scale_verdict(&(Tune){3, {8, 7, 6}}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tunes_get_their_verdicts_however_they_are_typed),
        cmocka_unit_test(what_is_no_tune_is_refused_with_the_note),
        cmocka_unit_test(the_break_is_the_first_note_out_of_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
