#include <errno.h>
#include <glob.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "box/signs.h"
#include "levels/levels.h"
#include "saves/autosave.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "support/sandbox.h"
#include "words/box.h"

#define PROGRESS "state/shmoble/progress"
#define PANELS "state/shmoble/panels"

/* The one journal of a save. */
static Phrase journal_of(const char *path)
{
    glob_t found;
    require(glob(phrase_of("%s.journal.*", path).string, 0, NULL, &found) == 0 &&
            found.gl_pathc == 1);
    Phrase name = phrase_of("%s", found.gl_pathv[0]);
    globfree(&found);
    return name;
}

TEST(a_game_resumes_with_its_undo_and_redo)
{
    Game *game = resumed();
    type(game, "new 7 42");
    type(game, "load " EXAMPLE " |--");
    press(game, "u u");
    quit(game);
    game = resumed();
    assert_state(game, ".ooo..xox@...o...............");
    press(game, "r r + -");
    assert_true(box_is_won(game_position(game)));
    press(game, "u u u u u u");
    assert_state(game, EXAMPLE);
    assert_contains(said(game), "nothing to undo");
    press(game, "P");
    assert_true(game_puzzle(game)->origin.seed == 42 && game_puzzle(game)->par == 7);
    quit(game);
}

TEST(a_win_with_help_sets_no_best_even_after_a_resume)
{
    static const char *const HELPS[] = {"i", "c c", "S y u u"};
    for (size_t i = 0; i < COUNT_OF(HELPS); i++) {
        remove(PROGRESS);
        Game *game = resumed();
        press(game, HELPS[i]);
        quit(game);
        game = resumed();
        type(game, "+-");
        assert_contains(said(game), "with help");
        assert_int_equal(progress_best(&game->play.records, &level_numbered(1)->start).length, 0);
        press(game, "R + -");
        assert_int_equal(progress_best(&game->play.records, &level_numbered(1)->start).length, 2);
        quit(game);
    }
}

TEST(two_games_at_once_keep_each_others_bests)
{
    Game *one = resumed();
    Game *other = resumed();
    press(one, "+ - Enter h + + Enter |");
    press(other, "Left + -");
    type(other, "level 8");
    type(other, EXAMPLE_WIN);
    quit(one);
    quit(other);
    Game *game = resumed();
    assert_int_equal(progress_best(&game->play.records, &level_numbered(1)->start).length, 2);
    assert_int_equal(progress_best(&game->play.records, &level_numbered(97)->start).length, 3);
    assert_int_equal(progress_best(&game->play.records, &level_numbered(8)->start).length, 5);
    type(game, "level 98");
    assert_int_equal(game_entry(game)->moves, 1);
    quit(game);
}

TEST(a_newer_file_is_left_untouched)
{
    static const char NEWER[] = "shmoble progress 99\nwho knows\n";
    Game *earlier = resumed();
    sandbox_write(PROGRESS, NEWER);
    Game *game = resumed();
    assert_contains(said(game), "newer version");
    press(game, "+ -");
    Error error;
    assert_false(autosave_keep(game, &error));
    assert_contains(error.text, "This win is not saved: the saved progress is from a newer");
    assert_false(autosave_close(game, &error));
    assert_contains(error.text, "The game was not saved");
    game_destroy(game);
    assert_false(autosave_close(earlier, &error));
    game_destroy(earlier);
    assert_string_equal(sandbox_read(PROGRESS), NEWER);
}

TEST(a_failed_save_is_told_once_damages_nothing_and_is_made_up_for)
{
    Game *game = resumed();
    type(game, "load " EXAMPLE " |--");
    quit(game);
    game = resumed();
    struct rlimit limit;
    require(getrlimit(RLIMIT_FSIZE, &limit) == 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, limit.rlim_max});
    Error error;
    press(game, "u");
    bool quiet_at_first = autosave_keep(game, &error);
    Error first = error;
    press(game, "u");
    bool quiet_later = autosave_keep(game, &error);
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_true(!quiet_at_first && quiet_later);
    assert_contains(first.text, "could not be saved");
    assert_contains(sandbox_read(PROGRESS), " |--@3 open\n");
    quit(game);
    assert_contains(sandbox_read(PROGRESS), " |--@1 open\n");
}

