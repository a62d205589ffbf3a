#include "box/signs.h"
#include "commands/config.h"
#include "commands/table.h"
#include "levels/levels.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "support/sandbox.h"
#include "util/text.h"
#include "views/fireballs/panel.h"
#include "views/input.h"
#include "words/box.h"
#include "words/help.h"

TEST(undo_inverts_every_move_and_redo_replays_it)
{
    static const char *const KEYS[] = {"+", "-", "|", "Left", "Right", "Up", "Down", "R"};
    Random random = {7};
    for (int round = 0; round < 60; round++) {
        Position start = random_start(&random);
        Game *game = game_from(box_state(&start).string);
        Position seen[41] = {start};
        for (int i = 0; i < 40; i++) {
            press(game, KEYS[random_between(&random, 0, COUNT_OF(KEYS) - 1)]);
            seen[game->play.history.index] = *game_position(game);
        }
        size_t last = game->play.history.index;
        for (size_t i = last; i > 0; i--) {
            press(game, "u");
            assert_true(box_equal(game_position(game), &seen[i - 1]));
        }
        for (size_t i = 0; i < last; i++)
            press(game, "r");
        assert_true(box_equal(game_position(game), &seen[last]));
        game_destroy(game);
    }
}

TEST(arrows_follow_the_screen_and_the_history_records_signs)
{
    Game *game = game_from(EXAMPLE);
    press(game, "= Up S-Right");
    Buffer moves = {0};
    history_moves(&game->play.history, 10, &moves);
    assert_string_equal(buffer_string(&moves), "+<^");
    buffer_free(&moves);
    game_destroy(game);
}

TEST(a_restart_can_be_undone_and_undo_never_leaves_the_puzzle)
{
    Game *game = game_from(EXAMPLE);
    press(game, "| R");
    assert_state(game, EXAMPLE);
    assert_true(type(game, "level 2"));
    press(game, "u u");
    assert_int_equal(game_level(game)->number, 2);
    press(game, "P u");
    assert_state(game, ".ooo..xox@...o...............");
    game_destroy(game);
}

TEST(a_lost_game_takes_no_more_moves)
{
    Game *game = game_from(EXAMPLE);
    assert_false(type(game, "+-+-+-+-"));
    assert_contains(said(game), "lost");
    assert_true(box_is_lost(game_position(game)));
    press(game, "u");
    assert_false(box_is_lost(game_position(game)));
    game_destroy(game);
}

TEST(a_bad_line_says_why_and_changes_nothing)
{
    static const char *const CASES[][2] = {
        {"+z", "move 2 is 'z'"},
        {"load ...", "3 cells"},
        {"level 0", "the level is '0'"},
        {"re", "'re' could be"},
        {"fly", "no command 'fly'"},
        {"undo 3", "takes no arguments"},
        {"step x", "'x'"},
        {"scale 1 1", "repeats"},
        {"fireballs nowhere", "cannot open nowhere"},
        {"fireballs /dev/zero", "not an ordinary file"},
    };
    Game *game = game_from(EXAMPLE);
    press(game, "|");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(type(game, CASES[i][0]));
        assert_contains(said(game), CASES[i][1]);
        assert_true(game->play.history.index + 1 == 2 && fireballs_of(game)->history.count == 1 &&
                    tunes_of(game)->ring.index == 0);
    }
    game_destroy(game);
}

TEST(the_fireballs_undo_a_step_at_a_time_and_then_the_load)
{
    Game *game = game_from(EXAMPLE);
    sandbox_write("two words", "4 2 1\n1 1 5 1 2\n1 3 7 1 6\n");
    assert_true(type(game, "step 3") && type(game, "fireballs two words"));
    press(game, "Space R");
    assert_int_equal(grid_mass(&fireballs_of(game)->history.moment.grid), 12);
    press(game, "u");
    assert_int_equal(grid_mass(&fireballs_of(game)->history.moment.grid), 8);
    press(game, "u u");
    assert_true(fireballs_of(game)->history.moment.grid.size == 5 &&
                fireballs_of(game)->history.moment.step == 3);
    press(game, "r r");
    assert_int_equal(grid_mass(&fireballs_of(game)->history.moment.grid), 8);
    game_destroy(game);
}

