#include <signal.h>

#include "support/check.h"
#include "support/fixtures.h"
#include "support/term.h"

TEST(a_terminal_gets_readline_and_not_one_escape)
{
    static const char *const TERMINALS[] = {"dumb", "xterm-256color"};
    for (size_t i = 0; i < COUNT_OF(TERMINALS); i++) {
        setenv("TERM", TERMINALS[i], 1);
        term_run("exec \"$SHMOBLE\" --plain " EXAMPLE);
        term_see("\n> ");
        term_do("|-x\177\r", "Move 2 (-)");
        term_see("move 2, par 5");
        term_do("und\t\r", "Back to move 1");
        term_do("u\r", "Back to move 0");
        term_do("quit\r", "> quit");
        assert_int_equal(term_wait(), 0);
        assert_true(term_is_restored());
        assert_null(strchr(term_output(), '\033'));
    }
}

TEST(control_c_drops_the_line_and_a_signal_ends_the_game_cleanly)
{
    term_run("exec \"$SHMOBLE\" --plain " EXAMPLE);
    term_see("\n> ");
    term_do("+++", "> +++");
    term_do("\003", "\n>  ");
    term_do("|\r", "Move 1 (|)");
    kill(term_process(), SIGTERM);
    assert_int_equal(term_wait(), 128 + SIGTERM);
    assert_true(term_is_restored());
    assert_contains(sandbox_read("state/shmoble/progress"), "|@1 open\n");
}

TEST(the_game_does_not_outlive_its_terminal)
{
    term_run("trap '' HUP; exec \"$SHMOBLE\" --plain");
    term_see("\n> ");
    term_hang_up();
    assert_true(term_wait() <= 1);
}

TEST(the_line_follows_the_windows_width)
{
    static const char LONG[] = "one two three four five six seven eight nine ten eleven";
    term_run_sized(TERM_ROWS, 30, "exec \"$SHMOBLE\" --plain");
    term_see("\n> ");
    term_do(LONG, "eleven");
    term_lacks("> one");
    term_resize(TERM_ROWS, TERM_COLUMNS);
    term_see(phrase_of("> %s", LONG).string);
}

TEST(a_files_name_sends_no_control_character_through_the_prompt)
{
    sandbox_write("a\xc2\x9b"
                  "1m",
                  "");
    sandbox_write("a\x9b"
                  "2m",
                  "");
    term_run("exec \"$SHMOBLE\" --plain");
    term_see("\n> ");
    term_do("fireballs a\t", "a?1m");
    term_do("\xc2\x9b\t", "fireballs a?1m");
    assert_null(strchr(term_output(), '\x9b'));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(a_terminal_gets_readline_and_not_one_escape),
        ON_SCREEN(control_c_drops_the_line_and_a_signal_ends_the_game_cleanly),
        ON_SCREEN(the_game_does_not_outlive_its_terminal),
        ON_SCREEN(the_line_follows_the_windows_width),
        ON_SCREEN(a_files_name_sends_no_control_character_through_the_prompt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
