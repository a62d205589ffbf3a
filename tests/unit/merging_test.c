/* Several games at once, and files that are replaced, read twice or brought back late. */
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "box/signs.h"
#include "levels/levels.h"
#include "saves/autosave.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "support/sandbox.h"
#include "util/paths.h"

#define FOLDER "state/shmoble/"
#define PROGRESS FOLDER "progress"

/* Types a line and saves, as a front end does. */
static void play(Game *game, const char *line)
{
    Error error;
    type(game, line);
    assert_true(autosave_keep(game, &error));
}

static uint32_t moves_made(const Game *game)
{
    return game_entry(game)->moves;
}

/* Leaves the first game at move 1 of level 8, and a second that has gone on to move 4 and quit. */
static Game *forgotten_game(void)
{
    Game *forgotten = resumed();
    play(forgotten, "level 8");
    play(forgotten, "|");
    Game *other = resumed();
    play(other, "--+");
    quit(other);
    return forgotten;
}

static void assert_level_8_is_at_move_4(void)
{
    Game *game = resumed();
    play(game, "level 8");
    assert_int_equal(moves_made(game), 4);
    quit(game);
}

TEST(a_forgotten_game_takes_back_no_moves_however_it_ends)
{
    for (int way = 0; way < 4; way++) {
        remove(PROGRESS);
        Game *forgotten = forgotten_game();
        if (way / 2)
            play(forgotten, "level 10");
        (way % 2 ? die : quit)(forgotten);
        Game *game = resumed();
        assert_int_equal(game_level(game)->number, way / 2 ? 10 : 8);
        assert_int_equal(moves_made(game), way / 2 ? 0 : 4);
        quit(game);
        assert_level_8_is_at_move_4();
    }
}

TEST(choosing_the_level_in_a_forgotten_game_brings_the_later_moves)
{
    Game *forgotten = forgotten_game();
    play(forgotten, "level 8");
    assert_int_equal(moves_made(forgotten), 4);
    quit(forgotten);
}

TEST(a_journal_of_the_last_release_that_comes_back_takes_back_no_moves)
{
    quit(forgotten_game());
    sandbox_write(PROGRESS ".journal.1-0",
                  "shmoble progress 2\npuzzle " EXAMPLE " level |\nat 1\nend\n");
    assert_level_8_is_at_move_4();
}

TEST(only_opening_a_level_does_not_overrule_a_game_that_comes_late)
{
    quit(forgotten_game());
    require(rename(PROGRESS, "elsewhere") == 0);
    Game *game = resumed();
    play(game, "level 8");
    play(game, "level 1");
    quit(game);
    require(rename("elsewhere", PROGRESS ".journal.1-0") == 0);
    assert_level_8_is_at_move_4();
}

TEST(a_game_that_ends_puts_back_what_was_replaced_or_deleted)
{
    static const char *const NAMES[] = {"progress", "panels"};
    Game *game = resumed();
    play(game, "+-");
    play(game, "scale 1 3");
    quit(game);
    for (int deletes = 0; deletes < 2; deletes++) {
        game = resumed();
        for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
            Phrase path = phrase_of(FOLDER "%s", NAMES[i]);
            sandbox_write(path.string, phrase_of("shmoble %s 1\nend\n", NAMES[i]).string);
            require(!deletes || remove(path.string) == 0);
        }
        quit(game);
        assert_contains(sandbox_read(PROGRESS), " +-\n");
        assert_contains(sandbox_read(FOLDER "panels"), " c e\n");
    }
}

TEST(a_clock_that_was_set_back_loses_no_moves)
{
    sandbox_write(PROGRESS, "shmoble progress 3\ntime 9000000000000000000\npuzzle " EXAMPLE
                            " level |\nat 1\nend\n");
    Game *game = resumed();
    play(game, "--+");
    die(game);
    assert_level_8_is_at_move_4();
}

