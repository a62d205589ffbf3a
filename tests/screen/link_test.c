/* The test plays the terminal's part in the questions that pace the frames. */
#include "saves/progress_format.h"
#include "saves/store.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "support/term.h"

#define QUESTION "\033[5n"
#define ANSWER "\033[0n"

static int questions_asked(void)
{
    int count = 0;
    for (const char *next = term_output(); (next = strstr(next, QUESTION)); next++)
        count++;
    return count;
}

TEST(frames_are_dropped_until_the_terminal_has_caught_up)
{
    term_play(EXAMPLE " --no-animation");
    term_rest();
    term_keys(ANSWER);
    term_catch_up();
    for (size_t sent = 0; sent != strlen(term_output());) { /* a far terminal is sent a few more */
        sent = strlen(term_output());
        term_keys("<>");
        term_catch_up();
    }
    size_t sent = strlen(term_output());
    term_keys("R|-");
    term_catch_up();
    assert_int_equal(strlen(term_output()), sent);
    Progress saved = {0};
    Error error;
    require(store_load(&PROGRESS_FORMAT, &saved, &error) == SAVE_READ);
    assert_int_equal(history_entry(&saved.history)->moves, 2);
    PROGRESS_FORMAT.clear(&saved);
    for (int open = questions_asked() - 1; open > 0; open--)
        term_keys(ANSWER);
    term_see("moves  |- ");
}

TEST(a_terminal_that_never_answers_is_asked_no_more_and_misses_nothing)
{
    term_play(EXAMPLE);
    term_do("|", "moves  | ");
    term_do("-", "moves  |- ");
    term_rest();
    assert_int_equal(questions_asked(), 2);
}

TEST(at_a_low_baud_rate_a_turn_is_one_small_frame)
{
    term_run("stty 9600; exec \"$SHMOBLE\" " EXAMPLE);
    term_shows("q quit");
    size_t sent = strlen(term_output());
    term_do("+", "*   (oo)(oo)(oo)");
    term_rest();
    assert_in_range(strlen(term_output()) - sent, 1, 960);
}

TEST(an_answer_is_no_key)
{
    term_play(EXAMPLE);
    term_do(":ab" ANSWER "c" ANSWER, ":abc ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(frames_are_dropped_until_the_terminal_has_caught_up),
        ON_SCREEN(a_terminal_that_never_answers_is_asked_no_more_and_misses_nothing),
        ON_SCREEN(at_a_low_baud_rate_a_turn_is_one_small_frame),
        ON_SCREEN(an_answer_is_no_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
