#include <signal.h>
#include <wchar.h>

#include "support/check.h"
#include "support/fixtures.h"
#include "support/term.h"
#include "util/text.h"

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
    term_lacks("Fireballs");
    term_do("\t ", "step 1 of");
    term_resize(8, 30);
    term_see("too small");
    term_resize(45, 140);
    term_see("@@");
    term_see("step 1 of");
}

TEST(a_batch_command_on_a_terminal_answers_without_control_d)
{
    term_run("\"$SHMOBLE\" box && \"$SHMOBLE\" scale && \"$SHMOBLE\" fireball");
    term_do("\rMy puzzle\r" EXAMPLE "\r|\r", ".ooo..xox@...o...............");
    term_do("My tune\r8765\r4321\r", "descending");
    term_do("4 1 1\r1 1 765 1 1\r", "\n765 ");
    assert_int_equal(term_wait(), 0);
}

/* The places where the player can be when something happens: keys to get there, and what shows. */
static const char *const PLACES[][2] = {
    {"|", "moves  | "}, {"|:lev", ":lev"}, {"|?", "The box"}, {"|e", "Editor"}, {"|L", "Levels"}};

TEST(shrinking_to_one_cell_and_back_loses_nothing)
{
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        term_play(EXAMPLE);
        term_do(":step\r\033[Z", "step 1 of"); /* the prompt has been used */
        term_do(PLACES[i][0], PLACES[i][1]);
        term_resize(1, 1);
        term_see("W");
        term_resize(30, 100);
        term_see(PLACES[i][1]);
        term_keys(ESC_KEY);
        term_shows("moves  | ");
        assert_int_equal(term_find("q quit").row, 29);
        term_keys("q");
        assert_int_equal(term_wait(), 0);
        remove("state/shmoble/panels");
    }
}

TEST(control_z_gives_the_shell_a_sound_terminal_and_one_fg_returns)
{
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        term_run("set -m; \"$SHMOBLE\" " EXAMPLE "; echo at the shell; read line; fg");
        term_see("q quit");
        term_do(PLACES[i][0], PLACES[i][1]);
        term_do("\032", "at the shell");
        assert_true(term_is_restored());
        term_do("\r", PLACES[i][1]);
        term_keys(ESC_KEY);
        term_shows("+ - | turn");
        term_do(LEFT_KEY "uu", EXAMPLE);
        assert_true(term_reports_clicks());
        term_paste("q");
        term_see(":q");
        term_keys("\r");
        assert_int_equal(term_wait(), 0);
    }
}

TEST(a_suspended_game_can_be_killed)
{
    term_run("exec bash -c 'set -m; \"$SHMOBLE\"; kill %1; while kill -0 %1 2>&-; do wait -f %1; "
             "done; echo gone'");
    term_see("q quit");
    term_do("\032", "gone");
    assert_true(term_is_restored());
}

TEST(every_signal_restores_the_terminal_and_saves_the_game)
{
    static const int SIGNALS[] = {SIGTERM, SIGHUP, SIGQUIT, SIGTERM, SIGINT};
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        remove("state/shmoble/progress");
        term_run("ulimit -c 0; exec \"$SHMOBLE\" " EXAMPLE);
        term_see("q quit");
        term_do(PLACES[i][0], PLACES[i][1]);
        kill(term_process(), SIGNALS[i]);
        assert_int_equal(term_wait(), 128 + SIGNALS[i]);
        assert_true(term_is_restored());
        assert_contains(sandbox_read("state/shmoble/progress"), "|@1 open\n");
    }
}

TEST(control_c_in_mid_animation_does_the_same)
{
    term_play(EXAMPLE);
    term_keys("|\003");
    assert_int_equal(term_wait(), 128 + SIGINT);
    assert_true(term_is_restored());
    assert_contains(sandbox_read("state/shmoble/progress"), "|@1 open\n");
}

TEST(the_game_does_not_outlive_its_terminal_even_if_told_to_ignore_that)
{
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        term_run("trap '' HUP; exec \"$SHMOBLE\" " EXAMPLE);
        term_see("q quit");
        term_do(PLACES[i][0], PLACES[i][1]);
        term_hang_up();
        assert_int_equal(term_wait(), 128 + SIGHUP);
    }
}

TEST(no_sequence_is_taken_for_escape_or_for_keys)
{
    term_play(EXAMPLE);
    term_do("z\033[D\033OC\033[1;5Q\033[99;7u\033[I\033Ok", "moves  <>+ ");
    term_lacks("Fireballs");
    term_do(":ab\033[D\033[99;7u\033ODc", ":cab");
}

static bool sets_color(const char *output)
{
    return strstr(output, "[38;5;") || strstr(output, "[34m") || strstr(output, "[31m");
}

