/* Play by the mouse alone. */
#include "support/check.h"
#include "support/fixtures.h"
#include "support/term.h"

static void click_on(const char *text, const char *result)
{
    term_rest();
    term_click(term_find(text));
    term_see(result);
}

TEST(the_key_line_and_the_offers_in_messages_lead_through_the_game)
{
    term_play("--no-animation");
    click_on("turn  ←", "moves  + ");
    click_on("undo", "move 0");
    click_on("← ↓", "moves  < ");
    click_on("→ slide", "moves  <> ");
    click_on("hint", "Hint:");
    click_on("clockwise (press", "moves  <>+ ");
    click_on("- | turn", "won in 4 moves");
    click_on("back to where", "Back before move");
    click_on("+ - |", "moves  + ");
    click_on("- | turn", "won in 2 moves");
    click_on("next level", "Whoa there");
    click_on("? help", "Help");
    click_on("close", "Fireballs");
    click_on("levels", "First drop");
    click_on("close", "Fireballs");
    click_on("side games", "Space step");
    term_rest();
    term_click(term_find("quit"));
    assert_int_equal(term_wait(), 0);
}

TEST(of_two_offers_in_a_sentence_the_nearer_is_taken)
{
    term_play("--no-animation " EXAMPLE " +-+-");
    click_on("to undo", "move 3");
    term_do("-", "lost");
    click_on("to restart", "Restarted");
}

TEST(a_question_and_the_prompt_can_be_answered_by_clicks)
{
    term_play("--no-animation");
    term_do("S", "Play the solution?");
    click_on("n no", "+ - | turn");
    click_on(": command", "Tab completes");
    click_on("cancels", "+ - | turn");
}

TEST(the_views_are_switched_and_the_floor_is_chosen_by_clicks)
{
    term_play("--no-animation");
    term_do("t", "turning view");
    click_on("tilt right", "moves  d ");
    click_on("turning view", "still view");
}

TEST(a_long_message_leaves_the_key_line_alone)
{
    term_play("--level 8");
    term_do("i", "stars need");
    term_shows("i hint  p peek");
}

TEST(a_users_text_makes_no_offer)
{
    term_play("");
    term_do(":", "Tab completes");
    term_paste("level \xef\xb7\x90q\xef\xb7\x91");
    term_do("\r", "\\xef\\xb7\\x90q");
}

TEST(a_picture_of_peek_makes_its_turn_and_a_win_closes_peek)
{
    term_play("--no-animation");
    click_on("peek", "Then - lets 2 out.");
    VTermPos caption = term_find("+ clockwise");
    term_click((VTermPos){caption.row - 4, caption.col + 4});
    term_see("2 get out");
    click_on("2 get out", "won in 2 moves");
    term_lacks("Peek");
}

TEST(the_rows_of_the_help_act_and_the_list_of_completions_is_no_trap)
{
    term_play("--no-animation");
    term_do("+?", "Help");
    click_on("restart", "Restarted");
    click_on(": command", "Tab completes");
    click_on("completes", "back  best");
    click_on("back  best", "+ - | turn");
}

TEST(a_double_click_does_not_act_on_what_its_first_click_has_brought)
{
    term_play("--no-animation");
    term_do("+-", "Enter go on");
    term_rest();
    VTermPos place = term_find("Enter go on");
    /* In one write, so that no delay can part them. */
    Phrase click = phrase_of("\033[<0;%d;%dM", place.col + 1, place.row + 1);
    term_do(phrase_of("%s%s", click.string, click.string).string, "Whoa there");
    term_shows("move 0,");
    term_do("h", "move 1,");
    click = phrase_of("\033[<0;%d;%dM", term_find("- | turn").col + 1, place.row + 1);
    term_do(phrase_of("%s%s", click.string, click.string).string, "moves  <-- ");
}

TEST(a_file_that_is_dropped_on_the_window_is_opened)
{
    static const char *const FORMS[] = {"'%s/it'\\''s a.txt' ", "%s/it\\'s\\ a.txt ",
                                        "\"%s/it's a.txt\" "};
    sandbox_write("it's a.txt", "Title: Dropped\n" PASSING "\n");
    term_play("");
    for (size_t i = 0; i < 2 * COUNT_OF(FORMS); i++) {
        if (i % 2)
            term_do(":load ", ":load ");
        term_paste(phrase_of(FORMS[i / 2], getenv("HOME")).string);
        if (i % 2)
            term_keys("\r");
        term_see("Dropped, 1 of 1");
        term_do(":level 1\r", "First drop");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(the_key_line_and_the_offers_in_messages_lead_through_the_game),
        ON_SCREEN(of_two_offers_in_a_sentence_the_nearer_is_taken),
        ON_SCREEN(a_question_and_the_prompt_can_be_answered_by_clicks),
        ON_SCREEN(the_views_are_switched_and_the_floor_is_chosen_by_clicks),
        ON_SCREEN(a_long_message_leaves_the_key_line_alone),
        ON_SCREEN(a_users_text_makes_no_offer),
        ON_SCREEN(a_picture_of_peek_makes_its_turn_and_a_win_closes_peek),
        ON_SCREEN(the_rows_of_the_help_act_and_the_list_of_completions_is_no_trap),
        ON_SCREEN(a_double_click_does_not_act_on_what_its_first_click_has_brought),
        ON_SCREEN(a_file_that_is_dropped_on_the_window_is_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
