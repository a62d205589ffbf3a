#include <errno.h>
#include <glob.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "box/signs.h"
#include "levels/levels.h"
#include "saves/autosave.h"
#include "saves/panels_changes.h"
#include "saves/progress_format.h"
#include "saves/prompt_history.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "support/sandbox.h"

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

static void install_fixture(const char *name, const char *path)
{
    sandbox_write(path,
                  sandbox_read(phrase_of("%s/tests/fixtures/%s", getenv("SOURCE"), name).string));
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
    assert_true(box_is_won(history_position(&game->play.history)));
    press(game, "u u u u u u");
    assert_true(history_puzzle(&game->play.history)->seed == 42 &&
                history_puzzle(&game->play.history)->par == 7);
    quit(game);
}

TEST(each_level_keeps_its_game_and_a_pasted_state_disturbs_none)
{
    Game *game = resumed();
    press(game, "+ - Enter");
    type(game, "level 8");
    press(game, "| - u");
    type(game, EXAMPLE " +");
    type(game, EXAMPLE " " EXAMPLE_WIN);
    quit(game);
    game = resumed();
    type(game, "level 8");
    assert_state(game, ".ooo..xox@...o...............");
    assert_true(history_redo(&game->play.history));
    assert_int_equal(records_best(&game->play.records, level_numbered(8)), 0);
    type(game, "level 1");
    assert_state(game, box_state(&level_numbered(1)->start).string);
    assert_int_equal(records_best(&game->play.records, level_numbered(1)), 2);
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
        assert_int_equal(records_best(&game->play.records, level_numbered(1)), 0);
        press(game, "R + -");
        assert_int_equal(records_best(&game->play.records, level_numbered(1)), 2);
        quit(game);
    }
}

TEST(two_games_at_once_keep_each_others_bests)
{
    Game *one = resumed();
    Game *other = resumed();
    press(one, "+ - Enter - + Enter |");
    press(other, "Left + -");
    type(other, "level 8");
    type(other, EXAMPLE_WIN);
    quit(one);
    quit(other);
    Game *game = resumed();
    assert_int_equal(records_best(&game->play.records, level_numbered(1)), 2);
    assert_int_equal(records_best(&game->play.records, level_numbered(2)), 2);
    assert_int_equal(records_best(&game->play.records, level_numbered(8)), 5);
    type(game, "level 3");
    assert_int_equal(history_entry(&game->play.history)->moves, 1);
    quit(game);
}

/* What a game that has only been looked at writes, after the first line and without the times. */
static const char *written_back(Game *game, const char *path)
{
    static char text[1 << 12];
    quit(game);
    text[0] = '\0';
    for (Span rest = span_of(sandbox_read(path)); rest.length > 0;) {
        Span line = span_take_line(&rest);
        if (!span_starts_with(line, "time "))
            snprintf(text + strlen(text), sizeof text - strlen(text), "%.*s\n", (int)line.length,
                     line.at);
    }
    return strchr(text, '\n');
}

static void assert_written_back_whole(Game *game, const char *path)
{
    char *original = strdup(strchr(sandbox_read(path), '\n') + 1);
    require(original);
    assert_contains(original, "\nend\n");
    const char *written = written_back(game, path);
    for (Span rest = span_of(original); rest.length > 0;) {
        Span line = span_take_line(&rest);
        bool gains_a_word = span_starts_with(line, "daily ") && !span_has(span_after(line, 6), 'e');
        assert_contains(
            written,
            phrase_of(gains_a_word ? "\n%s " : "\n%s\n", phrase_of_span(line).string).string);
    }
    free(original);
}

TEST(progress_1_opens_whole)
{
    install_fixture("progress-1", PROGRESS);
    Game *game = resumed();
    assert_int_equal(records_best(&game->play.records, level_numbered(8)), 7);
    assert_int_equal(history_entry(&game->play.history)->moves, 2);
    assert_written_back_whole(game, PROGRESS);
}

TEST(progress_2_opens_whole)
{
    install_fixture("progress-2", PROGRESS);
    Game *game = resumed();
    assert_state(game, "#x@o./#o.#./#.#../*.#.#");
    assert_int_equal(history_puzzle(&game->play.history)->par, 11);
    assert_int_equal(records_score(&game->play.records, level_numbered(1), 2).helped, 1);
    assert_int_equal(records_run(&game->play.records, 20261222), 1);
    assert_written_back_whole(game, PROGRESS);
}

TEST(a_damaged_file_is_set_aside_and_never_overwritten)
{
    static const char *const DAMAGED[] = {"",
                                          "junk",
                                          "shmoble progress 1\nbest " EXAMPLE " |--+-\n",
                                          "shmoble progress 1\nbest " EXAMPLE " +\nend\n",
                                          "shmoble progress 1\npuzzle " EXAMPLE " own >>>\nend\n",
                                          "shmoble progress 1\npuzzle " EXAMPLE
                                          " own +\nat 2\nend\n"};
    for (size_t i = 0; i < COUNT_OF(DAMAGED); i++) {
        sandbox_write(PROGRESS, DAMAGED[i]);
        Game *game = resumed();
        Phrase aside = phrase_of(PROGRESS ".damaged.%zu", i + 1);
        assert_contains(said(game), aside.string);
        quit(game);
        assert_string_equal(sandbox_read(aside.string), DAMAGED[i]);
        assert_contains(sandbox_read(PROGRESS), "at 0");
    }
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
    install_fixture("progress-1", PROGRESS);
    Game *game = resumed();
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
    assert_contains(sandbox_read(PROGRESS), "at 7\nend\n");
    quit(game);
    assert_contains(sandbox_read(PROGRESS), "at 5\nend\n");
}