TEST(every_terminal_plays_on_its_own_background)
{
    static const char *const TERMINALS[] = {"xterm-256color", "tmux", "screen", "linux", "vt100"};
    for (size_t i = 0; i < COUNT_OF(TERMINALS); i++) {
        setenv("TERM", TERMINALS[i], 1);
        term_play(EXAMPLE);
        term_do("\033[Du" EXAMPLE_WIN, "won in 5 moves");
        assert_int_equal(sets_color(term_output()), strcmp(TERMINALS[i], "vt100") != 0);
        term_keys("R");
        term_shows("get it OUT");
        VTermPos box = term_find("#########");
        for (int cell = 0; cell < 24 * 80; cell++) {
            VTermPos at = {cell / 80, cell % 80};
            VTermScreenCell seen = term_cell(at);
            bool may_be_fire = at.row < 10 && at.col > 60;
            if (!may_be_fire &&
                (at.row < box.row || at.row > 20 || at.col < box.col || at.col > 42))
                assert_true(VTERM_COLOR_IS_DEFAULT_BG(&seen.bg));
        }
    }
}

TEST(the_option_for_no_color_overrules_the_config)
{
    sandbox_write("config/shmoble/config", "set color on\n");
    term_play(EXAMPLE " --no-color");
    term_rest();
    assert_false(sets_color(term_output()));
}

TEST(no_color_means_none)
{
    setenv("NO_COLOR", "1", 1);
    term_play(EXAMPLE);
    term_do(EXAMPLE_WIN, "won in 5 moves");
    assert_false(sets_color(term_output()));
}

TEST(the_c_locale_gets_only_ascii_even_with_hangul_at_the_prompt)
{
    setenv("LC_ALL", "C", 1);
    term_play("");
    term_do("\t \t1243:a한글\177b", ":a?b ");
    term_do("\r", "no command 'a?b'");
    term_do("?", "Keys: scale");
    for (const char *next = term_output(); *next; next++)
        assert_true((unsigned char)*next < 0x80);
}

TEST(a_terminal_that_will_not_do_is_left_alone_and_told_of_plain)
{
    static const char *const COMMANDS[] = {"TERM=dumb", "TERM=unknown", "unset TERM;"};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        term_run(phrase_of("%s \"$SHMOBLE\"", COMMANDS[i]).string);
        assert_int_equal(term_wait(), 1);
        assert_contains(term_output(), "--plain");
        assert_true(term_is_restored());
    }
}

TEST(a_files_name_and_bytes_stay_text)
{
    sandbox_write("\033[31mred", "4 1 1\n1 1 \033[2J 1 1\n");
    sandbox_write("\033[32mgreen", "4 0 1\n");
    term_play("--fireballs *green");
    term_see("'\\x1b[32mgreen'");
    term_do(":fireballs \t", "?[31mred");
    term_paste("\033[31mred");
    term_do("\r", "\\x1b[31mred: line 2: the mass is '\\x1b[2J'");
}

TEST(the_smallest_window_keeps_the_box_and_its_state_in_view)
{
    term_play(EXAMPLE);
    term_resize(14, 32);
    term_do("+", ".........@......o...ooo...xox");
    term_see("* o o o . .");
    term_see("moves  +");
    term_do("u" EXAMPLE_WIN, "won in 5");
}

TEST(a_picture_is_typed_a_row_at_a_time)
{
    term_run("exec \"$SHMOBLE\" box");
    term_do("*.\r#.\r#o.\r|\r", "*o#/#.#/#..");
    assert_int_equal(term_wait(), 0);
}

TEST(the_window_overrules_lines_and_columns)
{
    term_run("LINES=50 COLUMNS=200 exec \"$SHMOBLE\"");
    term_see(" quit");
    assert_int_equal(term_find(" quit").row, TERM_ROWS - 1);
    assert_int_equal(term_find("Shmoble").row, 0);
}

TEST(a_terminal_too_new_for_the_system_is_taken_for_a_common_one)
{
    term_run("TERM=xterm-of-tomorrow exec \"$SHMOBLE\"");
    term_see("'xterm-of-tomorrow' is unknown here");
    term_do(LEFT_KEY, "moves  < ");
    term_lacks("unknown");
}

TEST(unicode_off_leaves_only_the_players_own_text)
{
    sandbox_write("config/shmoble/config", "set unicode off\n");
    term_play("");
    term_keys("+\t \t12L");
    term_rest();
    for (const char *byte = term_output(); *byte; byte++)
        assert_true((unsigned char)*byte < 0x80);
    term_do(":한", ":한");
    term_do("\025set unicode on\r", "╔");
}

