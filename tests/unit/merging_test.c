/* Several games at once, and files that are replaced, read twice or brought back late. */
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "box/signs.h"
#include "levels/levels.h"
#include "saves/autosave.h"
#include "saves/panels_format.h"
#include "saves/progress_format.h"
#include "saves/store.h"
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
    return history_entry(&game->play.history)->moves;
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
        assert_int_equal(history_puzzle(&game->play.history)->level.number, way / 2 ? 10 : 8);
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
    static const char *const NAMES[] = {"progress", "panels", "history"};
    Game *game = resumed();
    play(game, "+-");
    play(game, "scale 1 3");
    autosave_add_line(game, span_of("goto 3"));
    quit(game);
    for (int deletes = 0; deletes < 2; deletes++) {
        Buffer lines = {0};
        Error error;
        game = resumed();
        assert_true(autosave_load_lines(game, &lines, &error));
        buffer_free(&lines);
        for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
            Phrase path = phrase_of(FOLDER "%s", NAMES[i]);
            sandbox_write(path.string, phrase_of("shmoble %s 1\nend\n", NAMES[i]).string);
            require(!deletes || remove(path.string) == 0);
        }
        quit(game);
        assert_contains(sandbox_read(PROGRESS), " +-\n");
        assert_contains(sandbox_read(FOLDER "panels"), "tune c e\n");
        assert_contains(sandbox_read(FOLDER "history"), "line goto 3\n");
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

enum { LEVELS = 3, WINDOWS = 3, MOST_COPIES = 400 };

/* What a game shows of each thing that is saved. */
enum { RESUMES, FIREBALLS, TUNE, ZOOM, THINGS };

static Phrase look_at(const Game *game, int thing)
{
    const History *history = &game->play.history;
    const Tune *tune = tunes_current(&game->tunes);
    if (thing == RESUMES)
        return phrase_of("%s %zu %zu", box_state(history_position(history)).string, history->index,
                         history->count);
    if (thing == FIREBALLS)
        return phrase_of("%d", (int)game->fireballs.history.moment.step);
    return thing == TUNE ? phrase_of("%d", tune->count) : phrase_of("%d", game->display.zoomed);
}

/* What the saves should hold, worked out by watching the games. */
typedef struct {
    Phrase things[THINGS];
    uint32_t best[LEVELS + 1], moves[LEVELS + 1];
    Phrase names[MOST_COPIES]; /* of the saves that the files in copies/ belong to */
    int copy_count;
} Truth;

static void play_and_watch(Game *game, const char *line, Truth *truth)
{
    const History *history = &game->play.history;
    Phrase before[THINGS];
    for (int thing = 0; thing < THINGS; thing++)
        before[thing] = look_at(game, thing);
    uint64_t revision = history->revision;
    play(game, line);
    for (int thing = 0; thing < THINGS; thing++) {
        if (strcmp(before[thing].string, look_at(game, thing).string) != 0)
            truth->things[thing] = look_at(game, thing);
    }
    int level = history_puzzle(history)->level.number;
    bool is_won = box_is_won(history_position(history));
    if (history->revision == revision || span_starts_with(span_of(line), "level"))
        return;
    truth->moves[level] = is_won ? 0 : moves_made(game);
    if (is_won && (truth->best[level] == 0 || moves_made(game) < truth->best[level]))
        truth->best[level] = moves_made(game);
}

/* A game that finds no save opens level 1, which is then the place to resume. */
static Game *open_and_watch(Truth *truth)
{
    Timestamp before = clock_stamp_after(0);
    Game *game = resumed();
    play(game, "show");
    if (game->play.history.changed >= before)
        truth->things[RESUMES] = look_at(game, RESUMES);
    return game;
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
    static const char *const LINES[] = {"+",       "-",           "|",       "<",       "+-",
                                        "-+",      "level 1",     "level 2", "level 3", "step",
                                        "scale 1", "scale 1 2 3", "zoom"};
    Game *games[WINDOWS] = {open_and_watch(truth)};
    for (int thing = 0; thing < THINGS; thing++)
        truth->things[thing] = look_at(games[0], thing);
    for (int turn = 0; turn < 150; turn++) {
        Game **game = &games[random_between(random, 0, WINDOWS - 1)];
        int event = random_between(random, 0, 24);
        if (!*game) {
            *game = open_and_watch(truth);
        } else if (event < 2) {
            (event ? die : quit)(*game);
            *game = NULL;
        } else if (event == 2) {
            copy_all(truth);
            remove(random_between(random, 0, 1) ? PROGRESS : FOLDER "panels");
        } else if (event == 3 && truth->copy_count > 0) {
            bring_back(truth, random_between(random, 0, truth->copy_count - 1));
        } else {
            play_and_watch(*game, LINES[random_between(random, 0, COUNT_OF(LINES) - 1)], truth);
        }
    }
    for (int i = 0; i < WINDOWS; i++) {
        if (games[i])
            (random_between(random, 0, 1) ? die : quit)(games[i]);
    }
    copy_all(truth);
}

static void empty_the_folder(void)
{
    glob_t found;
    if (glob(FOLDER "*", 0, NULL, &found) != 0)
        return;
    for (size_t i = 0; i < found.gl_pathc; i++)
        require(remove(found.gl_pathv[i]) == 0);
    globfree(&found);
}

/* Brings every copy back, in a random order and some twice, with folds between. */
static Buffer save_from_copies(Random *random, const Truth *truth)
{
    int order[MOST_COPIES] = {0};
    Error error;
    empty_the_folder();
    for (int i = 0; i < truth->copy_count; i++) {
        int place = random_between(random, 0, i);
        order[i] = order[place];
        order[place] = i;
    }
    for (int i = 0; i < truth->copy_count; i++) {
        bring_back(truth, order[i]);
        bring_back(truth, order[random_between(random, 0, i)]);
        if (random_between(random, 0, 7) == 0 || i + 1 == truth->copy_count)
            assert_true(store_fold(&PROGRESS_FORMAT, &error) && store_fold(&PANELS_FORMAT, &error));
    }
    Buffer save = {0};
    buffer_add(&save, span_of(sandbox_read(PROGRESS)));
    buffer_add(&save, span_of(sandbox_read(FOLDER "panels")));
    return save;
}

static void assert_save_is(const Truth *truth)
{
    Game *game = resumed();
    for (int thing = 0; thing < THINGS; thing++)
        assert_string_equal(look_at(game, thing).string, truth->things[thing].string);
    for (int level = 1; level <= LEVELS; level++) {
        assert_int_equal(records_best(&game->play.records, level_numbered(level)),
                         truth->best[level]);
        play(game, "level 40");
        play(game, phrase_of("level %d", level).string);
        assert_int_equal(moves_made(game), truth->moves[level]);
    }
    die(game);
}

TEST(games_and_files_in_any_order_give_the_same_save_and_the_true_one)
{
    static Truth truth;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        Random random = {seed};
        memset(&truth, 0, sizeof truth);
        empty_the_folder();
        play_in_several_windows(&random, &truth);
        Buffer one = save_from_copies(&random, &truth);
        Buffer other = save_from_copies(&random, &truth);
        assert_string_equal(buffer_string(&one), buffer_string(&other));
        buffer_free(&one);
        buffer_free(&other);
        assert_save_is(&truth);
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
        SANDBOXED(games_and_files_in_any_order_give_the_same_save_and_the_true_one),
        SANDBOXED(a_game_leaves_its_journal_while_another_is_folding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
