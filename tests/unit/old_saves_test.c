/* What earlier releases saved. Each folder release-N was written by that release's own program. */
#include <glob.h>

#include "box/signs.h"
#include "saves/prompt_history.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "support/sandbox.h"
#include "util/paths.h"
#include "words/box.h"

#define FOLDER "state/shmoble/"

static void install(const char *fixture, const char *name)
{
    sandbox_write(
        phrase_of(FOLDER "%s", name).string,
        sandbox_read(phrase_of("%s/tests/fixtures/%s", getenv("SOURCE"), fixture).string));
}

static void install_release(int release)
{
    glob_t found;
    require(glob(phrase_of("%s/tests/fixtures/release-%d/*", getenv("SOURCE"), release).string, 0,
                 NULL, &found) == 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        install(strstr(found.gl_pathv[i], "release-"), path_base(found.gl_pathv[i]));
    globfree(&found);
}

/* Resumes, with no word of damage; with `folds`, from the files that a first game has rewritten. */
static Game *resumed_quietly(bool folds)
{
    Game *game = resumed();
    assert_string_equal(said(game), "");
    if (folds) {
        quit(game);
        game = resumed();
        assert_string_equal(said(game), "");
    }
    return game;
}

#define assert_steps(game, expected)                                                               \
    assert_string_equal(buffer_string(&(game)->play.history.steps), expected)

static void assert_release_opens_whole(int release, bool folds)
{
    install_release(release);
    Game *game = resumed_quietly(folds);
    assert_int_equal(game_level(game)->number, 3);
    assert_string_equal(moves_of(game).string, "|");
    assert_steps(game, "|-");
    assert_int_equal(progress_score(&game->play.records, &level_numbered(1)->start).stars, 3);
    assert_int_equal(tune_of(game)->count, 3);
    assert_int_equal(fireball_history_episode(&fireballs_of(game)->history)->edit_count, 2);
    assert_int_equal(fireballs_of(game)->history.moment.step, 1);
    assert_int_equal(cells_count(draft_position(draft_of(game))->pieces[PIECE_SMOLE]), 1);
    press(game, "P");
    assert_int_equal(game_level(game)->number, 4);
    if (release == 3) {
        press(game, "P");
        assert_string_equal(words_title(game).string, "Pair, 2 of 2: Two");
        assert_steps(game, ">");
        press(game, "P");
    }
    if (release > 1) {
        press(game, "P");
        assert_true(game_day(game) == 20261221 && game_entry(game)->moves > 0);
    }
    press(game, "P");
    assert_string_equal(words_title(game).string, "Par 7, seed 42");
    assert_true(type(game, "level 8"));
    assert_steps(game, "|-R<<");
    assert_true(type(game, "level 2"));
    assert_steps(game, "?+");
    Path path;
    require(prompt_history_find(&path, &(Error){0}));
    assert_string_equal(sandbox_read(path.string), "level 5\nstep\n");
    quit(game);
    assert_contains(sandbox_read(FOLDER "progress"), "shmoble progress 4\n");
    assert_false(sandbox_has(FOLDER "progress.journal.1-0"));
}

TEST(the_saves_and_journals_of_every_release_open_whole)
{
    for (int i = 0; i < 6; i++) {
        require(sandbox_leave(NULL) == 0 && sandbox_enter(NULL) == 0);
        assert_release_opens_whole(1 + i / 2, i % 2);
    }
}

TEST(progress_1_keeps_help_restarts_and_the_place_in_them)
{
    install("progress-1", "progress");
    Game *game = resumed_quietly(true);
    assert_int_equal(progress_best(&game->play.records, &level_numbered(8)->start).length, 7);
    assert_string_equal(moves_of(game).string, "|-");
    assert_steps(game, "|--");
    assert_true(type(game, "level 3"));
    assert_steps(game, "?+R|-");
    assert_string_equal(moves_of(game).string, "|");
    quit(game);
}

TEST(a_game_on_the_old_path_resumes_as_its_numbered_level)
{
    install("progress-3", "progress");
    sandbox_write("state/shmoble/progress",
                  "shmoble progress 3\ntime 1798216897000000003\n"
                  "puzzle ##*##/==..x/.8@##/.8###/.#### in=1:44 +\nat 1\nend\n");
    Game *game = resumed_quietly(true);
    assert_ptr_equal(game_level(game), level_numbered(96));
    assert_int_equal(game_entry(game)->moves, 1);
    quit(game);
}

TEST(progress_2_keeps_days_and_wins_with_help)
{
    install("progress-2", "progress");
    Game *game = resumed_quietly(true);
    assert_state(game, "#x@o./#o.#./#.#../*.#.#");
    assert_int_equal(game_puzzle(game)->par, 11);
    assert_int_equal(progress_score(&game->play.records, &level_numbered(2)->start).helped, 1);
    assert_int_equal(progress_streak(&game->play.records, 20261222), 1);
    assert_true(progress_day(&game->play.records, 20261222).is_won);
    assert_true(type(game, "daily 2026-12-21"));
    assert_steps(game, "|-");
    quit(game);
}

TEST(progress_3_keeps_a_late_day_out_of_the_streak)
{
    install("progress-3", "progress.journal.1-0");
    Game *game = resumed_quietly(true);
    Day day = progress_day(&game->play.records, 20261221);
    assert_true(day.best == 9 && !day.is_in_streak);
    assert_int_equal(game_level(game)->number, 2);
    assert_true(type(game, "level 8"));
    assert_string_equal(moves_of(game).string, "|-");
    quit(game);
}

TEST(an_old_journal_is_read_up_to_its_last_end)
{
    install("progress-2.journal", "progress.journal.1-0");
    install("panels-2.journal", "panels.journal.1-0");
    Game *game = resumed_quietly(true);
    assert_steps(game, "?|-");
    assert_int_equal(grid_mass(&fireballs_of(game)->history.moment.grid), 5 + 7);
    assert_true(fireballs_of(game)->cursor.row == 2 && tune_of(game)->count == 2);
    quit(game);
}

TEST(an_old_journal_counts_from_the_puzzles_that_its_game_still_had)
{
    Buffer text = {0};
    buffer_format(&text, "shmoble progress 2\npuzzle " EXAMPLE " own |\n");
    for (int i = 0; i < 100; i++)
        buffer_format(&text, "puzzle " PASSING " own \n");
    buffer_format(&text, "steps >|\nat 100\nend\n");
    sandbox_write(FOLDER "progress.journal.1-0", buffer_string(&text));
    buffer_free(&text);
    Game *game = resumed_quietly(false);
    assert_string_equal(moves_of(game).string, ">");
    press(game, "P");
    assert_steps(game, "|");
    quit(game);
}

TEST(the_panels_of_every_version_open_whole)
{
    install("panels-1", "panels");
    Game *game = resumed_quietly(true);
    assert_true(fireballs_of(game)->history.halfway &&
                fireballs_of(game)->history.moment.step == 2);
    assert_int_equal(grid_mass(&fireballs_of(game)->history.moment.grid), 6 + 30);
    assert_string_equal(box_grid(draft_position(draft_of(game))).string,
                        "#######/ox....#/#....../#.....#/......#/#....../#####*#");
    quit(game);
    install("panels-2", "panels");
    game = resumed_quietly(true);
    assert_string_equal(box_state(draft_position(draft_of(game))).string, "o.*/##x");
    assert_int_equal(draft_of(game)->ring.undoable, 1);
    quit(game);
    install("panels-3", "panels");
    game = resumed_quietly(true);
    assert_true(game_is_open(game, &ZOOM_VIEW) && game->settings.still &&
                fireballs_of(game)->cursor.column == 1);
    quit(game);
}

TEST(the_prompts_old_files_and_journals_are_joined_in_order)
{
    install("history-1", "history");
    install("history-1.journal", "history.journal.1-0");
    Path path;
    require(prompt_history_find(&path, &(Error){0}));
    assert_string_equal(sandbox_read(path.string),
                        "level 3\nfireballs 불꽃 storm.txt\nlevel 4\nquit\n");
    require(remove(path.string) == 0 && remove(FOLDER "history.journal.1-0") == 0);
    install("history-2", "history");
    require(prompt_history_find(&path, &(Error){0}));
    assert_string_equal(sandbox_read(path.string), "level 3\nquit\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(the_saves_and_journals_of_every_release_open_whole),
        SANDBOXED(progress_1_keeps_help_restarts_and_the_place_in_them),
        SANDBOXED(a_game_on_the_old_path_resumes_as_its_numbered_level),
        SANDBOXED(progress_2_keeps_days_and_wins_with_help),
        SANDBOXED(progress_3_keeps_a_late_day_out_of_the_streak),
        SANDBOXED(an_old_journal_is_read_up_to_its_last_end),
        SANDBOXED(an_old_journal_counts_from_the_puzzles_that_its_game_still_had),
        SANDBOXED(the_panels_of_every_version_open_whole),
        SANDBOXED(the_prompts_old_files_and_journals_are_joined_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
