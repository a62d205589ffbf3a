#include "support/check.h"
#include "support/fixtures.h"
#include "support/term.h"

TEST(a_draft_shows_its_faults_settles_and_gets_a_par)
{
    term_play(EXAMPLE);
    term_do("e", "╔ Editor");
    term_shows(" par 5 ");
    term_do("R", " par 0 ");
    term_do("@lxlxlo", "b2 and 2 more");
    term_do("s", "@......................xxo...");
    term_see(" par ");
    term_do("u", "@xxo.........................");
    term_do("\r", "cannot be played yet: b2");
    term_do("r\r", "shmoble @......................xxo...");
    term_see("╔ Box");
}

TEST(a_draft_without_a_win_says_so)
{
    term_play("xxooooooooooooooooooooooooo@o");
    term_do("e", "╔ Editor");
    term_shows(" no win ");
}

TEST(escape_returns_to_the_game_as_it_was)
{
    term_play(EXAMPLE " '|-'");
    term_do("uelx", "b2 would fall");
    term_do(ESC_KEY, "moves  | ");
    term_do("r", "moves  |- ");
}

TEST(a_click_moves_the_cursor_and_another_changes_the_cell)
{
    term_play(EXAMPLE);
    term_do("e", "S save");
    VTermPos smole = term_find("{xx}(oo){xx}");
    VTermPos empty = {smole.row, smole.col + 13};
    term_click(empty);
    term_see("at e6");
    term_click(empty);
    term_see(".........@...o....ooo..xoxo..");
    term_click(term_find("stot"));
    term_see(".............o....ooo..xox@..");
}

TEST(a_drag_repeats_the_last_sign_even_from_the_cursor)
{
    term_play("");
    term_do("eBBx", "/x...#'");
    VTermPos smole = term_find("[xx]");
    term_click(smole);
    for (int columns = 1; columns <= 9; columns += 4)
        term_keys(phrase_of("\033[<32;%d;%dM", smole.col + columns + 1, smole.row + 1).string);
    term_see("/xxx.#'");
    term_do("u", "/x...#'");
}

TEST(the_picture_has_rulers_and_marks_what_is_idle)
{
    term_play("'#*###/xo..*'");
    term_do("e", "a   b   c   d   e   f   g");
    term_see("? the par is the same");
    term_shows("[??]");
    term_do(":load ###.##/o....*\re", "~ nothing ever goes there");
    term_shows("## ~  ##");
}

TEST(the_game_is_exported_as_text_that_box_reads)
{
    term_play(EXAMPLE " +");
    term_do("R|--u:export game.txt\r", "Wrote game.txt.");
    assert_string_equal(sandbox_read("game.txt"), EXAMPLE "\n|-\n");
    term_do(":export game.doc\r", ".png, .gif or .txt");
}

TEST(a_box_is_built_by_keys_and_its_line_is_quoted)
{
    term_play("");
    term_do("eB", "it has no cell");
    term_keys("jo");
    term_lose("it has no cell");
    term_shows("it has no hole");
    term_do("l#l*", " par 1 ");
    term_do("\r", "shmoble 'o.*'");
    term_lacks("slide");
    term_do("+", "You won");
}

TEST(a_pasted_picture_keeps_the_indent_of_its_first_row)
{
    term_play("");
    term_paste(" @...\r .o .\r . .o\r*x .\r");
    term_do("\r", "par 11");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(a_draft_shows_its_faults_settles_and_gets_a_par),
        ON_SCREEN(a_draft_without_a_win_says_so),
        ON_SCREEN(escape_returns_to_the_game_as_it_was),
        ON_SCREEN(a_click_moves_the_cursor_and_another_changes_the_cell),
        ON_SCREEN(a_drag_repeats_the_last_sign_even_from_the_cursor),
        ON_SCREEN(the_picture_has_rulers_and_marks_what_is_idle),
        ON_SCREEN(the_game_is_exported_as_text_that_box_reads),
        ON_SCREEN(a_box_is_built_by_keys_and_its_line_is_quoted),
        ON_SCREEN(a_pasted_picture_keeps_the_indent_of_its_first_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