TEST(a_level_opens_as_another_game_has_just_left_it)
{
    Game *idle = resumed();
    Game *busy = resumed();
    type(busy, "level 8");
    type(busy, "|--");
    quit(busy);
    type(idle, "level 8");
    assert_int_equal(game_entry(idle)->moves, 3);
    quit(idle);
}

TEST(a_draft_comes_back)
{
    Game *game = resumed();
    press(game, "e R o Right x");
    quit(game);
    game = resumed();
    press(game, "e u");
    assert_string_equal(box_state(draft_position(draft_of(game))).string,
                        "ox....#/#....../#.....#/......#/#....../#####*#");
    quit(game);
}

TEST(after_a_failure_any_change_is_saved_and_a_win_and_the_close_tell_of_it)
{
    for (int is_mended = 0; is_mended < 2; is_mended++) {
        Game *game = resumed();
        Error error;
        sandbox_write("state/shmoble", "in the way");
        assert_false(autosave_keep(game, &error));
        type(game, "+-");
        assert_false(autosave_keep(game, &error));
        assert_contains(error.text, "This win is not saved");
        assert_true(autosave_keep(game, &error));
        if (!is_mended) {
            assert_false(autosave_close(game, &error));
            assert_contains(error.text, "The game was not saved");
        }
        require(remove("state/shmoble") == 0);
        type(game, "scale 1 3");
        die(game);
    }
    Game *game = resumed();
    assert_int_equal(progress_best(&game->play.records, &level_numbered(1)->start).length, 2);
    quit(game);
}

TEST(looking_into_the_editor_loses_no_draft)
{
    static const char *const LINES[] = {"edit", "restart", "put o 24", "put x 25", "close",
                                        "edit", "close",   "level 2",  "edit",     "close"};
    Game *game = resumed();
    for (size_t i = 0; i < COUNT_OF(LINES); i++)
        assert_true(type(game, LINES[i]));
    for (int run = 0; run < 2; run++) {
        quit(game);
        game = resumed();
        press(game, "e");
        assert_contains(said(game), "u brings your last draft back");
    }
    press(game, "o");
    quit(game);
    game = resumed();
    press(game, "e u u");
    assert_string_equal(box_state(draft_position(draft_of(game))).string,
                        "......#/#....../#.....#/......#/#ox..../#####*#");
    quit(game);
}

TEST(help_marks_the_moves_made_after_it_and_no_others)
{
    static const char *const AFTER_THE_WIN[] = {"Enter c P u c r", "u i r", "u u i r r"};
    for (size_t i = 0; i < COUNT_OF(AFTER_THE_WIN); i++) {
        remove(PROGRESS);
        Game *game = resumed();
        press(game, "+ -");
        press(game, AFTER_THE_WIN[i]);
        assert_contains(said(game), "Perfect");
        quit(game);
        game = resumed();
        press(game, "u r");
        assert_contains(said(game), "Perfect");
        press(game, "u -");
        assert_contains(said(game), "with help");
        quit(game);
        game = resumed();
        press(game, "u r");
        assert_contains(said(game), "with help");
        quit(game);
    }
}

/* What a game shows of all that is saved. */
static Buffer contents_of(const Game *game)
{
    Buffer text = {0};
    bool halfway;
    const History *history = &game->play.history;
    const FireballHistory *fireballs = &fireballs_of(game)->history;
    buffer_format(&text, "%s %s %zu\n", words_title(game).string, buffer_string(&history->steps),
                  history->index);
    for (int level = 1; level <= 3; level++) {
        Score score = progress_score(&game->play.records, &level_numbered(level)->start);
        buffer_format(&text, "%d %d %d %d\n", score.won, score.stars, score.helped,
                      score.unfinished);
    }
    buffer_format(&text, "%s %zu %d", fireball_history_episode(fireballs)->source->name.string,
                  fireball_history_episode(fireballs)->edit_count,
                  (int)fireball_history_step_to_save(fireballs, &halfway));
    buffer_format(&text, " %d %d %d", halfway, game_is_open(game, &ZOOM_VIEW),
                  tune_of(game)->count);
    return text;
}

