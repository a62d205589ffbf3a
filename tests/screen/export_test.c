#include <glob.h>

#include "support/check.h"
#include "support/fixtures.h"
#include "support/term.h"

TEST(a_picture_is_exported_after_asking_to_overwrite)
{
    sandbox_write("my game.gif", "old");
    term_play(EXAMPLE " '|--'");
    term_do(":export box.png\r", "Wrote box.png.");
    assert_contains(sandbox_read("box.png"), "PNG");
    term_do(":export my game.gif\r", "Overwrite it?");
    term_do("n", "q quit");
    assert_string_equal(sandbox_read("my game.gif"), "old");
    term_do(":export my game.gif\ry", "Wrote my game.gif.");
    assert_contains(sandbox_read("my game.gif"), "GIF89a");
}

TEST(a_long_export_shows_progress_and_escape_leaves_nothing_behind)
{
    term_play(EXAMPLE " \"$(yes '||' | head -n 2000)\"");
    term_do(":export --smooth long.gif\r", "Writing long.gif: frame ");
    term_do("q", "Quit without it?");
    term_do("n", "Writing long.gif");
    term_do(ESC_KEY, "Stopped.");
    glob_t found;
    assert_int_equal(glob(".shmoble*", 0, NULL, &found), GLOB_NOMATCH);
    assert_false(sandbox_has("long.gif"));
}

TEST(the_second_programs_error_is_shown)
{
    term_play(EXAMPLE);
    term_do(":export nowhere/box.png\r", " cannot write nowhere/box.png: No such file");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(a_picture_is_exported_after_asking_to_overwrite),
        ON_SCREEN(a_long_export_shows_progress_and_escape_leaves_nothing_behind),
        ON_SCREEN(the_second_programs_error_is_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
