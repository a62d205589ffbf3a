/* Boxes of every shape. */
#include "box/motion.h"
#include "box/parse.h"
#include "box/signs.h"
#include "solve/solver.h"
#include "support/check.h"
#include "support/fixtures.h"
#include "support/plain_search.h"

/* One creature and one cell at a time, until nothing moves. */
static void fall_slowly(Position *position)
{
    for (bool moved = true; moved;) {
        moved = false;
        for (Cells rest = box_fallers(position); rest; rest &= rest - 1) {
            Cells cell = cells_first(rest);
            Cells below = cell_at(place_beside(cell_place(cell), (Direction)position->turn));
            char sign = box_sign(position, cell);
            char under = box_sign(position, below);
            if (under != SIGN_EMPTY && under != SIGN_HOLE)
                continue;
            box_put(position, cell, SIGN_EMPTY);
            if (under == SIGN_EMPTY)
                box_put(position, below, sign);
            if (under == SIGN_HOLE && sign == SIGN_SMOLE)
                position->fallen++;
            moved = true;
        }
    }
}

static void assert_motion_ends_at(const Position *before, Move move, const Position *after)
{
    Scene scene = scene_during(before, move, 1);
    Position shown = {before->box, .turn = after->turn};
    for (int i = 0; i < scene.count; i++) {
        Point at = scene.sprites[i].at;
        box_put(&shown, cell_at((Place){(int)at.row, (int)at.column}), scene.sprites[i].sign);
    }
    assert_true(box_equal(&shown, after));
}

/* The solver relies on this. */
static void assert_slides_back(Position after, Move slide, const Position *before)
{
    Move back = move_sliding(direction_opposite(move_direction(slide)));
    assert_true(box_move(&after, back) == OUTCOME_DONE && box_equal(&after, before));
}

TEST(every_move_agrees_with_a_slow_model_and_with_its_motion)
{
    Random random = {21};
    for (int round = 0; round < 1500; round++) {
        Position position = random_puzzle(&random, 20);
        for (int i = 0; i < 20 && !box_is_lost(&position); i++) {
            Move move = (Move)random_between(&random, 0, MOVE_COUNT - 1);
            Position before = position;
            Position slow = position;
            Outcome outcome = box_move(&position, move);
            if (move_is_turn(move)) {
                slow.turn = (slow.turn + (int)move + 1) % BOX_TURNS;
                fall_slowly(&slow);
            } else if (!outcome_is_refusal(outcome)) {
                slow.pieces[PIECE_STOT] = cell_at(
                    place_beside(cell_place(slow.pieces[PIECE_STOT]), move_direction(move)));
                assert_int_equal(box_sign(&before, slow.pieces[PIECE_STOT]), SIGN_EMPTY);
                assert_slides_back(position, move, &before);
            }
            assert_true(box_equal(&position, &slow) && position.fallen == slow.fallen);
            assert_int_equal(outcome == OUTCOME_LOST, slow.fallen > 0);
            assert_int_equal(outcome == OUTCOME_NO_STOT,
                             !move_is_turn(move) && !before.pieces[PIECE_STOT]);
            assert_false(box_unsupported(&position));
            if (!outcome_is_refusal(outcome))
                assert_motion_ends_at(&before, move, &position);
        }
    }
}

TEST(every_written_form_reads_back)
{
    Random random = {22};
    for (int round = 0; round < 3000; round++) {
        Position start = random_puzzle(&random, 20);
        const BoxText forms[] = {box_state(&start), box_state_quoted(&start), box_picture(&start),
                                 box_grid(&start)};
        for (size_t i = 0; i < COUNT_OF(forms); i++) {
            Position read = position_from(forms[i].string);
            assert_true(box_equal(&read, &start));
        }
    }
}

TEST(people_may_type_a_puzzle_in_many_ways)
{
    static const char *const FORMS[] = {
        "#@.../#.o#./#.#.o/*x#.# >|+",
        "  '#@.../#.o#./#.#.o/*x#.' \">|+\"",
        " #@.../#.O#./#.#.O/*X#.#,>,|,+",
        " @.../ .o ./ . .o/*x . >|+",
        " @.../ .o#./ .#.o/*x#.\n>|+",
        "#@... / #.o#. / #.#.o / *x#. >|+",
        "# My puzzle\r\n\r\n   #@…\r\n   #.o#.\r\n\r\n   #.#.o\r\n   *x#.#\r\n>|+\r\n",
        "Title\n @...\n .o .\n . .o\n*x . >|+",
        "#######\n##@...#\n##.o#.#\n##.#.o#\n#*x#.##\n#######\n>|+",
        "# @ . . .\n# . o # .\n# . # . o\n* x # . #\n> | +",
        ",@,.,.,.\n,.,o,,.\n,.,,.,o\n*,x,,.,\n>,|,+",
        "\"#@...\"\n\"#.o#.\"\n\"#.#.o\"\n\"*x#.#\"\n\">|+\"",
        "＃＠．．．／＃．ｏ＃．／＃．＃．ｏ／＊ｘ＃．＃ >|+",
    };
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        Position end = position_from(FORMS[i]);
        assert_string_equal(box_state(&end).string, "#x@o./#o.#./#.#../*.#.#");
    }
}