TEST(a_run_stops_at_the_last_step)
{
    Game *game = game_from(EXAMPLE);
    press(game, "Tab p");
    assert_int_equal(fireballs_of(game)->history.moment.step,
                     fireball_history_episode(&fireballs_of(game)->history)->source->problem.steps);
    game_destroy(game);
}

TEST(every_default_key_runs_a_command_and_none_is_bound_twice)
{
    Game *game = game_from(EXAMPLE);
    const Bindings *bindings = &game->bindings;
    assert_true(bindings->count > 0);
    for (const Binding *binding = bindings->all; binding < bindings->all + bindings->count;
         binding++) {
        Span line = span_of(binding->line);
        Error error;
        assert_non_null(table_find(game, text_take_word(&line), false, &error));
        assert_ptr_equal(bindings_own(bindings, binding->context, binding->key), binding->line);
    }
    game_destroy(game);
}

TEST(the_help_fits_the_screen_and_gives_no_verdict)
{
    Game *game = game_from(EXAMPLE);
    Buffer help = {0};
    type(game, "help");
    game_front_view(game)->describe(game, &help);
    for (Span rest = buffer_span(&help); rest.length > 0;) {
        Span line = span_take_line(&rest);
        if (line.length > 76)
            fail_msg("too long: %.*s", (int)line.length, line.at);
    }
    assert_null(strstr(buffer_string(&help), "scending"));
    assert_null(strstr(buffer_string(&help), "mixed"));
    buffer_free(&help);
    game_destroy(game);
}

TEST(edits_replay_at_their_steps_and_are_undone)
{
    Game *game = game_from(EXAMPLE);
    assert_true(type(game, "4 1 9\n1 1 5 4 2") && type(game, "step 2") &&
                type(game, "add 1 1 10 4 0"));
    assert_true(type(game, "goto 1000000000"));
    assert_int_equal(grid_mass(&fireballs_of(game)->history.moment.grid), 0);
    assert_true(type(game, "goto 1"));
    assert_int_equal(grid_mass(&fireballs_of(game)->history.moment.grid), 5);
    assert_true(type(game, "collision"));
    assert_true(fireballs_of(game)->history.moment.step == 3 &&
                grid_mass(&fireballs_of(game)->history.moment.grid) == 12);
    press(game, "u u");
    assert_true(fireballs_of(game)->history.moment.step == 2 &&
                grid_mass(&fireballs_of(game)->history.moment.grid) == 5);
    assert_false(type(game, "collision"));
    assert_int_equal(fireballs_of(game)->history.moment.step, 2);
    game_destroy(game);
}

TEST(a_config_applies_its_good_lines_and_numbers_the_bad)
{
    Game *game = game_from(EXAMPLE);
    Error error;
    assert_false(config_apply(
        game,
        span_of("# mine\r\nset colour off  # plain\nse coach on\n\nbind box # +-\nquit\n"
                "bind Ctrl-T turn |\nbind C-c undo\nbind y fly\nunbind u"),
        &error));
    assert_contains(error.text, "config line 3: 'se' must be written in full");
    assert_contains(error.text, "config line 6: only set");
    assert_contains(error.text, "config line 8: C-c cannot be bound");
    assert_contains(error.text, "Also line 9");
    assert_true(!game->settings.color && !game->settings.coach &&
                game->pending.request == REQUEST_NONE);
    press(game, "# C-t u");
    assert_int_equal(game_entry(game)->moves, 3);
    game_destroy(game);
}

TEST(a_won_game_stays_won)
{
    Game *game = game_from(EXAMPLE);
    assert_false(type(game, EXAMPLE_WIN "++++"));
    assert_contains(said(game), "move 6 (+): This game is won");
    assert_true(box_is_won(game_position(game)));
    game_destroy(game);
}