TEST(panels_1_opens_whole)
{
    install_fixture("panels-1", PANELS);
    Game *game = resumed();
    assert_true(game->fireballs.history.halfway && game->fireballs.history.moment.step == 2);
    assert_int_equal(grid_mass(&game->fireballs.history.moment.grid), 6 + 30);
    assert_string_equal(
        written_back(game, PANELS),
        "\ngrid 4 3 'my storm'\nball 1 1 5 1 2\nball 1 3 7 1 6\nadd 1 3 3 30 4 0\nremove 2 1 3\n"
        "step 2 half\ncursor 3 3\ntune c e C\ndrafts 0\ndraft "
        "#######/ox....#/#....../#.....#/......#/#....../#####*#\nend\n");
}

TEST(panels_2_opens_whole)
{
    install_fixture("panels-2", PANELS);
    Game *game = resumed();
    assert_string_equal(box_state(draft_position(&game->editor.draft)).string, "o.*/##x");
    assert_written_back_whole(game, PANELS);
}

TEST(the_history_format_1_opens_and_keeps_its_latest_lines)
{
    install_fixture("history-1", "state/shmoble/history");
    Game *game = resumed();
    Buffer lines = {0};
    Error error;
    autosave_add_line(game, span_of("end"));
    quit(game);
    game = resumed();
    assert_true(autosave_load_lines(game, &lines, &error));
    assert_string_equal(buffer_string(&lines), "level 3\nfireballs 불꽃 storm.txt\nend\n");
    buffer_clear(&lines);
    buffer_format(&lines, "shmoble history 1\n");
    for (int i = 0; i < 2 * PROMPT_HISTORY_MAX_LINES; i++)
        buffer_format(&lines, "line %d\n", i);
    buffer_format(&lines, "end\n");
    sandbox_write("state/shmoble/history", buffer_string(&lines));
    autosave_add_line(game, span_of("last"));
    quit(game);
    game = resumed();
    assert_null(strstr(sandbox_read("state/shmoble/history"), "line 1000\n"));
    buffer_clear(&lines);
    assert_true(autosave_load_lines(game, &lines, &error));
    assert_memory_equal(buffer_string(&lines), "1002\n", strlen("1002\n"));
    assert_contains(buffer_string(&lines), "\n1999\nend\nlast\n");
    buffer_free(&lines);
    quit(game);
}

TEST(a_level_opens_as_another_game_has_just_left_it)
{
    Game *idle = resumed();
    Game *busy = resumed();
    type(busy, "level 8");
    type(busy, "|--");
    quit(busy);
    type(idle, "level 8");
    assert_int_equal(history_entry(&idle->play.history)->moves, 3);
    quit(idle);
}

TEST(undoing_into_an_earlier_visit_keeps_the_later_game)
{
    static const char *const LINES[] = {"level 8", "|", "level 2", "level 8", "--", "level 2"};
    Game *game = resumed();
    for (size_t i = 0; i < COUNT_OF(LINES); i++)
        assert_true(type(game, LINES[i]));
    press(game, "u u u u u u");
    assert_true(history_puzzle(&game->play.history)->level.number == 8 &&
                game->play.history.index == 2);
    type(game, "level 3");
    type(game, "level 8");
    press(game, "r r r + -");
    assert_true(box_is_won(history_position(&game->play.history)));
    quit(game);
}

