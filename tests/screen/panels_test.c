#include "fireball/scenarios.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "support/term.h"

#define PAIR "4 2 3\n1 1 5 2 2\n1 4 7 1 6\n"

TEST(the_focus_shows_without_colour)
{
    term_play("--no-color");
    term_see("╔ Box");
    term_do("\t", "╔ Fireballs");
    term_see("Space step");
    term_do("\t", "╔ Scale");
    term_do("\033[Z\033[Z", "╔ Box");
}

TEST(fireballs_step_merge_and_step_back)
{
    sandbox_write("pair", PAIR);
    term_play("--fireballs pair");
    term_see("→5s2");
    term_see("mass 12");
    term_do(" ", "2 met at 1,3 and became 4");
    term_see("+2s1");
    term_see("mass 8");
    term_do("u", "step 0 of 3");
    term_do("p", "step 3 of 3");
}

TEST(vanished_fireballs_leave_a_mark)
{
    sandbox_write("light", "4 2 3\n1 1 2 2 2\n1 4 2 1 6\n");
    term_play("--fireballs light");
    term_do(" ", "2 met at 1,3 and vanished");
    term_see("~");
}

TEST(a_large_grid_shows_a_part_and_says_so)
{
    sandbox_write("large", "500 1 9\n2 2 5 1 2\n");
    term_play("--fireballs large");
    term_see("part of 500 × 500");
}

TEST(the_scale_refuses_a_repeat_and_judges_the_eighth_note)
{
    term_play("");
    term_do("\t\t1d2", "note 3 repeats 2 (d)");
    term_do("345678", "ascending");
    term_do("\177\17787", "mixed");
    term_do("RCbagfedc", "descending");
}

TEST(half_a_step_shows_who_landed_and_the_inspector_spells_the_merge)
{
    sandbox_write("pair", PAIR);
    term_play("--fireballs pair");
    term_see("m5 s2 d2→ to 1,3");
    term_do(".", "2 landed together at 1,3");
    term_see("m7 s1 d6← from 1,4");
    term_shows("mass 12");
    term_do(".", "step 1 of 3");
    term_shows("next to 4,3 1,4 2,3 1,2");
    term_resize(30, 140);
    term_do("z", "5 + 7 = 12, ÷ 5 → mass 2; speeds 2 + 1 → 1; all even → 0 2 4 6");
    term_lose("Scale");
    term_do(DOWN_KEY " ", "m2 s1 d4↓ from 1,3 to 3,3");
}

TEST(any_step_can_be_reached_and_k_is_marked)
{
    term_play("");
    term_do("\tg6\r", "the answer");
    term_do(" ", "step 7, past 6");
    term_lose("the answer");
    term_do("Rc", "step 1 of 6");
    term_do(":goto 1000000000\ru", "step 999999999, past 6");
    term_do("R:run 1000\r", "the answer");
}

/* A full grid that moves as one, and so needs 500 steps to prove itself quiet. */
static void write_slow_grid(const char *path)
{
    FILE *file = fopen(path, "w");
    require(file);
    fputs("500 250000 1000\n", file);
    for (int i = 0; i < 250000; i++)
        fprintf(file, "%d %d 1 1 3\n", i / 500 + 1, i % 500 + 1);
    require(fclose(file) == 0);
}

TEST(a_long_jump_shows_progress_and_escape_stops_it)
{
    write_slow_grid("slow");
    term_play("--fireballs slow");
    term_do("K", "Going to step 1000: at ");
    term_do(ESC_KEY, "Stopped.");
    term_shows("step 0 of 1000");
}

TEST(a_long_batch_run_shows_progress_on_a_terminal)
{
    term_run("echo 4 0 1000000000 | exec \"$SHMOBLE\" fireball --trace >/dev/null");
    term_see(" of 1000000000");
    term_keys("\003");
    term_wait();
}

TEST(the_grid_scrolls_with_the_cursor_and_colour_shows_mass)
{
    sandbox_write("large", "50 2 9\n49 49 5 1 2\n50 48 5000 1 4\n");
    term_play("--fireballs large");
    term_do(UP_KEY LEFT_KEY, "at 50,50");
    term_see(" 46  48 50");
    VTermScreenCell light = term_cell(term_find("→"));
    VTermScreenCell heavy = term_cell(term_find("↓"));
    assert_false(vterm_color_is_equal(&light.fg, &heavy.fg));
}

