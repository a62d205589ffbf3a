#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <unistd.h>

#include "support/check.h"
#include "support/fixtures.h"
#include "support/term.h"

TEST(a_hint_names_the_move_and_its_keys_on_the_turned_screen)
{
    term_play("--level 7");
    term_see("par 4");
    term_do("i", "turn the box counter-clockwise (press -)");
    term_do("-i", "slide the stot up (press Up or >)");
}

TEST(the_solution_asks_plays_stops_and_is_undone)
{
    term_play("--level 40");
    term_do("S", "Play the solution?");
    term_do("n", "q quit");
    term_shows("move 0,");
    term_do("Sy", "Playing the solution");
    term_do(ESC_KEY, "Stopped.");
    term_do(":level 1\rSy", "won in 2 moves, with help");
    term_do("uu", "move 0,");
}

TEST(the_coach_is_off_until_asked_for)
{
    term_play(EXAMPLE);
    term_lacks("win in");
    term_do("c", "win in 5");
    term_do("|", "win in 4");
}

TEST(one_key_goes_back_to_where_par_slipped)
{
    term_play(EXAMPLE);
    term_keys("|-||-+-");
    term_see("won in 7 moves");
    term_do("b", "Back before move 3 (|)");
    term_see("move 2,");
}

TEST(a_dead_end_is_announced_and_one_key_leaves_it)
{
    term_play("oxooo.oooo.ooo@x.ooooo.oooo.o");
    term_do("+++", "This is a dead end");
    term_do("||", "move 5,");
    term_do("b", "move 1,");
    term_lose("dead end");
}

TEST(the_chooser_shows_par_and_best_and_locks_nothing)
{
    term_play("");
    term_do("+-L", "★★★ best 2");
    term_do("\033[6~", " level 100 ");
    term_do(":chapter 9\r", " level 41 ");
    term_do("lllj", " level 48 ");
    term_do("\r", "Stoppers, 8 of 8");
}

TEST(the_wheel_scrolls_the_chooser_and_a_click_plays_the_level_under_it)
{
    term_play("--level 30");
    term_do("L", " level 30 ");
    term_wheel(term_find(" level 30 "), 1);
    term_see(" level 34 ");
    term_wheel(term_find(" level 34 "), -1);
    term_see(" level 30 ");
    term_click(term_find("Top"));
    term_see("Crowds, 4 of 8");
}

TEST(a_held_enter_goes_on_by_one_level)
{
    term_play("");
    term_do("+-\r\r\r\r\r", "2 of 5");
    term_shows("2 of 5");
}

TEST(quitting_and_coming_back_say_where_the_player_stands)
{
    term_play("");
    term_do("+-q", "Shmoble: 1 of 139 levels won, 3 stars.");
    assert_int_equal(term_wait(), 0);
    term_run("exec \"$SHMOBLE\"");
    term_see("Welcome back: 1 of 139 levels won, 3 stars.");
}

TEST(a_new_puzzle_shows_its_seed)
{
    term_play("--par 7 --seed 42");
    term_see("Par 7, seed 42 ");
    term_do(":new 30\r", "move 0, par 30");
    term_do("+", "move 1, par 30");
    term_do("n", "move 0, par 30");
}

TEST(what_was_seen_survives_a_kill)
{
    term_play("--level 8");
    term_do("|--u", "moves  |- ");
    term_do("ru|", "moves  |-| ");
    kill(term_process(), SIGKILL);
    term_wait();
    term_play("");
    term_see("moves  |-| ");
    term_see("Figure one");
}

TEST(a_lock_that_is_held_stalls_nothing_and_loses_nothing)
{
    term_play(EXAMPLE);
    term_rest();
    /* The weakest lock, which only an exclusive one must wait for. */
    int lock = open("state/shmoble/lock", O_RDWR | O_CREAT, 0600);
    require(lock >= 0 && flock(lock, LOCK_SH) == 0);
    term_do("|-", "moves  |- ");
    term_keys("q");
    assert_int_equal(term_wait(), 0);
    assert_false(sandbox_has("state/shmoble/progress"));
    close(lock);
    term_play("");
    term_see("moves  |- ");
}

TEST(a_full_disk_is_reported_and_play_goes_on)
{
    term_run("ulimit -f 0; exec \"$SHMOBLE\"");
    term_see("could not be saved");
    term_do("+-", "You won");
    term_keys("q");
    assert_int_equal(term_wait(), 0);
}

TEST(a_click_on_a_chapter_opens_that_chapter)
{
    term_run_sized(35, 120, "exec \"$SHMOBLE\"");
    term_see(" quit");
    term_do("L", "No stot");
    term_click(term_find("No stot"));
    term_see(">No stot");
    term_shows(" level 57 ");
}

TEST(a_new_day_puts_an_old_victory_away_and_says_that_its_puzzle_waits)
{
    sandbox_write("state/shmoble/progress",
                  "shmoble progress 2\ndaily 2020-01-06 7\n"
                  "puzzle ###*#/.x..#/.#x@./..#.#/o..## daily=2020-01-06 |->-<++\nend\n");
    term_play("");
    term_shows("A new day");
    term_lacks("won in");
    term_do("L\r+q", "Shmoble: ");
    assert_int_equal(term_wait(), 0);
    term_play("");
    term_shows("Welcome back");
    term_lacks("waits");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(a_hint_names_the_move_and_its_keys_on_the_turned_screen),
        ON_SCREEN(the_solution_asks_plays_stops_and_is_undone),
        ON_SCREEN(the_coach_is_off_until_asked_for),
        ON_SCREEN(one_key_goes_back_to_where_par_slipped),
        ON_SCREEN(a_dead_end_is_announced_and_one_key_leaves_it),
        ON_SCREEN(the_chooser_shows_par_and_best_and_locks_nothing),
        ON_SCREEN(the_wheel_scrolls_the_chooser_and_a_click_plays_the_level_under_it),
        ON_SCREEN(a_held_enter_goes_on_by_one_level),
        ON_SCREEN(quitting_and_coming_back_say_where_the_player_stands),
        ON_SCREEN(a_new_puzzle_shows_its_seed),
        ON_SCREEN(what_was_seen_survives_a_kill),
        ON_SCREEN(a_lock_that_is_held_stalls_nothing_and_loses_nothing),
        ON_SCREEN(a_full_disk_is_reported_and_play_goes_on),
        ON_SCREEN(a_click_on_a_chapter_opens_that_chapter),
        ON_SCREEN(a_new_day_puts_an_old_victory_away_and_says_that_its_puzzle_waits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