TEST(whenever_a_game_dies_or_quits_the_next_has_all_of_it)
{
    static const char *const LINES[] = {"+",
                                        "-",
                                        "|",
                                        "<",
                                        "+-",
                                        "undo",
                                        "undo",
                                        "redo",
                                        "restart",
                                        "hint",
                                        "level 1",
                                        "level 2",
                                        "level 3",
                                        "new 4 1",
                                        "step",
                                        "half",
                                        "add 1 1 5 1 2",
                                        "remove 1 1",
                                        "scenario",
                                        "note 3",
                                        "zoom",
                                        "focus next",
                                        "edit",
                                        "put o",
                                        "put x 3"};
    Random random = {13};
    Game *game = resumed();
    for (int life = 0; life < 150; life++) {
        Error error;
        for (int i = random_between(&random, 1, 40); i > 0; i--) {
            type(game, LINES[random_between(&random, 0, COUNT_OF(LINES) - 1)]);
            assert_true(random_between(&random, 0, 2) == 0 || autosave_keep(game, &error));
        }
        assert_true(autosave_keep(game, &error));
        Buffer before = contents_of(game);
        autosave_stop(game);
        game_destroy(game);
        if (life % 2 == 0)
            quit(resumed());
        game = resumed();
        Buffer after = contents_of(game);
        assert_string_equal(buffer_string(&after), buffer_string(&before));
        buffer_free(&before);
        buffer_free(&after);
        quit(game);
        game = resumed();
    }
    quit(game);
}

TEST(a_journal_cut_anywhere_leaves_a_whole_save)
{
    Game *game = resumed();
    Error error;
    type(game, "level 8");
    for (const char *move = EXAMPLE_WIN; *move; move++) {
        assert_true(autosave_keep(game, &error));
        type(game, phrase_of("%c", *move).string);
    }
    die(game);
    Phrase journal = journal_of(PROGRESS);
    size_t moves = strlen(EXAMPLE_WIN);
    for (off_t length = (off_t)strlen(sandbox_read(journal.string)); length >= 0; length--) {
        require(truncate(journal.string, length) == 0 &&
                truncate(journal.string, length + length % 3) == 0);
        game = resumed();
        assert_string_equal(said(game), "");
        assert_in_range(moves - game_entry(game)->moves, 0, 1);
        moves = game_entry(game)->moves;
        autosave_stop(game);
        game_destroy(game);
    }
    assert_int_equal(moves, 0);
}

static off_t size_of(const char *path)
{
    struct stat status;
    require(stat(path, &status) == 0);
    return status.st_size;
}

TEST(long_games_neither_slow_a_key_nor_crowd_out_a_win)
{
    Buffer text = {0};
    buffer_format(&text, "shmoble progress 4\n");
    for (int level = 9; level < 18; level++) {
        buffer_format(&text, "game.1 %s 1 ", box_state(&level_numbered(level)->start).string);
        for (int i = 0; i < HISTORY_MAX_STEPS; i++)
            buffer_add_byte(&text, STEP_RESTART);
        buffer_format(&text, "@0\n");
    }
    buffer_format(&text, "end\n");
    sandbox_write(PROGRESS, buffer_string(&text));
    Game *game = resumed();
    press(game, "+ - Enter");
    die(game);
    assert_in_range(size_of(journal_of(PROGRESS).string), 1, 500);
    quit(resumed());
    assert_true(size_of(PROGRESS) > (off_t)text.length);
    game = resumed();
    assert_int_equal(progress_best(&game->play.records, &level_numbered(1)->start).length, 2);
    quit(game);
    buffer_free(&text);
}

TEST(a_journal_that_is_removed_or_overgrown_starts_afresh)
{
    Game *game = resumed();
    Error error;
    type(game, "+-");
    assert_true(autosave_keep(game, &error));
    require(remove(journal_of(PROGRESS).string) == 0);
    for (int i = 0; i < 30 * 1000; i++) {
        history_go(&game->play.history, (size_t)i % 2);
        autosave_note(game);
        assert_true(autosave_keep(game, &error));
    }
    die(game);
    assert_in_range(size_of(journal_of(PROGRESS).string), 1, 1100 * 1000);
    game = resumed();
    assert_true(progress_best(&game->play.records, &level_numbered(1)->start).length == 2 &&
                game->play.history.index == 1);
    quit(game);
}

TEST(two_open_games_take_turns_at_a_level)
{
    Game *games[] = {resumed(), resumed()};
    Error error;
    for (size_t turn = 0; turn < 4; turn++) {
        Game *game = games[turn % 2];
        type(game, "level 8");
        assert_int_equal(game_entry(game)->moves, turn);
        type(game, turn % 2 ? ">" : "<");
        type(game, "level 1");
        assert_true(autosave_keep(game, &error));
    }
    quit(games[0]);
    quit(games[1]);
}