TEST(arrows_fall_back_to_ascii)
{
    setenv("LC_ALL", "C", 1);
    term_play("");
    term_do("\t", "\\v24");
    term_do(" ", "/ 5 -> mass 5;");
}

TEST(every_scenario_opens_with_its_lesson)
{
    term_play("");
    for (const Scenario *scenario = SCENARIOS + 1; scenario->name; scenario++) {
        term_do(scenario == SCENARIOS + 1 ? "\ts" : "s", scenario->lesson);
        term_do("c", "÷ 5 → mass");
        term_lacks(" more");
    }
}

TEST(the_grid_is_edited_and_written_out)
{
    sandbox_write("pair", PAIR);
    term_play("--fireballs pair");
    term_do("xa4 4 9 1 0\r ", "mass 16");
    term_do(":write pair\r", "pair exists. Overwrite it?");
    assert_string_equal(sandbox_read("pair"), PAIR);
    term_do("y", "Wrote pair.");
    assert_string_equal(sandbox_read("pair"), "4 2 2\n1 3 7 1 6\n3 4 9 1 0\n");
}

TEST(a_grid_that_would_not_load_again_is_not_written)
{
    sandbox_write("heavy", "1 6 1\n1 1 999999 1 0\n1 1 999999 1 0\n1 1 999999 1 0\n1 1 999999 1 "
                           "0\n1 1 999999 1 0\n1 1 999999 1 0\n");
    term_play("--fireballs heavy");
    term_do(" :write out\r", "would not load again");
    assert_false(sandbox_has("out"));
}

TEST(the_panels_come_back_with_the_game)
{
    term_play("");
    term_keys("\ts \t128q");
    assert_int_equal(term_wait(), 0);
    term_play("");
    term_see("step 1 of 2");
    term_see("c↑d↑C");
    term_do("\t", "Fireballs: parity");
}

TEST(the_staff_shows_steps_what_remains_and_the_break)
{
    term_play("");
    term_do("\t\t1243", "c ↑ d ↑ f ↓ e");
    term_see("to play: g a b C");
    assert_int_equal(term_find("   ─●─   ").row, term_find("c ↑ d").row - 1);
    term_do("5678", "mixed");
    assert_int_equal(term_find("^ broke the run").col, term_find("f ↓ e").col);
}

TEST(clicks_turn_slide_focus_and_inspect)
{
    term_play(EXAMPLE " --no-animation");
    term_click(term_find("clockwise"));
    term_see("moves  + ");
    VTermPos stot = term_find("[@@] .  ##");
    term_click((VTermPos){stot.row - 2, stot.col});
    term_see("moves  +< ");
    term_click(term_find("←   │"));
    term_see("m17 s1 d6← to 3,4");
    term_click(term_find("to play"));
    term_see("╔ Scale");
    assert_true(term_reports_clicks());
    term_do(":set mouse off\r", "Mouse is off");
    assert_false(term_reports_clicks());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(the_focus_shows_without_colour),
        ON_SCREEN(fireballs_step_merge_and_step_back),
        ON_SCREEN(vanished_fireballs_leave_a_mark),
        ON_SCREEN(a_large_grid_shows_a_part_and_says_so),
        ON_SCREEN(the_scale_refuses_a_repeat_and_judges_the_eighth_note),
        ON_SCREEN(half_a_step_shows_who_landed_and_the_inspector_spells_the_merge),
        ON_SCREEN(any_step_can_be_reached_and_k_is_marked),
        ON_SCREEN(a_long_jump_shows_progress_and_escape_stops_it),
        ON_SCREEN(a_long_batch_run_shows_progress_on_a_terminal),
        ON_SCREEN(the_grid_scrolls_with_the_cursor_and_colour_shows_mass),
        ON_SCREEN(arrows_fall_back_to_ascii),
        ON_SCREEN(every_scenario_opens_with_its_lesson),
        ON_SCREEN(the_grid_is_edited_and_written_out),
        ON_SCREEN(a_grid_that_would_not_load_again_is_not_written),
        ON_SCREEN(the_panels_come_back_with_the_game),
        ON_SCREEN(the_staff_shows_steps_what_remains_and_the_break),
        ON_SCREEN(clicks_turn_slide_focus_and_inspect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
