#include <unistd.h>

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

TEST(the_scale_refuses_a_repeat_and_judges_the_eighth_note)
{
    term_play("");
    term_do("\t\t1d2", "note 3 repeats 2 (d)");
    term_do("345678", "ascending");
    term_do("\177\17787", "mixed");
    term_do("RCbagfedc", "descending");
}

TEST(any_step_can_be_reached_and_k_is_marked)
{
    term_play("");
    term_do(":scenario opening\rg6\r", "the answer");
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

TEST(the_grid_is_edited_and_written_out)
{
    sandbox_write("pair", PAIR);
    term_play("--fireballs pair");
    term_do(":remove 1 1\ra4 4 9 1 0\r ", "mass 16");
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
    term_see("step 1 of 8");
    term_see("c d C");
    term_do("\t", "Fireballs: firework");
}

TEST(the_staff_shows_the_notes_what_remains_and_what_broke_the_run)
{
    term_play("");
    term_do("\t\t1243", "c     d     f     e");
    term_see("to play: g a b C");
    assert_int_equal(term_find("▗▄▖▁  ▐█▌").col, term_find("c     d").col - 1);
    term_do("5678", "mixed: e is lower than f");
    term_do("\t", "╔ Box");
    term_shows("mixed");
}

TEST(clicks_turn_slide_focus_and_inspect)
{
    term_play(EXAMPLE " --no-animation");
    term_click(term_find("clockwise"));
    term_see("moves  + ");
    VTermPos stot = term_find("[@@] .  ##");
    term_click((VTermPos){stot.row - 2, stot.col});
    term_see("moves  +< ");
    term_click((VTermPos){7, 71});
    term_see("mass 17, speed 2,");
    term_rest();
    term_click(term_find("tune checker"));
    term_see("╔ Scale");
    assert_true(term_reports_clicks());
    term_do(":set mouse off\r", "Mouse is off");
    assert_false(term_reports_clicks());
}

TEST(the_judge_opens_its_failing_input_though_that_goes_to_a_file)
{
    term_run(
        "\"$SHMOBLE\" judge --open fireball sh -c 'read n m k; echo $((m * 7 * k))' >wrong.txt;"
        "echo status $? $(head -n 1 wrong.txt)");
    term_see("step 2 of 2");
    term_see("They first part at step 2.");
    term_do("u", "step 1 of 2");
    term_do("q", "status 3 7 1 2");
    term_shows("got: 14");
}

TEST(ctrl_z_stops_the_judged_program_too)
{
    if (access("/proc/self/status", R_OK) != 0)
        skip();
    sandbox_write("program", "echo $$ >pid; kill -TSTP $PPID; exec sleep 999\n");
    term_run("set -m; \"$SHMOBLE\" judge scale sh program;"
             "until grep -q '^State:.T' /proc/$(cat pid)/status; do :; done;"
             "echo both stopped; kill -9 %1");
    term_see("both stopped");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(the_focus_shows_without_colour),
        ON_SCREEN(the_scale_refuses_a_repeat_and_judges_the_eighth_note),
        ON_SCREEN(any_step_can_be_reached_and_k_is_marked),
        ON_SCREEN(a_long_jump_shows_progress_and_escape_stops_it),
        ON_SCREEN(a_long_batch_run_shows_progress_on_a_terminal),
        ON_SCREEN(the_grid_is_edited_and_written_out),
        ON_SCREEN(a_grid_that_would_not_load_again_is_not_written),
        ON_SCREEN(the_panels_come_back_with_the_game),
        ON_SCREEN(the_staff_shows_the_notes_what_remains_and_what_broke_the_run),
        ON_SCREEN(clicks_turn_slide_focus_and_inspect),
        ON_SCREEN(the_judge_opens_its_failing_input_though_that_goes_to_a_file),
        ON_SCREEN(ctrl_z_stops_the_judged_program_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