static int flushes;

/* Stands in for the system's, as on a file system that cannot be flushed. */
int fsync(int descriptor) // NOLINT(readability-inconsistent-declaration-parameter-name)
{
    (void)descriptor;
    flushes++;
    errno = EINVAL;
    return -1;
}

TEST(only_the_close_waits_for_the_disk_and_it_need_not_be_flushable)
{
    Game *game = resumed();
    Error error;
    flushes = 0;
    press(game, "+ - Tab Space");
    assert_true(autosave_keep(game, &error));
    assert_int_equal(flushes, 0);
    quit(game);
    assert_true(flushes >= 2);
    assert_contains(sandbox_read(PROGRESS), "\nbest ");
}

TEST(stopping_the_way_back_to_a_saved_step_does_not_lose_it)
{
    Buffer text = {0};
    buffer_format(&text, "shmoble panels 1\ngrid 500 5 long\n");
    for (int row = 1; row <= 500; row++)
        buffer_format(&text, "ball %d 1 5 1 2\n", row);
    buffer_format(&text, "step 450\nend\n");
    sandbox_write(PANELS, buffer_string(&text));
    buffer_free(&text);
    Game *game = resumed();
    assert_true(game_interrupt(game) && fireballs_of(game)->history.moment.step == 0);
    press(game, "Tab Right");
    quit(game);
    game = resumed();
    assert_true(game_interrupt(game));
    press(game, "Tab r");
    assert_int_equal(fireballs_of(game)->history.moment.step, 450);
    quit(game);
}

TEST(every_kind_of_puzzle_keeps_its_best_and_its_game)
{
    static const char *const LINES[] = {"level 8", "daily 2026-12-21", "new 7 42", "load " PASSING};
    Game *game = resumed();
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        assert_true(type(game, LINES[i]));
        play_well(game, SIZE_MAX);
        press(game, "R");
        play_well(game, 2);
        press(game, "u");
    }
    assert_true(type(game, "level 1"));
    die(game);
    game = resumed();
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        press(game, "P");
        assert_int_equal(progress_score(&game->play.records, &game_puzzle(game)->start).stars, 3);
        assert_int_equal(game_entry(game)->moves, 1);
        assert_int_equal(game->play.history.steps.length, game_puzzle(game)->par + 3);
    }
    assert_int_equal(game_level(game)->number, 8);
    assert_false(type(game, "previous"));
    quit(game);
    game = resumed();
    assert_int_equal(game_level(game)->number, 8);
    quit(game);
}

TEST(a_given_start_opens_at_move_0_and_undo_brings_its_game_back)
{
    Game *game = resumed();
    assert_true(type(game, "level 8") && type(game, "|-") && type(game, EXAMPLE));
    assert_state(game, EXAMPLE);
    assert_contains(said(game), "u brings it back");
    quit(game);
    game = resumed();
    assert_state(game, EXAMPLE);
    press(game, "u");
    assert_string_equal(moves_of(game).string, "|-");
    quit(game);
}

TEST(the_list_has_the_recent_puzzles_that_are_in_no_collection)
{
    static const char *const LINES[] = {"daily 2026-12-21", "|", "new 7 42", EXAMPLE, "o.*",
                                        "level 2"};
    Game *game = resumed();
    for (size_t i = 0; i < COUNT_OF(LINES); i++)
        assert_true(type(game, LINES[i]));
    assert_true(type(game, "level"));
    const Collection *recent = game->library.recent;
    require(recent && recent->count == 3);
    assert_string_equal(recent->levels[1].name, "Seed 42");
    assert_true(type(game, "chapter 21") && type(game, "pick 3"));
    assert_true(game_day(game) == 20261221 && game_entry(game)->moves == 1);
    quit(game);
}