TEST(a_draft_comes_back)
{
    Game *game = resumed();
    press(game, "e R o Right x");
    quit(game);
    game = resumed();
    press(game, "e u");
    assert_string_equal(box_state(draft_position(&game->editor.draft)).string,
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
    assert_int_equal(records_best(&game->play.records, level_numbered(1)), 2);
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
    assert_string_equal(box_state(draft_position(&game->editor.draft)).string,
                        "......#/#....../#.....#/......#/#ox..../#####*#");
    quit(game);
}

TEST(help_marks_the_moves_made_after_it_and_no_others)
{
    static const char *const AFTER_THE_WIN[] = {"Enter c u u c r", "u i r", "u u i r r"};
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

/* All that is saved of a game that keeps to the first three levels. */
static Buffer contents_of(Game *game)
{
    Buffer text = {0};
    PanelsMemo memo = {.draft_revision = UINT64_MAX};
    records_note_game(&game->play.records, &game->play.history);
    progress_write_history(&game->play.history, NULL, &text);
    for (int level = 1; level <= 3; level++) {
        Position start = level_numbered(level)->start;
        const Record *record = records_claim(&game->play.records, &start);
        buffer_format(&text, "%s %d %zu %s\n", buffer_string(&record->best), record->helped,
                      record->index, buffer_string(&record->steps));
    }
    Buffer panels = {0};
    panels_write_changes(game, &memo, true, &panels);
    for (Span rest = buffer_span(&panels); rest.length > 0;) {
        Span line = span_take_line(&rest);
        buffer_add(&text, span_starts_with(line, "time ") ? span_of("\n") : line);
    }
    buffer_free(&panels);
    panels_memo_free(&memo);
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
        assert_in_range(moves - history_entry(&game->play.history)->moves, 0, 1);
        moves = history_entry(&game->play.history)->moves;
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
    buffer_format(&text, "shmoble progress 2\n");
    for (int level = 9; level < 18; level++) {
        buffer_format(&text, "unfinished %s 0 ", box_state(&level_numbered(level)->start).string);
        for (int i = 0; i < HISTORY_MAX_STEPS; i++)
            buffer_add_byte(&text, STEP_RESTART);
        buffer_add_byte(&text, '\n');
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
    assert_int_equal(records_best(&game->play.records, level_numbered(1)), 2);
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
    for (int i = 0; i < 300 * 1000; i++) {
        history_go(&game->play.history, (size_t)i % 2);
        assert_true(i % 1000 > 0 || autosave_keep(game, &error));
    }
    die(game);
    assert_in_range(size_of(journal_of(PROGRESS).string), 1, 1100 * 1000);
    game = resumed();
    assert_true(records_best(&game->play.records, level_numbered(1)) == 2 &&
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
        assert_int_equal(history_entry(&game->play.history)->moves, turn);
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
    autosave_add_line(game, span_of("help"));
    assert_true(autosave_keep(game, &error));
    assert_int_equal(flushes, 0);
    quit(game);
    assert_true(flushes >= 3);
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
    assert_true(game_interrupt(game) && game->fireballs.history.moment.step == 0);
    press(game, "Tab Right");
    quit(game);
    game = resumed();
    assert_true(game_interrupt(game));
    press(game, "Tab r");
    assert_int_equal(game->fireballs.history.moment.step, 450);
    quit(game);
}

TEST(the_journals_of_a_killed_game_open_whole)
{
    install_fixture("progress-2.journal", PROGRESS ".journal.1-0");
    install_fixture("panels-2.journal", PANELS ".journal.1-0");
    install_fixture("history-1.journal", "state/shmoble/history.journal.1-0");
    quit(resumed());
    assert_contains(sandbox_read(PROGRESS), "best ....@................o...xo.x +-\n");
    assert_contains(sandbox_read(PROGRESS), "puzzle " EXAMPLE " level ?|-\nat 5\n");
    assert_contains(written_back(resumed(), PANELS),
                    "ball 1 1 5 1 2\nadd 0 3 3 7 1 0\nstep 1\ncursor 3 3\nzoom off\ntune c e\n");
    assert_contains(written_back(resumed(), "state/shmoble/history"),
                    "line level 4\nline quit\nend\n");
    assert_false(sandbox_has(PROGRESS ".journal.1-0"));
}

TEST(the_present_formats_open_whole_as_files_and_as_journals)
{
    static const char *const SAVES[][2] = {
        {"progress-3", PROGRESS}, {"panels-3", PANELS}, {"history-2", "state/shmoble/history"}};
    for (size_t i = 0; i < COUNT_OF(SAVES); i++) {
        install_fixture(SAVES[i][0], SAVES[i][1]);
        char *original = strdup(sandbox_read(SAVES[i][1]));
        require(original &&
                rename(SAVES[i][1], phrase_of("%s.journal.1-0", SAVES[i][1]).string) == 0);
        quit(resumed());
        for (Span rest = span_of(original); rest.length > 0;)
            assert_contains(sandbox_read(SAVES[i][1]),
                            phrase_of_span(span_take_line(&rest)).string);
        free(original);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_game_resumes_with_its_undo_and_redo),
        SANDBOXED(each_level_keeps_its_game_and_a_pasted_state_disturbs_none),
        SANDBOXED(a_win_with_help_sets_no_best_even_after_a_resume),
        SANDBOXED(two_games_at_once_keep_each_others_bests),
        SANDBOXED(progress_1_opens_whole),
        SANDBOXED(progress_2_opens_whole),
        SANDBOXED(a_damaged_file_is_set_aside_and_never_overwritten),
        SANDBOXED(a_newer_file_is_left_untouched),
        SANDBOXED(a_failed_save_is_told_once_damages_nothing_and_is_made_up_for),
        SANDBOXED(panels_1_opens_whole),
        SANDBOXED(panels_2_opens_whole),
        SANDBOXED(the_history_format_1_opens_and_keeps_its_latest_lines),
        SANDBOXED(a_level_opens_as_another_game_has_just_left_it),
        SANDBOXED(undoing_into_an_earlier_visit_keeps_the_later_game),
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
        SANDBOXED(the_journals_of_a_killed_game_open_whole),
        SANDBOXED(the_present_formats_open_whole_as_files_and_as_journals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
