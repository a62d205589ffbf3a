#include "support/check.h"
#include "support/fixtures.h"
#include "support/term.h"

TEST(the_example_is_won_and_undone)
{
    term_play(EXAMPLE);
    term_do(EXAMPLE_WIN, "won in 5 moves");
    term_see("moves  " EXAMPLE_WIN);
    term_do("uuuuu", EXAMPLE);
    term_do("rrrrr", "won in 5 moves");
    term_do("\r", "First drop");
}

TEST(a_refused_slide_says_why)
{
    term_play(EXAMPLE);
    term_do(RIGHT_KEY RIGHT_KEY RIGHT_KEY, "A wall is in the way.");
    term_see("move 2");
    term_do(":load ......................oxx..@.\r", "pinned");
    term_do("h", "is resting on the stot");
}

TEST(a_long_list_of_moves_shows_its_end_and_marks_the_cut)
{
    term_play(EXAMPLE " \"$(yes '<>' | head -n 30)+\"");
    term_shows("moves  ... ");
    term_shows("<><>+ ");
}

TEST(a_lost_game_offers_undo)
{
    term_play(EXAMPLE " +-+");
    term_do("-", "lost");
    term_see("u to undo");
    term_keys("u");
    term_lose("lost");
}

TEST(peeking_shows_the_three_turns)
{
    term_play(EXAMPLE " +");
    term_do("p", "Then | lets 3 out.");
    term_see("now");
    term_lose("Fireballs");
    term_do("p", "Fireballs");
}

TEST(escape_ends_a_peek_and_a_zoom)
{
    term_play(EXAMPLE);
    for (const char *key = "pz"; *key; key++) {
        term_keys((char[]){*key, '\0'});
        term_lose("Fireballs");
        term_do(ESC_KEY, "Fireballs");
    }
}

TEST(the_help_scrolls_and_closes)
{
    term_play("");
    term_do("?", "Drop every shmoble");
    term_do("a             ", "say no to a question");
    term_do("q", "Fireballs");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(the_example_is_won_and_undone),
        ON_SCREEN(a_refused_slide_says_why),
        ON_SCREEN(a_long_list_of_moves_shows_its_end_and_marks_the_cut),
        ON_SCREEN(a_lost_game_offers_undo),
        ON_SCREEN(peeking_shows_the_three_turns),
        ON_SCREEN(escape_ends_a_peek_and_a_zoom),
        ON_SCREEN(the_help_scrolls_and_closes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