/* Both have seen the time from the future, and the first makes more moves after it. */
TEST(after_a_clock_was_ahead_the_newer_game_still_wins)
{
    Timestamp tomorrow = clock_stamp_after(0) + (Timestamp)24 * 3600 * 1000 * 1000;
    Phrase ahead = phrase_of("shmoble progress 4\nopened " EXAMPLE " %" PRIu64 " in=0:8\n"
                             "game.1 " EXAMPLE " %" PRIu64 " <@1 open\nend\n",
                             tomorrow, tomorrow);
    for (int is_open_before = 0; is_open_before < 2; is_open_before++) {
        remove(PROGRESS);
        Game *early = resumed();
        play(early, "level 8");
        sandbox_write(PROGRESS, ahead.string);
        Game *older = resumed();
        Game *newer = is_open_before ? early : resumed();
        for (int i = 0; i < 20; i++)
            play(older, "<>");
        play(newer, "restart");
        play(newer, "|--+");
        quit(newer);
        quit(older);
        if (!is_open_before)
            quit(early);
        assert_level_8_is_at_move_4();
    }
}

static void play_all(Game *game, const char *lines)
{
    for (Span rest = span_of(lines); rest.length > 0;)
        play(game, phrase_of_span(span_take_line(&rest)).string);
}

TEST(an_open_window_does_not_write_over_what_another_has_made)
{
    Game *open = resumed();
    Game *other = resumed();
    play_all(other, "daily 2026-12-21\n|\nadd 1 1 77 1 2\nedit\nblank\nput o c3");
    quit(other);
    play_all(open, "level 8\nedit\nrestart\ncursor 2 2");
    quit(open);
    Game *game = resumed();
    play(game, "daily 2026-12-21");
    assert_int_equal(moves_made(game), 1);
    play_all(game, "edit\nundo\nundo");
    assert_string_equal(box_state(draft_position(draft_of(game))).string, "o");
    play_all(game, "focus fireballs\nundo");
    assert_int_equal(fireball_history_episode(&fireballs_of(game)->history)->edit_count, 1);
    quit(game);
}

TEST(of_two_games_of_one_puzzle_the_older_is_behind_undo)
{
    Game *games[] = {resumed(), resumed()};
    play_all(games[0], "level 8\n<\nrestart");
    play(games[1], "level 8");
    play(games[0], "|-");
    play(games[1], "+");
    die(games[1]);
    quit(games[0]);
    Game *game = resumed();
    assert_string_equal(buffer_string(&game->play.history.steps), "<R|-R+");
    quit(game);
}

/* Folds a journal with one set of lines into a file with the other. */
static Game *merged(const char *name, const char *one, const char *other, bool is_swapped)
{
    sandbox_write(phrase_of(FOLDER "%s", name).string,
                  phrase_of("shmoble %s 4\n%send\n", name, is_swapped ? one : other).string);
    sandbox_write(phrase_of(FOLDER "%s.journal.1-0", name).string,
                  phrase_of("shmoble %s 4\n%send\n", name, is_swapped ? other : one).string);
    quit(resumed());
    return resumed();
}

TEST(a_day_keeps_its_best_and_its_streak_and_the_view_is_the_one_chosen_last)
{
    for (int is_swapped = 0; is_swapped < 2; is_swapped++) {
        Game *game = merged("progress", "won 2026-12-21 0 12\nstreak 2026-12-21 0 yes\n",
                            "won 2026-12-21 0 9\nwon 2026-12-22 0 with-help\n", is_swapped);
        assert_int_equal(progress_day(&game->play.records, 20261221).best, 9);
        assert_int_equal(progress_streak(&game->play.records, 20261222), 1);
        quit(game);
        game = merged("panels", "view panels 5 still\n", "view panels 6 turning\n", is_swapped);
        assert_true(!game->settings.still && game->settings.knows_views);
        quit(game);
    }
}

enum { WINDOWS = 3, MOST_COPIES = 400, MOST_WORKS = 400 };

/* What the saves must hold, worked out by watching the games. */
typedef struct {
    Phrase resumes; /* the state that was last on a screen */
    Buffer drafts, masses,
        levels; /* each draft, each added fireball's mass, and each level's name */
    Position won[MOST_WORKS];
    size_t bests[MOST_WORKS];
    int win_count;
    Position starts[WINDOWS], left[WINDOWS]; /* each window's game, if it has played in it */
    Phrase names[MOST_COPIES];               /* of the saves that the files in copies/ belong to */
    int copy_count;
} Truth;