TEST(a_line_of_numbers_goes_to_its_panel)
{
    Game *game = game_from(EXAMPLE);
    assert_true(type(game, "7 0 0") && type(game, "8 7 6 5 4 3 2 1"));
    assert_int_equal(fireballs_of(game)->history.moment.grid.size, 7);
    assert_string_equal(scale_verdict(tune_of(game)), "descending");
    assert_true(type(game, "8 1 7 2 6 3 5 4\nmixed"));
    assert_int_equal(fireballs_of(game)->history.moment.grid.size, 7);
    assert_string_equal(scale_verdict(tune_of(game)), "mixed");
    game_destroy(game);
}

TEST(every_lesson_fits_a_line_and_names_the_keys_that_are_bound)
{
    Game *game = game_from(EXAMPLE);
    for (int level = 1; level <= levels_numbered()->count; level++) {
        assert_true(type(game, phrase_of("level %d", level).string));
        assert_in_range(strlen(unmarked(game_advice(game).string)), 1, 78);
    }
    assert_true(type(game, "random 50"));
    assert_contains(unmarked(game_advice(game).string), "close up");
    assert_in_range(strlen(unmarked(game_advice(game).string)), 1, 78);
    assert_true(type(game, "bind box % turn +") && type(game, "level 1"));
    assert_contains(unmarked(game_advice(game).string), "with %, then set it back with -.");
    press(game, "i");
    assert_contains(said(game), "(press %).");
    assert_true(type(game, "unbind p") && type(game, "level 8"));
    assert_contains(unmarked(game_advice(game).string), ":peek peeks");
    assert_true(type(game, "bind box a slide left") && type(game, "level 4"));
    assert_contains(unmarked(game_advice(game).string), "(a Down Up Right or ");
    game_destroy(game);
}

TEST(a_written_grid_has_the_answer_or_says_why_not)
{
    Game *game = game_from(EXAMPLE);
    assert_true(type(game, "scenario opening"));
    assert_true(type(game, "step 2") && type(game, "add 1 1 50 1 1") && type(game, "goto 0"));
    assert_false(type(game, "write early"));
    assert_contains(said(game), "the edit at step 2");
    assert_false(sandbox_has("early"));
    assert_true(type(game, "goto 2") && type(game, "write whole"));
    Problem problem = problem_from(sandbox_read("whole"));
    assert_int_equal(stepped_mass(&problem), 77);
    grid_free(&problem.grid);
    assert_true(type(game, "goto 7") && type(game, "write late"));
    assert_contains(said(game), "Wrote late. This step is past K");
    game_destroy(game);
}

TEST(the_editor_closes_for_a_puzzle_or_a_move_and_for_nothing_else)
{
    static const char *const STAYS[] = {"hint", "solve", "peek", "back", "set coach on", "step"};
    static const char *const CLOSES[] = {"level 1", "level 1", "next", "new", "+", "close"};
    Game *game = game_from(EXAMPLE);
    press(game, "e");
    for (size_t i = 0; i < COUNT_OF(STAYS); i++) {
        type(game, STAYS[i]);
        assert_true(game_is_open(game, &EDITOR_VIEW) && !history_has_had_help(&game->play.history));
    }
    for (size_t i = 0; i < COUNT_OF(CLOSES); i++) {
        assert_true(type(game, "edit") && type(game, CLOSES[i]));
        assert_false(game_is_open(game, &EDITOR_VIEW));
    }
    game_destroy(game);
}

