/* Other people's keyboards and mice, and what a terminal sends that nobody pressed. */
#include <poll.h>

#include "keys/layouts.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "support/term.h"
#include "util/buffer.h"
#include "util/reader.h"
#include "util/text.h"

TEST(alt_with_a_key_is_neither_esc_nor_the_key)
{
    term_play(EXAMPLE);
    term_do("\033q", "'Alt-q' does nothing");
    term_do("\033n", "'Alt-n' does nothing");
    term_do(":lev\033qel 3\r", "2 of 6");
}

TEST(no_report_acts_as_keys_even_when_it_is_torn)
{
    static const char *const REPORTS[][2] = {{"\033[M#", "q+"},        {"\033[M#\177", "q"},
                                             {"\033]11;rgb:", "+q\a"}, {"\033P>|q", "n\033\\"},
                                             {"\033[?62;", "4n"},      {"\033[<2;5", ";5M"},
                                             {"\033[[", "q"}};
    term_play(EXAMPLE);
    for (size_t i = 0; i < COUNT_OF(REPORTS); i++) {
        term_keys(REPORTS[i][0]);
        term_rest();
        term_keys(REPORTS[i][1]);
    }
    term_do("|", "moves  | ");
    term_shows("Your own start");
}

TEST(a_paste_that_stalls_stays_a_paste_until_its_end_or_esc)
{
    term_play(EXAMPLE);
    term_do("\033[200~ab", "still arriving");
    term_rest(); /* which shows that no clock will end it */
    term_do("q+\033[201~", ":abq+");
    term_do("\003\033[200~cd", "still arriving");
    term_do(ESC_KEY, ":cd");
}

TEST(in_a_window_too_small_keys_only_quit)
{
    term_run_sized(5, 30, "exec \"$SHMOBLE\" " EXAMPLE);
    term_see("too small");
    term_keys("+n:");
    term_rest();
    term_resize(TERM_ROWS, TERM_COLUMNS);
    term_see("Your own start");
    term_do("|", "moves  | ");
    term_resize(5, 30);
    term_see("too small");
    term_keys("q");
    assert_int_equal(term_wait(), 0);
}

TEST(a_letter_of_another_layout_is_the_keys_beneath_it)
{
    static const char *const CASES[][2] = {
        {"г", "u"},  {"Ж", ":"},   {"ю", "."},   {"№", "#"},      {"ㅕ", "u"},
        {"ㅎ", "g"}, {"ㅢ", "ml"}, {"가", "rk"}, {"뷁", "qnpfr"}, {"힣", "glg"},
        {"ᄁ", "R"}, {"é", ""},    {"漢", ""},   {"ㅤ", ""},     {"\xed\x9e\xa4", ""}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Span text = span_of(CASES[i][0]);
        assert_string_equal(layout_keys(text_take(&text)).string, CASES[i][1]);
    }
}

TEST(other_layouts_act_by_place_unless_bound_or_typed)
{
    sandbox_write("config/shmoble/config", "bind й turn +\n");
    term_play(EXAMPLE);
    term_do("|--г", "moves  |- ");
    term_do("ㅕㅕ겨ㄱ", "moves  | ");
    term_do("й", "moves  |+ ");
    term_do("Жг겨", ":г");
}

TEST(a_capital_that_does_nothing_names_caps_lock)
{
    term_play(EXAMPLE);
    term_do("U", "Caps Lock");
    term_do("y", "'y' does nothing here. ?");
}

TEST(the_keypad_of_putty_turns_the_box)
{
    term_play(EXAMPLE);
    term_do("\033Ol\033OS", "moves  +- ");
    term_do(":\033OS\033Ol", ":-+");
}

TEST(clicks_that_come_together_are_all_played_in_order)
{
    term_play("'......#/#....../#.o...#/.ooo..#/#xox.@./#####*#'");
    VTermPos at[] = {term_find("clockwise"), term_find("half turn")};
    Buffer clicks = {0};
    for (int i = 0; i < 12; i++)
        buffer_format(&clicks, "\033[<0;%d;%dM\033[M#!!", at[i % 3 == 2].col + 1,
                      at[i % 3 == 2].row + 1);
    term_do(buffer_string(&clicks), "moves  ++|++|++|++| ");
    buffer_free(&clicks);
    term_do(phrase_of("R\033[M %c%c", at[1].col + 33, at[1].row + 33).string, "moves  | ");
}

