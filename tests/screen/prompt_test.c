#include "support/check.h"
#include "support/fixtures.h"
#include "support/term.h"

TEST(a_line_can_be_edited)
{
    term_play(EXAMPLE);
    term_do(":-+x-" LEFT_KEY LEFT_KEY "\033[3~\001|-", ":|--+-");
    term_do("\r", "won in 5 moves");
}

TEST(the_history_brings_a_line_back)
{
    term_play("");
    term_do(":step 2\r", "step 2 of");
    term_do(":" UP_KEY "\r", "step 4 of");
}

TEST(tab_completes_and_lists_inside_the_screen)
{
    term_play("");
    term_do(":re\t", "redo  refresh  restart");
    term_do("s\t", ":restart ");
    term_see("╔ Box");
}

TEST(escape_and_control_c_cancel)
{
    term_play(EXAMPLE);
    term_do(":+++", ":+++");
    term_do(ESC_KEY, "q quit");
    term_do(":---\003|", "moves  | ");
}

TEST(bad_input_gets_the_batch_commands_line_and_loses_nothing)
{
    term_play(EXAMPLE " '|'");
    term_do(":load " EXAMPLE ".\r",
            "the state has 30 cells and the box has 29; drop the last dot?");
    term_see("moves  | ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(a_line_can_be_edited),
        ON_SCREEN(the_history_brings_a_line_back),
        ON_SCREEN(tab_completes_and_lists_inside_the_screen),
        ON_SCREEN(escape_and_control_c_cancel),
        ON_SCREEN(bad_input_gets_the_batch_commands_line_and_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