TEST(a_comment_may_follow_any_config_line_and_a_hash_may_be_a_key)
{
    static const char *const CASES[][3] = {
        {"unbind q  # stay", "q", ""},
        {"unbind box + #no turns", "+", ""},
        {"bind # undo # mine", "#", "undo"},
        {"bind box # +- #both", "#", "+-"},
        {"bind ' redo # it's near", "'", "redo"},
        {"bind w \"prompt a #b\" # quoted", "w", "prompt a #b"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Game *game = game_from(EXAMPLE);
        Error error;
        assert_true(config_apply(game, span_of(CASES[i][0]), &error));
        const char *line = bindings_line(&game->bindings, CONTEXT_BOX, CASES[i][1]);
        assert_string_equal(line ? line : "", CASES[i][2]);
        game_destroy(game);
    }
}

TEST(in_any_box_a_dead_end_is_announced_and_back_leaves_it)
{
    Random random = {24};
    for (int dead_ends = 0; dead_ends < 20;) {
        Position start = random_puzzle(&random, 3);
        Game *game = game_from(box_state(&start).string);
        for (int i = 0; i < 30 && game->play.distance > 0 && game->play.distance != DISTANCE_NO_WIN;
             i++)
            type(game, (char[]){move_sign((Move)random_between(&random, 0, MOVE_COUNT - 1)), '\0'});
        size_t moves = game_entry(game)->moves;
        if (game->play.distance == DISTANCE_NO_WIN && moves > 0 &&
            !box_is_lost(game_position(game))) {
            dead_ends++;
            assert_contains(said(game), "This is a dead end");
            press(game, "b");
            assert_int_equal(game_entry(game)->moves, moves - 1);
            press(game, "S y");
            assert_true(box_is_won(game_position(game)));
        }
        game_destroy(game);
    }
}

TEST(a_large_puzzle_is_played_while_the_solver_studies_it)
{
    Game *game = game_from("......./......./..@..../......./o....../xoxoo../######*");
    assert_contains(words_count(game).string, "finding par");
    input_key(game, "|");
    input_key(game, "i");
    assert_contains(said(game), "still studying");
    input_key(game, "Esc");
    assert_false(history_has_had_help(&game->play.history));
    press(game, "");
    assert_contains(words_count(game).string, "move 1, par ");
    press(game, "S y");
    assert_true(box_is_won(game_position(game)));
    game_destroy(game);
}

TEST(a_followed_fireball_is_on_the_grid_through_steps_leaps_and_undo)
{
    enum { STEPS = 10 };
    int merges = 0;
    for (int seed = 0; seed < 20; seed++) {
        Game *game = game_from(EXAMPLE);
        const FireballHistory *storm = &fireballs_of(game)->history;
        Fireball way[STEPS + 1] = {{0}};
        type(game, phrase_of("random 12 144 %d", seed).string);
        press(game, "F");
        int steps = 0;
        for (; steps <= STEPS && fireball_history_followed(storm, &way[steps]); steps++) {
            assert_true(crowd_has(grid_crowd(fireball_history_shown(storm), fireballs_cursor(game)),
                                  &way[steps]));
            Square due = steps > 0 ? fireball_landing(&way[steps - 1], 12, 1) : way[0].at;
            assert_memory_equal(&way[steps].at, &due, sizeof due);
            merges += steps > 0 && way[steps].mass != way[steps - 1].mass;
            press(game, "Space");
        }
        for (int step = steps; step-- > 0;) {
            press(game, "u");
            assert_memory_equal(&fireballs_of(game)->cursor, &way[step].at, sizeof(Square));
        }
        press(game, "F F");
        type(game, phrase_of("goto %d", steps - 1).string);
        assert_memory_equal(&fireballs_of(game)->cursor, &way[steps - 1].at, sizeof(Square));
        press(game, "x");
        assert_false(fireball_history_followed(storm, &way[0]));
        game_destroy(game);
    }
    assert_true(merges > 20);
}

TEST(following_goes_back_through_a_merge_and_the_cursor_goes_by_screens)
{
    Game *game = game_from(EXAMPLE);
    type(game, "scenario divide-first");
    press(game, "Space F u");
    assert_int_equal(fireballs_cursor(game).column, 2);
    type(game, "random 50 9 1");
    Extent shown = fireballs_panel_measure(game);
    assert_true(shown.rows < 50 && shown.rows > 1 && shown.columns > 1);
    type(game, "cursor 1 1");
    press(game, "PageDown PageDown PageDown S-Up S-Right");
    assert_true(fireballs_cursor(game).row == 2 * shown.rows &&
                fireballs_cursor(game).column == shown.columns);
    game_destroy(game);
}

TEST(halfway_the_next_landing_allows_for_the_merge)
{
    int vanished = 0;
    for (int seed = 0; seed < 20; seed++) {
        Game *game = game_from(EXAMPLE);
        const FireballHistory *storm = &fireballs_of(game)->history;
        type(game, phrase_of("random 4 16 %d", seed).string);
        press(game, "F");
        for (int step = 0; step < 20 && !storm->trail.has_ended; step++) {
            Square foretold;
            Square due;
            press(game, ".");
            bool lives = fireball_history_followed_to(storm, &foretold);
            press(game, ".");
            assert_int_equal(fireball_history_followed_to(storm, &due), lives);
            assert_true(!lives || square_equal(foretold, due));
            vanished += !lives;
        }
        game_destroy(game);
    }
    assert_true(vanished > 0);
}

TEST(every_entry_of_a_long_history_has_the_position_that_was_played)
{
    enum { COUNT = 6000 };
    static Position played[COUNT];
    Random random = {5};
    History history = {0};
    Error error;
    history_open(&history, (Puzzle){.start = position_from(PASSING)});
    for (size_t i = 0; i < COUNT;) {
        int choice = random_between(&random, 0, 400);
        Outcome outcome = OUTCOME_DONE;
        played[i] = history.present.position;
        if (choice == 0 || box_is_lost(&history.present.position))
            history_restart(&history);
        else
            require(history_move(&history, (Move)(choice % MOVE_COUNT), &outcome, &error));
        if (choice == 1)
            history_mark_helped(&history);
        i += !outcome_is_refusal(outcome);
    }
    for (size_t back = 1; back <= COUNT; back++)
        assert_true(history_undo(&history) &&
                    box_equal(&history.present.position, &played[COUNT - back]));
    assert_false(history_undo(&history));
    history_free(&history);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(undo_inverts_every_move_and_redo_replays_it),
        SANDBOXED(arrows_follow_the_screen_and_the_history_records_signs),
        SANDBOXED(a_restart_can_be_undone_and_undo_never_leaves_the_puzzle),
        SANDBOXED(a_lost_game_takes_no_more_moves),
        SANDBOXED(a_bad_line_says_why_and_changes_nothing),
        SANDBOXED(the_fireballs_undo_a_step_at_a_time_and_then_the_load),
        SANDBOXED(a_run_stops_at_the_last_step),
        SANDBOXED(every_default_key_runs_a_command_and_none_is_bound_twice),
        SANDBOXED(the_help_fits_the_screen_and_gives_no_verdict),
        SANDBOXED(edits_replay_at_their_steps_and_are_undone),
        SANDBOXED(a_config_applies_its_good_lines_and_numbers_the_bad),
        SANDBOXED(a_won_game_stays_won),
        SANDBOXED(a_line_of_numbers_goes_to_its_panel),
        SANDBOXED(every_lesson_fits_a_line_and_names_the_keys_that_are_bound),
        SANDBOXED(a_written_grid_has_the_answer_or_says_why_not),
        SANDBOXED(the_editor_closes_for_a_puzzle_or_a_move_and_for_nothing_else),
        SANDBOXED(a_comment_may_follow_any_config_line_and_a_hash_may_be_a_key),
        SANDBOXED(in_any_box_a_dead_end_is_announced_and_back_leaves_it),
        SANDBOXED(a_large_puzzle_is_played_while_the_solver_studies_it),
        SANDBOXED(a_followed_fireball_is_on_the_grid_through_steps_leaps_and_undo),
        SANDBOXED(following_goes_back_through_a_merge_and_the_cursor_goes_by_screens),
        SANDBOXED(halfway_the_next_landing_allows_for_the_merge),
        SANDBOXED(every_entry_of_a_long_history_has_the_position_that_was_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