static void play_and_watch(Game *game, int window, const char *line, Truth *truth)
{
    uint64_t revision = game->play.history.revision;
    uint64_t visits = game->play.visit.count;
    play(game, line);
    if (game->play.history.revision == revision)
        return;
    truth->resumes = phrase_of("%s", box_state(game_position(game)).string);
    /* A window that opens a puzzle takes up the others' games, and may then undo their moves. */
    for (int i = 0; game->play.visit.count != visits && i < WINDOWS; i++) {
        if (box_equal(&truth->starts[i], &game_puzzle(game)->start))
            truth->starts[i] = (Position){0};
    }
    if (game->play.visit.count != visits)
        return;
    truth->starts[window] = game_puzzle(game)->start;
    truth->left[window] = *game_position(game);
    if (box_is_won(game_position(game))) {
        truth->won[truth->win_count] = game_puzzle(game)->start;
        truth->bests[truth->win_count++] = moves_made(game);
    }
}

static void make_something(Game *game, int kind, int number, Truth *truth)
{
    if (kind == 0) {
        play(game, "scenario opening");
        play(game, phrase_of("add 1 1 %d 1 2", 1000 + number).string);
        buffer_format(&truth->masses, "%d\n", 1000 + number);
        return;
    }
    play(game, "edit");
    play(game,
         phrase_of("put %c %c%d", "ox#"[number % 3], 'a' + number % 7, 1 + number / 7 % 7).string);
    if (!draft_of(game)->borrowed[draft_of(game)->ring.index])
        buffer_format(&truth->drafts, "%s\n", box_grid(draft_position(draft_of(game))).string);
    if (kind == 1 && type(game, phrase_of("save L%d", number).string))
        buffer_format(&truth->levels, "Level: L%d\n", number);
    play(game, "close");
}

/* As a backup would. */
static void copy_all(Truth *truth)
{
    glob_t found;
    if (glob(FOLDER "p*", 0, NULL, &found) != 0)
        return;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *name = path_base(found.gl_pathv[i]);
        require(truth->copy_count < MOST_COPIES);
        truth->names[truth->copy_count] = phrase_of("%.*s", (int)strcspn(name, "."), name);
        sandbox_write(phrase_of("copies/%d", truth->copy_count++).string,
                      sandbox_read(found.gl_pathv[i]));
    }
    globfree(&found);
}

static void bring_back(const Truth *truth, int copy)
{
    sandbox_write(phrase_of(FOLDER "%s.journal.0-%d", truth->names[copy].string, copy).string,
                  sandbox_read(phrase_of("copies/%d", copy).string));
}

static void play_in_several_windows(Random *random, Truth *truth)
{
    static const char *const LINES[] = {"+",       "-",       "|",       "<",        "+-",
                                        "-+",      "undo",    "restart", "level 1",  "level 2",
                                        "level 3", "new 4 1", "o.*",     "previous", "step"};
    Game *games[WINDOWS] = {0};
    for (int turn = 0; turn < 150; turn++) {
        int window = random_between(random, 0, WINDOWS - 1);
        Game **game = &games[window];
        int event = random_between(random, 0, 29);
        if (!*game) {
            *game = resumed();
            play_and_watch(*game, window, "level 1", truth);
            for (int i = 0; i < WINDOWS; i++)
                truth->starts[i] = (Position){0};
        } else if (event < 2) {
            (event ? die : quit)(*game);
            *game = NULL;
        } else if (event == 2) {
            copy_all(truth);
        } else if (event == 3 && truth->copy_count > 0) {
            bring_back(truth, random_between(random, 0, truth->copy_count - 1));
        } else if (event < 8) {
            make_something(*game, event % 3, turn, truth);
        } else {
            play_and_watch(*game, window, LINES[random_between(random, 0, COUNT_OF(LINES) - 1)],
                           truth);
        }
    }
    for (int i = 0; i < WINDOWS; i++) {
        if (games[i])
            (random_between(random, 0, 1) ? die : quit)(games[i]);
    }
}

static void assert_has_lines(const char *text, Buffer *lines)
{
    for (Span rest = buffer_span(lines); rest.length > 0;)
        assert_contains(text,
                        phrase_of("%s\n", phrase_of_span(span_take_line(&rest)).string).string);
    buffer_free(lines);
}

