/* Each scenario must catch its own mistake. */
#include "fireball/contest.h"
#include "fireball/scenarios.h"
#include "judge/explain/mistakes.h"
#include "support/check.h"
#include "support/fixtures.h"

TEST(each_mistake_changes_its_scenarios_answer_to_the_one_in_the_lesson)
{
    for (const Mistake *mistake = MISTAKES; mistake->name; mistake++) {
        const Scenario *scenario = scenario_named(span_of(mistake->name));
        require(scenario);
        Problem problem = problem_from(scenario->input);
        assert_null(contest_objection(&problem));
        assert_int_not_equal(mistake_answer(&problem, mistake->ways[0]), stepped_mass(&problem));
        assert_contains(
            scenario->lesson,
            phrase_of("gives %d.", (int)mistake_answer(&problem, mistake->ways[0])).string);
        grid_free(&problem.grid);
    }
}

TEST(without_switches_the_mistaken_stepper_is_right)
{
    Random random = {14};
    for (int round = 0; round < 300; round++) {
        Problem problem;
        int size = random_between(&random, CONTEST_LEAST_SIZE, 12);
        require(contest_random(
            &random, (Mix){size, random_between(&random, 0, size * size), 9, CONTEST_MOST, 30},
            &problem));
        assert_int_equal(mistake_answer(&problem, 0), stepped_mass(&problem));
        grid_free(&problem.grid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_changes_its_scenarios_answer_to_the_one_in_the_lesson),
        cmocka_unit_test(without_switches_the_mistaken_stepper_is_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
