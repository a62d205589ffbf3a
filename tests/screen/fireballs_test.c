/* The fireballs on the screen: fire, motion, words, and placing one. */
#include "fireball/scenarios.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "support/term.h"
#include "util/text.h"

static void play_input(int rows, int columns, const char *input, const char *options)
{
    sandbox_write("input", input);
    term_run_sized(rows, columns,
                   phrase_of("exec \"$SHMOBLE\" --fireballs input %s", options).string);
    term_shows("step 0 of");
}

static int count_frames(void)
{
    int count = 0;
    term_rest();
    for (const char *next = term_output(); (next = strstr(next, "\033[?2026h")); next++)
        count++;
    return count;
}

/* A machine that is busy may skip one motion's frames, but not those of every try. */
static bool moves(const char *there, const char *back)
{
    for (int attempt = 0; attempt < 5; attempt++) {
        int before = count_frames();
        term_keys(there);
        bool has_moved = count_frames() > before + 4;
        term_keys(back);
        if (has_moved)
            return true;
    }
    return false;
}

TEST(a_step_half_a_step_and_undo_are_seen_in_motion)
{
    term_play("");
    term_do("\t", "primer");
    assert_true(moves(" ", "u"));
    assert_true(moves(".", "u"));
    term_do(" ", "step 1 of");
    assert_true(moves("u", "r"));
}

TEST(nothing_moves_without_animation_or_in_a_fast_run)
{
    term_play("--no-animation");
    term_do("\t", "primer");
    assert_false(moves(" ", "u"));
    term_play("");
    term_do(":scenario pendulums\r:set speed 8\r", "8 steps");
    int before = count_frames();
    term_do("p", "the answer");
    assert_in_range(count_frames() - before, 1, 2 * 8);
}

TEST(the_primer_teaches_a_wrap_both_kinds_of_merge_and_a_fizzle)
{
    term_run_sized(35, 120, "exec \"$SHMOBLE\" --no-animation");
    term_do("\t", "mass 24, speed 1, down-left (5)");
    term_do(" ", "Next: 2 meet at 4,3");
    term_do(".", "2 have landed on 4,3");
    term_do(".", "2 met at 4,3 and burst");
    term_shows("(24 + 17) ÷ 5 = 8.2, so 8 each");
    term_shows("(1 + 2) ÷ 2 = 1.5");
    term_shows("Odd and even: diagonal");
    term_do(" ", "All odd: straight");
    term_do(" ", "and fizzled");
    term_shows("~~");
}

static int fire_in(VTermPos middle, int rows, int columns)
{
    int count = 0;
    for (int i = 0; i < (2 * rows + 1) * (2 * columns + 1); i++) {
        VTermScreenCell cell = term_cell((VTermPos){middle.row - rows + i / (2 * columns + 1),
                                                    middle.col - columns + i % (2 * columns + 1)});
        count += cell.bg.indexed.idx >= 202 && cell.bg.indexed.idx <= 231;
    }
    return count;
}

TEST(a_heavier_fireball_is_larger)
{
    play_input(35, 120, "4 2 1\n2 2 17 1 0\n4 4 870 1 0\n", "");
    term_do("hh", "no fireball");
    int light = fire_in(term_find("17"), 2, 5);
    assert_true(light > 0 && fire_in(term_find("870"), 2, 5) > 2 * light);
}

TEST(whole_laps_are_left_out_and_the_words_say_so)
{
    play_input(35, 120, "4 1 1\n1 1 5 103 2\n", "");
    term_shows("103 mod 4 = 3");
    term_shows("lands on 1,4");
    term_lacks("Scale");
    term_do("\t", "Box");
}

TEST(a_large_grid_is_whole_square_for_square_with_a_close_up)
{
    play_input(35, 120, "50 4 9\n1 1 5 1 2\n2 1 5 1 2\n49 50 5 1 2\n25 25 777 1 4\n", "--no-color");
    VTermPos cursor = term_find("[\"]");
    assert_int_equal(term_cell((VTermPos){cursor.row - 12, cursor.col - 23}).chars[0], ':');
    assert_int_equal(term_cell((VTermPos){cursor.row + 12, cursor.col + 26}).chars[0], '\'');
    term_shows("↓777");
    term_do("F ", "Following @ at 26,25");
}

TEST(every_size_of_grid_can_be_drawn_in_every_window)
{
    static const int WINDOWS[][2] = {{14, 32}, {24, 80}, {60, 60}, {50, 200}};
    static const int SIZES[] = {1, 2, 7, 13, 30, 77, 500};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        int n = SIZES[i];
        play_input(24, 80,
                   phrase_of("%d 3 9\n1 1 9 %d 3\n%d %d 9 1 3\n1 1 1 1 7\n", n, n, n, n).string,
                   "");
        for (size_t j = 0; j < COUNT_OF(WINDOWS); j++) {
            term_resize(WINDOWS[j][0], WINDOWS[j][1]);
            term_do("F \r\033OC\r", phrase_of("step %zu of 9", j + 1).string);
        }
    }
}

TEST(in_ascii_a_fireball_is_a_ball_with_a_tail)
{
    setenv("LC_ALL", "C", 1);
    term_play("--no-color --no-animation");
    term_do("\t", "==(17)>");
    term_do(" ", ">!<");
    term_do(" ", "(24 + 17) /");
}

TEST(s_goes_round_the_showpieces_and_leaves_out_the_mistakes)
{
    term_play("");
    term_do("\t", "primer");
    for (size_t i = 1; i < SCENARIOS_TO_WATCH; i++)
        term_do("s", phrase_of("Fireballs: %s", SCENARIOS[i].name).string);
    term_do("s", "primer");
}

TEST(a_fireball_is_placed_and_aimed_by_keys_or_by_clicks)
{
    play_input(35, 120, "5 1 9\n3 3 7 1 0\n", "--no-animation");
    term_do("j\r" RIGHT_KEY UP_KEY "+", "mass 30, speed 2, down-right (3)");
    term_do("\r", "2 fireballs, mass 37");
    term_do("kk", "Row 2, column 3");
    VTermPos placed = term_find("30");
    VTermPos empty = {placed.row, placed.col - 22};
    term_click(empty);
    term_see("Row 4, column 1");
    term_click(empty);
    term_see("New, at 4,1");
    term_click((VTermPos){empty.row - 16, empty.col});
    term_see("speed 3, up (0)");
    term_click((VTermPos){empty.row - 16, empty.col});
    term_see("3 fireballs, mass 67");
    term_do("\r", "Picked up, at");
    term_do(ESC_KEY "", "Row 4, column 1");
    term_do("u", "2 fireballs");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(a_step_half_a_step_and_undo_are_seen_in_motion),
        ON_SCREEN(nothing_moves_without_animation_or_in_a_fast_run),
        ON_SCREEN(the_primer_teaches_a_wrap_both_kinds_of_merge_and_a_fizzle),
        ON_SCREEN(a_heavier_fireball_is_larger),
        ON_SCREEN(whole_laps_are_left_out_and_the_words_say_so),
        ON_SCREEN(a_large_grid_is_whole_square_for_square_with_a_close_up),
        ON_SCREEN(every_size_of_grid_can_be_drawn_in_every_window),
        ON_SCREEN(in_ascii_a_fireball_is_a_ball_with_a_tail),
        ON_SCREEN(s_goes_round_the_showpieces_and_leaves_out_the_mistakes),
        ON_SCREEN(a_fireball_is_placed_and_aimed_by_keys_or_by_clicks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