/* Is a position to be reached by undo, from where its puzzle was left? */
static bool is_behind_undo(Game *game, Position start, const Position *position)
{
    History history = {0};
    Visit visit = {0};
    visit_begin(&visit, &game->play.records, (Puzzle){.start = start}, &history);
    history_go(&history, history.steps.length);
    while (!box_equal(&history.present.position, position) && history_undo(&history))
        continue;
    bool is = box_equal(&history.present.position, position);
    history_free(&history);
    records_free(&visit.erasures);
    return is;
}

static void assert_nothing_is_lost(Truth *truth)
{
    Game *game = resumed();
    Buffer seen = {0};
    assert_state(game, truth->resumes.string);
    for (int i = 0; i < truth->win_count; i++)
        assert_in_range(progress_best(&game->play.records, &truth->won[i]).length, 1,
                        truth->bests[i]);
    for (int i = 0; i < WINDOWS; i++)
        assert_true(!truth->starts[i].box.cells ||
                    is_behind_undo(game, truth->starts[i], &truth->left[i]));
    do
        buffer_format(&seen, "%s\n", box_grid(draft_position(draft_of(game))).string);
    while (ring_undo(&draft_of(game)->ring));
    for (size_t i = 0; i < fireballs_of(game)->history.count; i++) {
        const Episode *episode = &fireballs_of(game)->history.episodes[i];
        for (size_t j = 0; j < episode->edit_count; j++)
            buffer_format(&seen, "%d\n", (int)episode->source->edits[j].ball.mass);
    }
    assert_has_lines(buffer_string(&seen), &truth->drafts);
    assert_has_lines(buffer_string(&seen), &truth->masses);
    assert_has_lines(sandbox_read("data/shmoble/levels/mine.txt"), &truth->levels);
    buffer_free(&seen);
    quit(game);
}

TEST(games_that_play_edit_save_and_are_killed_in_any_order_lose_nothing)
{
    static Truth truth;
    for (uint64_t seed = 1; seed <= 30; seed++) {
        memset(&truth, 0, sizeof truth);
        require(sandbox_leave(NULL) == 0 && sandbox_enter(NULL) == 0);
        play_in_several_windows(&(Random){seed}, &truth);
        assert_nothing_is_lost(&truth);
    }
}

/* Stands in for the system's, as on NFS: only a file that is open for writing can be locked. */
int flock(int descriptor, int kind) // NOLINT(readability-inconsistent-declaration-parameter-name)
{
    errno = EBADF;
    if (kind & LOCK_EX && (fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY)
        return -1;
    return (int)syscall(SYS_flock, descriptor, kind);
}

TEST(a_game_leaves_its_journal_while_another_is_folding)
{
    quit(resumed());
    int lock = open(FOLDER "lock", O_RDWR);
    require(lock >= 0 && flock(lock, LOCK_EX) == 0);
    Game *game = resumed();
    play(game, "+-");
    quit(game);
    assert_null(strstr(sandbox_read(PROGRESS), "best"));
    close(lock);
    quit(resumed());
    assert_contains(sandbox_read(PROGRESS), "best");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_forgotten_game_takes_back_no_moves_however_it_ends),
        SANDBOXED(choosing_the_level_in_a_forgotten_game_brings_the_later_moves),
        SANDBOXED(a_journal_of_the_last_release_that_comes_back_takes_back_no_moves),
        SANDBOXED(only_opening_a_level_does_not_overrule_a_game_that_comes_late),
        SANDBOXED(a_game_that_ends_puts_back_what_was_replaced_or_deleted),
        SANDBOXED(a_clock_that_was_set_back_loses_no_moves),
        SANDBOXED(after_a_clock_was_ahead_the_newer_game_still_wins),
        SANDBOXED(an_open_window_does_not_write_over_what_another_has_made),
        SANDBOXED(of_two_games_of_one_puzzle_the_older_is_behind_undo),
        SANDBOXED(a_day_keeps_its_best_and_its_streak_and_the_view_is_the_one_chosen_last),
        SANDBOXED(games_that_play_edit_save_and_are_killed_in_any_order_lose_nothing),
        SANDBOXED(a_game_leaves_its_journal_while_another_is_folding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
