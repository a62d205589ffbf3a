#include "box/motion.h"
#include "box/signs.h"
#include "support/check.h"
#include "support/fixtures.h"

static void assert_shows(const Scene *scene, const Position *position)
{
    Position shown = {scene->box, .turn = ((int)scene->turn + BOX_TURNS) % BOX_TURNS};
    for (int i = 0; i < scene->count; i++) {
        Point at = scene->sprites[i].at;
        assert_true(at.row == (int)at.row && at.column == (int)at.column);
        box_put(&shown, cell_at((Place){(int)at.row, (int)at.column}), scene->sprites[i].sign);
    }
    assert_true(box_equal(&shown, position));
}

static void assert_no_overlap(const Scene *scene)
{
    for (int i = 0; i < scene->count; i++) {
        for (int j = 0; j < i; j++) {
            double down = scene->sprites[i].at.row - scene->sprites[j].at.row;
            double across = scene->sprites[i].at.column - scene->sprites[j].at.column;
            assert_true(down * down + across * across > 0.999);
        }
    }
}

TEST(motion_runs_from_before_to_after_without_overlaps)
{
    Random random = {4};
    for (int round = 0; round < 2000; round++) {
        Position before = random_position(&random);
        Position after = before;
        Move move = (Move)random_between(&random, 0, MOVE_COUNT - 1);
        if (outcome_is_refusal(box_move(&after, move)))
            continue;
        Scene scene = scene_during(&before, move, 0);
        assert_shows(&scene, &before);
        scene = scene_during(&before, move, 1);
        assert_shows(&scene, &after);
        scene = scene_during(&before, move, random_between(&random, 0, 100) / 100.0);
        assert_no_overlap(&scene);
    }
}

TEST(a_shmoble_is_seen_in_the_gap_of_the_hole)
{
    Position before = position_from(EXAMPLE " +");
    bool seen = false;
    for (int percent = 0; percent < 100; percent++) {
        Scene scene = scene_during(&before, MOVE_COUNTER, percent / 100.0);
        for (int i = 0; i < scene.count; i++)
            seen |= scene.sprites[i].at.row > 5.5;
    }
    assert_true(seen);
}

TEST(projection_is_exact_at_rest_and_keeps_distances_between)
{
    for (int turn = -1; turn <= BOX_TURNS + 1; turn++) {
        Point hole =
            scene_project(&(Scene){.centre = {3, 3}, .turn = turn}, point_of(ORIGINAL_HOLE));
        Place wanted = place_turned(cell_place(ORIGINAL_HOLE), turn);
        assert_true(hole.row == wanted.row && hole.column == wanted.column);
        hole =
            scene_project(&(Scene){.centre = {3, 3}, .turn = turn + 0.3}, point_of(ORIGINAL_HOLE));
        double square = (hole.row - 3) * (hole.row - 3) + (hole.column - 3) * (hole.column - 3);
        assert_true(square > 12.9999 && square < 13.0001);
    }
}

TEST(a_creature_speeds_up_as_it_falls_and_is_seen_to_land)
{
    Position before = position_from("o....../######*");
    double column = 0;
    double speed = 0;
    bool has_landed = false;
    for (int step = 0; step <= 100; step++) {
        Sprite sprite = scene_during(&(Position){{before.box.cells, 0},
                                                 .pieces = {before.pieces[PIECE_SHMOBLE]}},
                                     MOVE_CLOCKWISE, step / 100.0)
                            .sprites[0];
        if (sprite.mood == MOOD_FALLING)
            assert_true(sprite.at.column - column > speed);
        speed = sprite.at.column - column;
        column = sprite.at.column;
        has_landed |= sprite.mood == MOOD_LANDING && sprite.squash > 0.1 && column == 6;
    }
    assert_true(has_landed);
}

TEST(a_smole_is_alarmed_just_when_a_turn_could_drop_it)
{
    Random random = {5};
    for (int round = 0; round < 2000; round++) {
        Position position = random_puzzle(&random, 6);
        bool could_drop = false;
        for (Move turn = 0; move_is_turn(turn); turn++) {
            Position after = position;
            could_drop |= box_move(&after, turn) == OUTCOME_LOST;
        }
        Scene scene = scene_of(&position);
        bool is_alarmed = false;
        for (int i = 0; i < scene.count; i++)
            is_alarmed |= scene.sprites[i].mood == MOOD_ALARMED;
        assert_int_equal(is_alarmed, could_drop && position.pieces[PIECE_SHMOBLE]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(motion_runs_from_before_to_after_without_overlaps),
        cmocka_unit_test(a_shmoble_is_seen_in_the_gap_of_the_hole),
        cmocka_unit_test(projection_is_exact_at_rest_and_keeps_distances_between),
        cmocka_unit_test(a_creature_speeds_up_as_it_falls_and_is_seen_to_land),
        cmocka_unit_test(a_smole_is_alarmed_just_when_a_turn_could_drop_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