TEST(the_console_gets_no_signs_but_frames)
{
    term_run("TERM=linux exec \"$SHMOBLE\"");
    static const char *const KEYS[] = {"+", "-", "L", "\t\tz ", " ", "\t12", "z\t"};
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        term_rest();
        term_keys(KEYS[i]);
    }
    term_shows("═");
    for (Span rest = span_of(term_output()); rest.length > 0;) {
        uint32_t sign = text_take(&rest);
        assert_true(sign < 0x80 || wcschr(L"─│┌┐└┘═║╔╗╚╝", (wchar_t)sign));
    }
}

TEST(a_locale_with_wide_signs_gets_none)
{
    term_run("mkdir locales && for from in /usr/lib/locale/C.[uU]*; do "
             "cp -R $from locales/C.UTF-8@cjkwide || exit 77; break; done; "
             "LOCPATH=$PWD/locales LC_ALL=C.UTF-8@cjkwide exec \"$SHMOBLE\"");
    term_see(" quit");
    term_lacks("═");
    term_do(":한", ":한");
}

TEST(sigterm_ends_a_game_whose_output_is_blocked)
{
    static const char *const OPTIONS[] = {"", "--plain"};
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        term_run(phrase_of("exec \"$SHMOBLE\" %s " EXAMPLE, OPTIONS[i]).string);
        term_rest();
        term_block_and_press("|");
        kill(term_process(), SIGTERM);
        assert_int_equal(term_wait(), 128 + SIGTERM);
    }
}

TEST(without_an_alternate_screen_the_goodbye_has_a_row_to_itself)
{
    term_run("TERM=vt100 exec \"$SHMOBLE\"");
    term_see("q quit");
    term_do("q", "0 stars.");
    assert_int_equal(term_wait(), 0);
    assert_contains(term_text(),
                    phrase_of("\n%-80s\n", "Shmoble: 0 of 139 levels won, 0 stars.").string);
}

TEST(no_sign_is_repeated_by_a_sequence_that_mosh_lacks)
{
    setenv("LC_ALL", "C", 1);
    term_play("");
    term_shows("==========");
    assert_contains(term_output(), "==========");
}

TEST(switching_unicode_off_draws_the_whole_screen_again)
{
    term_play("");
    term_rest();
    size_t before = strlen(term_output());
    term_do(":set unicode off\r", "Unicode is off");
    assert_contains(term_output() + before, "\033[2J");
}

/* The harness sees a game at rest only in `select`, which is what macOS needs here. */
TEST(the_keys_may_come_from_dev_tty)
{
    term_run("exec \"$SHMOBLE\" " EXAMPLE " </dev/tty");
    term_shows("q quit");
    term_do(EXAMPLE_WIN, "won in 5 moves");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(quitting_restores_the_terminal),
        ON_SCREEN(a_small_window_plays_one_panel_at_a_time),
        ON_SCREEN(a_batch_command_on_a_terminal_answers_without_control_d),
        ON_SCREEN(shrinking_to_one_cell_and_back_loses_nothing),
        ON_SCREEN(control_z_gives_the_shell_a_sound_terminal_and_one_fg_returns),
        ON_SCREEN(a_suspended_game_can_be_killed),
        ON_SCREEN(every_signal_restores_the_terminal_and_saves_the_game),
        ON_SCREEN(control_c_in_mid_animation_does_the_same),
        ON_SCREEN(the_game_does_not_outlive_its_terminal_even_if_told_to_ignore_that),
        ON_SCREEN(no_sequence_is_taken_for_escape_or_for_keys),
        ON_SCREEN(every_terminal_plays_on_its_own_background),
        ON_SCREEN(the_option_for_no_color_overrules_the_config),
        ON_SCREEN(no_color_means_none),
        ON_SCREEN(the_c_locale_gets_only_ascii_even_with_hangul_at_the_prompt),
        ON_SCREEN(a_terminal_that_will_not_do_is_left_alone_and_told_of_plain),
        ON_SCREEN(a_files_name_and_bytes_stay_text),
        ON_SCREEN(the_smallest_window_keeps_the_box_and_its_state_in_view),
        ON_SCREEN(a_picture_is_typed_a_row_at_a_time),
        ON_SCREEN(the_window_overrules_lines_and_columns),
        ON_SCREEN(a_terminal_too_new_for_the_system_is_taken_for_a_common_one),
        ON_SCREEN(unicode_off_leaves_only_the_players_own_text),
        ON_SCREEN(the_console_gets_no_signs_but_frames),
        ON_SCREEN(a_locale_with_wide_signs_gets_none),
        ON_SCREEN(sigterm_ends_a_game_whose_output_is_blocked),
        ON_SCREEN(without_an_alternate_screen_the_goodbye_has_a_row_to_itself),
        ON_SCREEN(no_sign_is_repeated_by_a_sequence_that_mosh_lacks),
        ON_SCREEN(switching_unicode_off_draws_the_whole_screen_again),
        ON_SCREEN(the_keys_may_come_from_dev_tty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
