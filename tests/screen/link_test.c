/* The line to the terminal: the game asks nothing of it, and makes no guess at its speed. */
#include "support/check.h"
#include "support/fixtures.h"
#include "support/sandbox.h"
#include "support/term.h"

static int count_sent(const char *sequence)
{
    int count = 0;
    for (const char *next = term_output(); (next = strstr(next, sequence)); next++)
        count++;
    return count;
}

TEST(the_terminal_is_asked_nothing_and_each_frame_is_marked)
{
    term_play(EXAMPLE);
    term_do("|", "moves  | ");
    term_rest();
    assert_int_equal(count_sent("\033[5n") + count_sent("\033[6n") + count_sent("\033[c"), 0);
    assert_true(count_sent("\033[?2026h") > 2);
    assert_int_equal(count_sent("\033[?2026h"), count_sent("\033[?2026l"));
}

TEST(a_low_baud_rate_takes_away_neither_colour_nor_motion)
{
    term_run_sized(TERM_ROWS, TERM_COLUMNS - 1, "stty 9600; exec \"$SHMOBLE\" " EXAMPLE);
    VTermScreenCell wall = term_cell(term_find("########"));
    assert_false(VTERM_COLOR_IS_DEFAULT_BG(&wall.bg));
    term_do("+", "moves  + ");
    term_rest();
    assert_true(count_sent("▀") > 0);
}

TEST(what_is_typed_ahead_of_quitting_goes_to_the_shell_whole)
{
    term_run("\"$SHMOBLE\" " EXAMPLE "; head -c 8 | tr a-z A-Z");
    term_see(" quit");
    term_do("+qecho hi\n", "ECHO HI");
}

TEST(a_report_of_the_terminals_status_is_no_key)
{
    term_play(EXAMPLE);
    term_do(":ab\033[0nc", ":abc ");
}

TEST(a_key_that_is_held_down_gets_no_motion)
{
    term_play_box_alone(EXAMPLE);
    term_do("||||", "moves  |||| ");
    term_rest();
    assert_int_equal(count_sent("▀"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(the_terminal_is_asked_nothing_and_each_frame_is_marked),
        ON_SCREEN(a_low_baud_rate_takes_away_neither_colour_nor_motion),
        ON_SCREEN(what_is_typed_ahead_of_quitting_goes_to_the_shell_whole),
        ON_SCREEN(a_report_of_the_terminals_status_is_no_key),
        ON_SCREEN(a_key_that_is_held_down_gets_no_motion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
