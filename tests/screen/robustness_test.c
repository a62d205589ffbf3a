#include <signal.h>

#include "support/check.h"
#include "support/fixtures.h"
#include "support/process.h"
#include "support/term.h"

#define CONTROL(letter) ((letter)&0x1f)
#define APOLOGY "too much for readline"

static void press_byte(int byte)
{
    term_keys((char[]){(char)byte, '\0'});
}

static void use_inputrc(const char *text)
{
    sandbox_write("inputrc", text);
    setenv("INPUTRC", "inputrc", 1);
}

/* Without these settings the terminal would keep some control keys for itself. */
static void play_plain(void)
{
    term_run("stty -isig -ixon; exec \"$SHMOBLE\" --plain " EXAMPLE);
    term_see("\n> ");
}

static void play_at_prompt(void)
{
    term_play(EXAMPLE);
    term_do(":", "Tab completes");
}

static void (*const FRONT_ENDS[])(void) = {play_at_prompt, play_plain};

/* Any control key but `unwanted`. */
static void press_control_key(Random *random, const char *unwanted)
{
    int byte = random_between(random, CONTROL('A'), CONTROL('_'));
    if (!strchr(unwanted, byte))
        press_byte(byte);
}

TEST(random_keys_clicks_and_sizes_never_break_the_game)
{
    /* Nothing here can quit, or name a file outside the sandbox. */
    static const char SINGLES[] =
        "+-|<>^vhjklurRpLnbcSiye\t\t\r .fsgKaxz?:12345678oC@\177\001\022\025\014";
    static const char *const LONGER[] = {
        UP_KEY,      DOWN_KEY,    LEFT_KEY,   RIGHT_KEY,
        "\033[1;2D", "\033[6~",   "\033\033", "\007:\003",
        "\007:\003", "\007:\003", "한",       "\033[200~4 1 1\r1 1 5 1 1\033[201~"};
    Random random = {13};
    term_play("");
    term_do(":unbind q\r", "unbound"); /* a click could press it */
    for (int burst = 0; burst < 60; burst++) {
        for (int i = 0; i < 100; i++) {
            if (random_between(&random, 0, 30) == 0)
                term_click(
                    (VTermPos){random_between(&random, 0, 30), random_between(&random, 0, 90)});
            else if (random_between(&random, 0, 3) == 0)
                press_control_key(&random, "\003\032"); /* these two come where they are safe */
            else if (random_between(&random, 0, 4) == 0)
                term_keys(LONGER[random_between(&random, 0, COUNT_OF(LONGER) - 1)]);
            else
                term_keys((char[]){SINGLES[random_between(&random, 0, sizeof SINGLES - 2)], '\0'});
        }
        Phrase mark = phrase_of("mark%d", burst);
        term_do(phrase_of("\007\001:\003:%s", mark.string).string, mark.string);
        term_do("\032back", phrase_of("%sback", mark.string).string);
        term_keys("\003");
        term_resize(random_between(&random, 14, 50), random_between(&random, 32, 160));
    }
    term_resize(24, 80);
    term_do(":load " EXAMPLE "\r" EXAMPLE_WIN, "won in 5 moves");
    term_keys(":quit\r");
    assert_int_equal(term_wait(), 0);
}

TEST(random_keys_never_break_the_plain_game)
{
    static const char SINGLES[] = "+-|abcdfhjklnprtuwxyACR0$;/?()12\033\033\033";
    static const char *const MODES[] = {"set editing-mode emacs\n", "set editing-mode vi\n"};
    Random random = {7};
    for (size_t mode = 0; mode < COUNT_OF(MODES); mode++) {
        use_inputrc(MODES[mode]);
        play_plain();
        for (int burst = 0; burst < 20; burst++) {
            for (int i = 0; i < 60; i++) {
                if (random_between(&random, 0, 1) == 0)
                    press_control_key(&random, "\004");
                else
                    press_byte(SINGLES[random_between(&random, 0, sizeof SINGLES - 2)]);
            }
            term_do(phrase_of("\007\007\r\r\rmark%d\r", burst).string,
                    phrase_of("'mark%d'", burst).string);
        }
        term_keys("quit\r");
        assert_int_equal(term_wait(), 0);
    }
}

