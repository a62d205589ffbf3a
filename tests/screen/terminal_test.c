#include <signal.h>

#include "support/check.h"
#include "support/fixtures.h"
#include "support/term.h"

TEST(quitting_restores_the_terminal)
{
    term_play("");
    assert_false(term_is_restored());
    term_keys("q");
    assert_int_equal(term_wait(), 0);
    assert_true(term_is_restored());
}

TEST(a_small_window_plays_one_panel_at_a_time)
{
    term_play(EXAMPLE);
    term_resize(16, 40);
    term_do("|", ".ooo..xox@...o...............");
    assert_null(strstr(term_text(), "Fireballs"));
    term_do("\t ", "step 1 of");
    term_resize(8, 30);
    term_see("too small");
    term_resize(45, 140);
    term_see("| @ |");
    term_see("step 1 of");
}

TEST(a_batch_command_on_a_terminal_answers_without_control_d)
{
    term_run("\"$SHMOBLE\" box && \"$SHMOBLE\" scale && \"$SHMOBLE\" fireball");
    term_do(EXAMPLE "\r|\r", ".ooo..xox@...o...............");
    term_do("87654321\r", "descending");
    term_do("4 1 1\r1 1 765 1 1\r", "\n765 ");
    assert_int_equal(term_wait(), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(quitting_restores_the_terminal),
        ON_SCREEN(a_small_window_plays_one_panel_at_a_time),
        ON_SCREEN(a_batch_command_on_a_terminal_answers_without_control_d),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
