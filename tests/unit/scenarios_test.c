/* A stepper that can make each of the common mistakes, to show that each scenario catches its own.
 */
#include "fireball/scenarios.h"
#include "support/check.h"
#include "support/fixtures.h"

typedef enum { NONE, PARITY, MODULO, DIVISOR, GHOSTS, WRAP, CROSSING, MISTAKES } Mistake;

typedef struct {
    Fireball balls[256];
    int count;
} Balls;

static uint16_t wrap(int coordinate, int size, Mistake mistake)
{
    return (uint16_t)(mistake == WRAP ? abs(coordinate % size) : (coordinate % size + size) % size);
}

static Square jump(Fireball ball, int size, Mistake mistake)
{
    static const int ROWS[] = {-1, -1, 0, 1, 1, 1, 0, -1};
    return (Square){
        wrap(ball.at.row + ROWS[ball.direction] * ball.speed, size, mistake),
        wrap(ball.at.column + ROWS[(ball.direction + 2) % 8] * ball.speed, size, mistake)};
}

static bool is_at(Fireball ball, Square square)
{
    return ball.at.row == square.row && ball.at.column == square.column;
}

static void move_all(Balls *all, int size, Mistake mistake)
{
    bool caught[COUNT_OF(all->balls)] = {false}; /* by one that landed on it before it had moved */
    for (int i = 0; i < all->count; i++) {
        if (!caught[i])
            all->balls[i].at = jump(all->balls[i], size, mistake);
        for (int j = i + 1; mistake == CROSSING && j < all->count; j++)
            caught[j] |= is_at(all->balls[j], all->balls[i].at);
    }
}

static void merge_at(const Balls *all, Square square, int size, Mistake mistake, Balls *next)
{
    Fireball sum = {0};
    int count = 0;
    int odd = 0;
    for (const Fireball *ball = all->balls; ball < all->balls + all->count; ball++) {
        if (!is_at(*ball, square))
            continue;
        next->balls[next->count] = *ball;
        sum.mass += ball->mass;
        sum.speed += mistake == MODULO ? ball->speed % size : ball->speed;
        odd += ball->direction % 2;
        count++;
    }
    next->count += count == 1;
    bool diagonal = mistake == PARITY ? odd % 2 : odd > 0 && odd < count;
    for (int i = 0; count > 1 && (sum.mass >= 5 || mistake == GHOSTS) && i < 4; i++)
        next->balls[next->count++] =
            (Fireball){sum.mass / 5, sum.speed / (mistake == DIVISOR ? 4 : count), square,
                       (uint8_t)(2 * i + diagonal)};
}

static int64_t answer(const Problem *problem, Mistake mistake)
{
    int size = problem->grid.size;
    Balls all = {.count = (int)problem->grid.count};
    memcpy(all.balls, problem->grid.balls, problem->grid.count * sizeof(Fireball));
    for (int step = 0; step < problem->steps; step++) {
        Balls next = {.count = 0};
        move_all(&all, size, mistake);
        for (int i = 0; i < size * size; i++)
            merge_at(&all, (Square){(uint16_t)(i / size), (uint16_t)(i % size)}, size, mistake,
                     &next);
        all = next;
    }
    return grid_mass(&(Grid){.balls = all.balls, .count = (size_t)all.count});
}

TEST(each_mistake_changes_its_scenarios_answer_to_the_one_in_the_lesson)
{
    static const char *const NAMES[MISTAKES] = {"",       "parity", "modulo",  "divisor",
                                                "ghosts", "wrap",   "crossing"};
    for (Mistake mistake = PARITY; mistake < MISTAKES; mistake++) {
        const Scenario *scenario = scenario_named(span_of(NAMES[mistake]));
        require(scenario);
        Problem problem = problem_from(scenario->input);
        assert_int_equal(answer(&problem, NONE), stepped_mass(&problem));
        assert_int_not_equal(answer(&problem, mistake), stepped_mass(&problem));
        assert_contains(scenario->lesson,
                        phrase_of("gives %d.", (int)answer(&problem, mistake)).string);
        grid_free(&problem.grid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_changes_its_scenarios_answer_to_the_one_in_the_lesson),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
