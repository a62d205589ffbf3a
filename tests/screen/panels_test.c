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

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(the_focus_shows_without_colour),
        ON_SCREEN(fireballs_step_merge_and_step_back),
        ON_SCREEN(vanished_fireballs_leave_a_mark),
        ON_SCREEN(a_large_grid_shows_a_part_and_says_so),
        ON_SCREEN(the_scale_refuses_a_repeat_and_judges_the_eighth_note),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