TEST(a_click_far_to_the_right_lands_under_tmux)
{
    term_run_sized(40, 300, "TERM=tmux-256color exec \"$SHMOBLE\"");
    term_see(" quit");
    assert_contains(term_output(), "\033[?1006h");
    VTermPos scale = term_find("tune checker");
    assert_true(scale.col > 223);
    term_click(scale);
    term_see("eight notes");
}

TEST(alt_with_a_key_that_could_open_a_report_swallows_nothing)
{
    term_play(EXAMPLE);
    term_do("\033_\033_\033^\033X\033P\033]|", "moves  | ");
    term_do("\033]11;rgb:\033[D", "moves  |> ");
    sandbox_write("inputrc", "set editing-mode vi\n");
    setenv("INPUTRC", "inputrc", 1);
    term_play(EXAMPLE);
    term_do(":z" EXAMPLE_WIN "\033^x\r", "won in 5 moves");
}

/* Presses a key at a typist's pace until text shows, and returns how many presses that took. */
static int presses_until(const char *key, const char *text)
{
    enum { PACE_MS = 50, MOST = 100 };
    int presses = 0;
    for (; !strstr(term_text(), text) && presses < MOST; presses++) {
        term_keys(key);
        term_rest();
        poll(NULL, 0, PACE_MS);
    }
    return presses;
}

TEST(a_report_that_never_ends_swallows_less_than_a_second_of_keys)
{
    static const char *const UNENDED[] = {"\033]11;", "\033P>|", "\033_G", "\033["};
    for (size_t i = 0; i < COUNT_OF(UNENDED); i++) {
        term_play(EXAMPLE " --no-animation");
        term_keys(UNENDED[i]);
        assert_in_range(presses_until("+", "moves  +"), 1, 20);
    }
}

TEST(esc_and_an_arrow_together_are_alt_with_that_arrow)
{
    term_play(EXAMPLE);
    term_do("\033\033[D\033\033OC|", "moves  | ");
    term_do(":level 3\033\033[D1", ":level 13");
    term_do("\033\033\033[200~-\033[201~\r", "moves  |- ");
}

TEST(a_long_paste_is_refused_and_the_keys_after_it_act)
{
    Buffer text = {0};
    while (text.length <= READER_MAX_BYTES)
        buffer_add(&text, span_of("+q+q+q+q+q+q+q+q+q+q+q+q+q+q+q+\r"));
    term_play(EXAMPLE);
    term_paste(buffer_string(&text));
    buffer_free(&text);
    term_see("limit of 16 MB");
    term_do("\033[200~|-\033[201~\r-", "moves  |-- ");
}

TEST(with_the_mouse_off_the_wheel_slides_nothing)
{
    term_play(EXAMPLE);
    term_do(":set mouse off\r", "Mouse is off");
    term_rest();
    term_wheel((VTermPos){5, 5}, 1);
    term_do("|", "moves  | ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(alt_with_a_key_is_neither_esc_nor_the_key),
        ON_SCREEN(no_report_acts_as_keys_even_when_it_is_torn),
        ON_SCREEN(a_paste_that_stalls_stays_a_paste_until_its_end_or_esc),
        ON_SCREEN(in_a_window_too_small_keys_only_quit),
        cmocka_unit_test(a_letter_of_another_layout_is_the_keys_beneath_it),
        ON_SCREEN(other_layouts_act_by_place_unless_bound_or_typed),
        ON_SCREEN(a_capital_that_does_nothing_names_caps_lock),
        ON_SCREEN(the_keypad_of_putty_turns_the_box),
        ON_SCREEN(clicks_that_come_together_are_all_played_in_order),
        ON_SCREEN(a_click_far_to_the_right_lands_under_tmux),
        ON_SCREEN(alt_with_a_key_that_could_open_a_report_swallows_nothing),
        ON_SCREEN(a_report_that_never_ends_swallows_less_than_a_second_of_keys),
        ON_SCREEN(esc_and_an_arrow_together_are_alt_with_that_arrow),
        ON_SCREEN(a_long_paste_is_refused_and_the_keys_after_it_act),
        ON_SCREEN(with_the_mouse_off_the_wheel_slides_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
