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
    term_do(":re\t", "redo  remove  restart");
    term_do("s\t", ":restart ");
    term_shows("╔ Box");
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
    term_shows("moves  | ");
}

TEST(arguments_and_file_names_complete)
{
    sandbox_write("my storms/first.txt", "4 1 1\n1 1 765 1 1\n");
    sandbox_write("my storms/second.txt", "");
    term_play("");
    term_do(":scenario gh\t", ":scenario ghosts ");
    term_do("\025set mo\tof\t", ":set mouse off ");
    term_do("\025fireballs my\t\t", "first.txt  second.txt");
    term_do("f\t\r", "mass 765");
}

TEST(the_history_persists_and_can_be_searched)
{
    term_play("");
    term_keys(":level 12\r:step\rq");
    assert_int_equal(term_wait(), 0);
    term_play("--level 1");
    term_do(":\022vel", "reverse-i-search)`vel': level 12");
    term_do(ESC_KEY, "q quit");
    term_do(":x", "\n :x ");
    term_do("\025\022vel\r", "room, 4 of 8");
}

TEST(the_users_inputrc_is_honoured_vi_mode_too)
{
    unsetenv("INPUTRC");
    sandbox_write(".inputrc", "set editing-mode vi\n\"\\C-o\": \"level \"\n");
    term_play("");
    term_do(":\01739", ":level 39");
    term_do(ESC_KEY "hx", ":level 9");
    term_do("r7\r", "lessons, 6 of 6");
    term_do(":abc" ESC_KEY "x", ":ab ");
    term_do(ESC_KEY, "q quit");
}

TEST(long_and_wide_lines_edit_by_the_character)
{
    term_play("");
    term_do(":한글é!\177" LEFT_KEY "\177", ":한é ");
    term_do("x", ":한xé ");
    assert_int_equal(term_cell((VTermPos){23, 5}).chars[0], L'é');
    for (int i = 0; i < 100; i++)
        term_keys("불꽃");
    term_do("end", "불꽃endé");
    term_do("\001", ":한x불꽃");
}

TEST(a_paste_on_the_board_lands_in_the_prompt)
{
    term_play(EXAMPLE);
    term_paste("+q\rRq\003\r");
    term_see(":+q↵Rq");
    term_shows("move 0,");
    term_do("\003", "q quit");
    term_paste(EXAMPLE "\r|--\r");
    term_do("\r", "moves  |-- ");
    term_paste("Step test\r\n4 2 1\r\n1 1 500 1 2\r\n1 3 265 1 6\r\n");
    term_do("\r", "mass 765");
}

TEST(the_config_is_applied_and_the_bindings_in_force_are_shown)
{
    sandbox_write("config/shmoble/config",
                  "set coach on\nbnd x\nbind U undo\nunbind u\nbind box w |--\n");
    term_play(EXAMPLE);
    term_see("config line 2: there is no command 'bnd'");
    term_see("U undo");
    term_see("w |--");
    term_do("wU", "win in 3");
    term_do("?ajjjjjjjjjjj", "  w                      |--");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(a_line_can_be_edited),
        ON_SCREEN(the_history_brings_a_line_back),
        ON_SCREEN(tab_completes_and_lists_inside_the_screen),
        ON_SCREEN(escape_and_control_c_cancel),
        ON_SCREEN(bad_input_gets_the_batch_commands_line_and_loses_nothing),
        ON_SCREEN(arguments_and_file_names_complete),
        ON_SCREEN(the_history_persists_and_can_be_searched),
        ON_SCREEN(the_users_inputrc_is_honoured_vi_mode_too),
        ON_SCREEN(long_and_wide_lines_edit_by_the_character),
        ON_SCREEN(a_paste_on_the_board_lands_in_the_prompt),
        ON_SCREEN(the_config_is_applied_and_the_bindings_in_force_are_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