TEST(a_bad_line_costs_one_record_and_the_file_is_kept_as_it_was)
{
    static const char *const BAD[] = {"junk\n", "best " EXAMPLE " 0 +\n",
                                      "game.1 " EXAMPLE " 5 +@2\n", "opened o.o 5 own\n",
                                      "\xff\x01 \x02\n"};
    Game *game = resumed();
    press(game, "+ -");
    quit(game);
    for (size_t i = 0; i < 2 * COUNT_OF(BAD); i++) {
        Phrase good = phrase_of("%s", sandbox_read(PROGRESS));
        int before = i % 2 ? 0 : (int)strlen("shmoble progress 4\n");
        Phrase damaged =
            phrase_of("%.*s%s%s", before, good.string, BAD[i / 2], good.string + before);
        sandbox_write(PROGRESS, damaged.string);
        game = resumed();
        Phrase aside = phrase_of(PROGRESS ".damaged.%zu", i + 1);
        assert_contains(said(game), aside.string);
        assert_contains(said(game), "1 record is lost");
        autosave_stop(game);
        game_destroy(game);
        assert_string_equal(sandbox_read(aside.string), damaged.string);
        game = resumed();
        assert_string_equal(said(game), "");
        assert_int_equal(progress_best(&game->play.records, &level_numbered(1)->start).length, 2);
        quit(game);
    }
}

TEST(an_old_file_with_a_bad_line_or_no_end_keeps_its_bests_too)
{
    sandbox_write(PROGRESS,
                  "shmoble progress 3\njunk\nbest " EXAMPLE " " EXAMPLE_WIN "\npuzzle ..");
    Game *game = resumed();
    assert_contains(said(game), "2 records are lost");
    assert_int_equal(progress_score(&game->play.records, &level_numbered(8)->start).stars, 3);
    quit(game);
}

TEST(newer_panels_do_not_keep_a_win_from_being_saved)
{
    sandbox_write(PANELS, "shmoble panels 99\n");
    Game *game = resumed();
    assert_contains(said(game), "The side panels and drafts will not be saved");
    press(game, "+ -");
    die(game);
    game = resumed();
    assert_int_equal(progress_best(&game->play.records, &level_numbered(1)->start).length, 2);
    quit(game);
    assert_string_equal(sandbox_read(PANELS), "shmoble panels 99\n");
}

TEST(a_view_in_the_config_wins_at_every_start_and_is_not_saved)
{
    Game *game = resumed();
    press(game, "t");
    quit(game);
    sandbox_write("config/shmoble/config", "set view turning\n");
    game = resumed();
    assert_false(game->settings.still);
    quit(game);
    require(remove("config/shmoble/config") == 0);
    game = resumed();
    assert_true(game->settings.still);
    quit(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_game_resumes_with_its_undo_and_redo),
        SANDBOXED(a_win_with_help_sets_no_best_even_after_a_resume),
        SANDBOXED(two_games_at_once_keep_each_others_bests),
        SANDBOXED(a_newer_file_is_left_untouched),
        SANDBOXED(a_failed_save_is_told_once_damages_nothing_and_is_made_up_for),
        SANDBOXED(a_level_opens_as_another_game_has_just_left_it),
        SANDBOXED(a_draft_comes_back),
        SANDBOXED(after_a_failure_any_change_is_saved_and_a_win_and_the_close_tell_of_it),
        SANDBOXED(looking_into_the_editor_loses_no_draft),
        SANDBOXED(help_marks_the_moves_made_after_it_and_no_others),
        SANDBOXED(whenever_a_game_dies_or_quits_the_next_has_all_of_it),
        SANDBOXED(a_journal_cut_anywhere_leaves_a_whole_save),
        SANDBOXED(long_games_neither_slow_a_key_nor_crowd_out_a_win),
        SANDBOXED(a_journal_that_is_removed_or_overgrown_starts_afresh),
        SANDBOXED(two_open_games_take_turns_at_a_level),
        SANDBOXED(only_the_close_waits_for_the_disk_and_it_need_not_be_flushable),
        SANDBOXED(stopping_the_way_back_to_a_saved_step_does_not_lose_it),
        SANDBOXED(every_kind_of_puzzle_keeps_its_best_and_its_game),
        SANDBOXED(a_given_start_opens_at_move_0_and_undo_brings_its_game_back),
        SANDBOXED(the_list_has_the_recent_puzzles_that_are_in_no_collection),
        SANDBOXED(a_bad_line_costs_one_record_and_the_file_is_kept_as_it_was),
        SANDBOXED(an_old_file_with_a_bad_line_or_no_end_keeps_its_bests_too),
        SANDBOXED(newer_panels_do_not_keep_a_win_from_being_saved),
        SANDBOXED(a_view_in_the_config_wins_at_every_start_and_is_not_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