TEST(a_command_of_several_keys_may_break_into_another)
{
    static const char *const KEYS[] = {"\022\030a", "\023\030\030", "\0332\030a", "\033p\030a\007",
                                       "\030(\022a\030)\030e"};
    for (size_t i = 0; i < COUNT_OF(FRONT_ENDS); i++) {
        FRONT_ENDS[i]();
        for (size_t j = 0; j < COUNT_OF(KEYS); j++) {
            term_keys(KEYS[j]);
            Phrase mark = phrase_of("mark%zu", j);
            term_do(phrase_of("\007\005\025%s", mark.string).string, mark.string);
        }
        assert_null(strstr(term_output(), APOLOGY));
    }
}

TEST(a_stray_paste_mark_does_not_swallow_the_plain_games_keys)
{
    play_plain();
    term_do("\033[200~" EXAMPLE_WIN "\r", "won in 5 moves");
}

TEST(a_macro_goes_on_after_the_line_that_it_enters)
{
    use_inputrc("\"\\C-t\": \"\\C-e\\C-u|\\n-\\n\\C-y\"\n");
    for (size_t i = 0; i < COUNT_OF(FRONT_ENDS); i++) {
        FRONT_ENDS[i]();
        term_do("-+\024-", "-+-");
        term_do("\r", "won in 5 moves");
    }
}

TEST(a_macro_that_calls_itself_comes_to_an_end)
{
    use_inputrc("\"\\C-t\": \"\\C-t\"\n\"\\C-o\": \"show\\n\\C-o\\C-o\"\n");
    for (size_t i = 0; i < COUNT_OF(FRONT_ENDS); i++) {
        FRONT_ENDS[i]();
        term_do("\024\017:mark", "mark");
        kill(term_process(), SIGTERM);
        assert_int_equal(term_wait(), 128 + SIGTERM);
    }
}

/* Ctrl-T is `keys`, ten thousand million times over. */
static void use_endless_macro(const char *keys)
{
    Buffer text = {0};
    buffer_format(&text, "\"\\C-t\": \"A\"\n\"K\": \"%s\"\n", keys);
    for (int key = 'A'; key < 'K'; key++) {
        buffer_format(&text, "\"%c\": \"", key);
        for (int i = 0; i < 10; i++)
            buffer_add_byte(&text, (char)(key + 1));
        buffer_format(&text, "\"\n");
    }
    use_inputrc(buffer_string(&text));
    buffer_free(&text);
}

TEST(a_key_that_never_finishes_is_undone_and_the_line_is_kept)
{
    use_endless_macro("\\C-a\\C-e");
    for (size_t i = 0; i < COUNT_OF(FRONT_ENDS); i++) {
        FRONT_ENDS[i]();
        term_do("|-+-\002\002\002-", "|--+-");
        term_do("\024", APOLOGY);
        term_do("\002\004-\r", "won in 5 moves");
    }
}

TEST(a_key_cannot_enter_lines_without_end)
{
    use_endless_macro("\\n");
    for (size_t i = 0; i < COUNT_OF(FRONT_ENDS); i++) {
        FRONT_ENDS[i]();
        term_do("\024", APOLOGY);
        term_do(EXAMPLE_WIN "\r", "won in 5 moves");
    }
}

TEST(a_huge_count_does_not_eat_the_memory)
{
    use_inputrc("set editing-mode vi\n");
    play_at_prompt();
    for (int i = 0; i < 100; i++)
        term_keys("0123456789");
    term_do("\0330y$999999p", APOLOGY);
    term_do("\003" EXAMPLE_WIN, "won in 5 moves");
}