TEST(the_original_is_told_from_boxes_that_are_nearly_it)
{
    static const char *const CASES[][2] = {
        {"......#/#...@../#.o...#/.ooo..#/#xox.../#####*#", EXAMPLE},
        {"......\n...@..\n.o...\n.ooo..\nxox...\n*", EXAMPLE},
        {"......#/#...@../#.o...#/.ooo..#/#oox.../#####*#",
         "......#/#...@../#.o...#/.ooo..#/#oox.../#####*#"},
        {" ......\n..@...\n ...o.\n ..ooo.\n...xox\n *",
         "#....../..@...#/#...o.#/#..ooo./...xox#/#*#####"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Position start = position_from(CASES[i][0]);
        assert_string_equal(box_state(&start).string, CASES[i][1]);
    }
}

TEST(a_broken_rule_is_named_with_its_row_and_column)
{
    static const char *const CASES[][2] = {
        {"..@/xo.", "no hole"},
        {"*/#", "no cell"},
        {"@../o*.", "row 2, column 2: this hole (*) touches several"},
        {"o.#*", "row 1, column 4: this hole (*) touches no cell"},
        {"@.@/xo./##*", "row 1, column 3: this is a second stot"},
        {"o.......*", "row 1, column 8: the puzzle is wider than 7"},
        {"*/././././././o", "row 8, column 1: the puzzle is taller than 7"},
        {".#o.*", "row 1, column 1: this cell is cut off"},
        {"Title\n#x.*\n..o\n", "line 2: row 1, column 2: this smole would fall"},
        {"#@.../#.0#./*x#.#", "row 2, column 3: '0' is not one of"},
        {"#@-../#.o#./*x#.#", "row 1, column 3: '-' is not one of"},
        {PASSING " +z", "move 2 is 'z'"},
        {PASSING "\n" PASSING, "line 2: move 1 is '#'"},
        {"##.##.#/#.....#/#.....#/#.o...#/#xo.@.#/*ooo..#/#x##.##", "the original box, turned"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Position start;
        Buffer moves = {0};
        Error error;
        assert_false(box_parse(span_of(CASES[i][0]), &start, &moves, &error));
        assert_contains(error.text, CASES[i][1]);
        buffer_free(&moves);
    }
}

static void assert_solved(Solver *solver, Position position, int wanted)
{
    Buffer moves = {0};
    Error error;
    int distance;
    require(solver_solve(solver, &position, &distance, &moves, &error));
    assert_int_equal(distance, wanted);
    assert_int_equal(moves.length, wanted == DISTANCE_NO_WIN ? 0 : wanted);
    assert_true(box_play(&position, buffer_span(&moves), &error));
    assert_int_equal(box_is_won(&position), wanted != DISTANCE_NO_WIN);
    buffer_free(&moves);
}

TEST(the_solver_agrees_with_plain_search_from_any_position)
{
    Random random = {23};
    Solver solver = {0};
    Error error;
    for (int round = 0; round < 300; round++) {
        Position start = random_puzzle(&random, 3);
        size_t count;
        require(solver_explore_fully(&solver, &start, &error));
        assert_solved(&solver, start, plain_survey(&start, &count));
        assert_int_equal(solver.graph.count, count);
        Position later =
            graph_position(&solver.graph, (size_t)random_between(&random, 0, (int)count - 1));
        assert_solved(&solver, later, plain_survey(&later, &count));
    }
    solver_free(&solver);
}

TEST(a_graph_is_exact_at_its_limit_and_gives_up_past_it)
{
    Position start = position_from(PASSING);
    size_t count;
    plain_survey(&start, &count);
    Graph graph = {0};
    Error error;
    for (size_t room = 0; room <= 1; room++) {
        size_t limit = count - 1 + room;
        graph_begin(&graph, start.box, limit);
        require(graph_add_start(&graph, &start, &error));
        while (!graph_is_over(&graph))
            require(graph_work(&graph, 1, &error));
        assert_int_equal(graph.phase, limit < count ? GRAPH_TOO_LARGE : GRAPH_DONE);
    }
    assert_int_equal(graph_distance(&graph, 0), 11);
    graph_free(&graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_move_agrees_with_a_slow_model_and_with_its_motion),
        cmocka_unit_test(every_written_form_reads_back),
        cmocka_unit_test(people_may_type_a_puzzle_in_many_ways),
        cmocka_unit_test(the_original_is_told_from_boxes_that_are_nearly_it),
        cmocka_unit_test(a_broken_rule_is_named_with_its_row_and_column),
        cmocka_unit_test(the_solver_agrees_with_plain_search_from_any_position),
        cmocka_unit_test(a_graph_is_exact_at_its_limit_and_gives_up_past_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