TEST(what_was_killed_outlasts_a_cancelled_search)
{
    play_at_prompt();
    term_do(EXAMPLE_WIN "\025\022\030\003:\031\r", "won in 5 moves");
}

TEST(a_binding_of_two_letters_waits_for_the_second)
{
    use_inputrc("set editing-mode vi\n\"jk\": vi-movement-mode\n");
    play_at_prompt();
    term_do(EXAMPLE_WIN "zjkx\r", "won in 5 moves");
}

TEST(an_inputrc_that_crashes_readline_does_not_stop_the_game)
{
    use_inputrc("$include inputrc\n");
    term_play(EXAMPLE);
    term_do(":", "Readline will not start");
    term_do(EXAMPLE_WIN, "won in 5 moves");
    term_run("exec \"$SHMOBLE\" --plain " EXAMPLE);
    term_see("Readline will not start");
    term_do(EXAMPLE_WIN "\r", "won in 5 moves");
}

static void kill_by(int number)
{
    static const char *const STARTS[][3] = {{"", " quit", ":lev"}, {"--plain", "\n> ", "lev"}};
    signal(number, SIG_DFL); /* whatever runs the tests may be ignoring it */
    for (size_t i = 0; i < COUNT_OF(STARTS); i++) {
        term_run(phrase_of("ulimit -c 0; exec \"$SHMOBLE\" %s", STARTS[i][0]).string);
        term_see(STARTS[i][1]);
        term_do(phrase_of("%smark", STARTS[i][2]).string, "levmark");
        assert_false(term_is_restored());
        kill(term_process(), number);
        assert_int_equal(term_wait(), 128 + number);
        assert_true(term_is_restored());
    }
}

TEST(whatever_signal_kills_the_game_the_terminal_is_restored)
{
    static const int SIGNALS[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,    SIGABRT, SIGTRAP, SIGSYS,
                                  SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGPROF, SIGXCPU};
    /* A sanitizer would report a fault, and exit. */
    setenv("ASAN_OPTIONS", "handle_segv=0:handle_sigbus=0:handle_sigfpe=0", 1);
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++)
        kill_by(SIGNALS[i]);
#ifdef SIGRTMIN
    kill_by(SIGRTMIN);
    kill_by(SIGRTMAX);
#endif
    unsetenv("ASAN_OPTIONS");
}

TEST(sigterm_ends_a_game_whose_readline_is_stopped)
{
    for (size_t i = 0; i < 2 * COUNT_OF(FRONT_ENDS); i++) {
        FRONT_ENDS[i / 2]();
        term_rest();
        pid_t worker = process_child(term_process());
        if (!worker)
            skip();
        kill(worker, SIGSTOP);
        if (i % 2)
            term_block_and_press("a");
        kill(term_process(), SIGTERM);
        assert_int_equal(term_wait(), 128 + SIGTERM);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(random_keys_clicks_and_sizes_never_break_the_game),
        ON_SCREEN(random_keys_never_break_the_plain_game),
        ON_SCREEN(a_command_of_several_keys_may_break_into_another),
        ON_SCREEN(a_stray_paste_mark_does_not_swallow_the_plain_games_keys),
        ON_SCREEN(a_macro_goes_on_after_the_line_that_it_enters),
        ON_SCREEN(a_macro_that_calls_itself_comes_to_an_end),
        ON_SCREEN(a_key_that_never_finishes_is_undone_and_the_line_is_kept),
        ON_SCREEN(a_key_cannot_enter_lines_without_end),
        ON_SCREEN(a_huge_count_does_not_eat_the_memory),
        ON_SCREEN(what_was_killed_outlasts_a_cancelled_search),
        ON_SCREEN(a_binding_of_two_letters_waits_for_the_second),
        ON_SCREEN(an_inputrc_that_crashes_readline_does_not_stop_the_game),
        ON_SCREEN(whatever_signal_kills_the_game_the_terminal_is_restored),
        ON_SCREEN(sigterm_ends_a_game_whose_readline_is_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
