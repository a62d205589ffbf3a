#include "fireball/scenarios.h"

#include <stddef.h>

#include "fireball/contest.h"

const Scenario SCENARIOS[] = {
    {"primer", NC_("scenario", "primer"), N_("the rules, in four steps"),
     "5 4 4\n1 3 1 1 4\n2 2 5 1 5\n2 5 24 1 5\n4 4 17 2 2\n",
     /* TRANSLATORS: at most 78 columns. */
     N_("Each fireball flies as many squares as its speed. {step} makes a step.")},
    {"firework", NC_("scenario", "firework"), N_("a burst that stays symmetric"),
     "9 8 8\n1 7 900 2 5\n3 1 900 2 3\n3 5 1000 2 4\n5 3 1000 2 2\n5 7 1000 2 6\n7 5 1000 2 0\n"
     "7 9 900 2 7\n9 3 900 2 1\n",
     /* TRANSLATORS: at most 78 columns. */
     N_("A firework that stays symmetric as it spreads. {run} lets it run.")},
    {"chain", NC_("scenario", "chain"), N_("each burst sets off more"),
     "9 9 10\n3 1 900 1 6\n3 5 900 1 0\n5 5 900 1 6\n5 7 900 1 4\n6 2 900 1 4\n6 8 900 1 0\n"
     "7 5 900 1 0\n8 3 900 1 3\n9 4 900 1 3\n",
     /* TRANSLATORS: at most 78 columns. */
     N_("A chain reaction: the pieces of each burst set off more. {run} lets it run.")},
    {"pendulums", NC_("scenario", "pendulums"), N_("a line that parts and forms again"),
     "8 8 8\n1 1 80 1 2\n2 1 70 2 2\n3 1 60 3 2\n4 1 50 4 2\n5 1 40 5 2\n6 1 30 6 2\n7 1 20 7 2\n"
     "8 1 10 8 2\n",
     /* TRANSLATORS: at most 78 columns. */
     N_("Each is faster than the one above, yet the line forms again. {run} lets it run.")},
    {"embers", NC_("scenario", "embers"), N_("it burns down to nothing"),
     "7 8 11\n1 5 90 1 5\n3 1 90 1 3\n3 4 60 1 4\n4 3 60 1 2\n4 5 60 1 6\n5 4 60 1 0\n5 7 90 1 7\n"
     "7 3 90 1 1\n",
     /* TRANSLATORS: at most 78 columns. */
     N_("Every burst burns a fifth of its mass, until nothing is left. {run} lets it run.")},
    {"kaleidoscope", NC_("scenario", "kaleidoscope"), N_("a new pattern at each step"),
     "13 8 16\n4 7 1000 2 4\n6 7 1000 1 4\n7 4 1000 2 2\n7 6 1000 1 2\n7 8 1000 1 6\n"
     "7 10 1000 2 6\n8 7 1000 1 0\n10 7 1000 2 0\n",
     /* TRANSLATORS: at most 78 columns. */
     N_("Eight fireballs in a mirror, and a new pattern at each step. {run} lets it run.")},
    {"opening", NC_("scenario", "opening"), N_("a small grid to check against"),
     "5 4 6\n1 1 24 1 3\n3 5 17 1 6\n5 2 9 2 1\n4 4 12 3 0\n",
     /* TRANSLATORS: at most 78 columns. */
     N_("Fireballs that land on one square merge, and split into four.")},
    {"parity", NC_("scenario", "parity"), N_("parity of the summed directions"),
     "4 4 2\n1 1 5 1 3\n3 3 6 1 7\n2 1 9 1 2\n3 1 20 1 2\n",
     /* TRANSLATORS: at most 78 columns. */
     N_("3 + 7 + 2 is even, yet the directions differ. The parity of the sum gives 36.")},
    {"modulo", NC_("scenario", "modulo"), N_("speeds reduced before the mean"),
     "5 2 2\n3 1 20 7 2\n3 2 30 4 6\n",
     /* TRANSLATORS: at most 78 columns. */
     N_("Speeds 7 and 4 average 5. Reducing them modulo N before that gives 40.")},
    {"divisor", NC_("scenario", "divisor"), N_("the speed divided by 4"),
     "4 2 2\n2 1 20 2 2\n4 3 30 2 0\n",
     /* TRANSLATORS: at most 78 columns. */
     N_("The speeds are divided by how many met. Dividing them by 4 gives 40.")},
    {"ghosts", NC_("scenario", "ghosts"), N_("fireballs of mass 0 kept"),
     "5 3 2\n3 2 2 1 2\n3 4 2 1 6\n2 1 50 1 2\n",
     /* TRANSLATORS: at most 78 columns. */
     N_("Mass 0 vanishes. Kept, one such piece hits the heavy fireball and gives 40.")},
    {"wrap", NC_("scenario", "wrap"), N_("negative rows wrapped wrongly"),
     "5 2 1\n1 2 10 2 0\n4 1 20 1 2\n",
     /* TRANSLATORS: at most 78 columns. */
     N_("Two up from row 1 is row 4. Dropping the sign of a remainder gives 30.")},
    {"crossing", NC_("scenario", "crossing"), N_("merging before all have moved"),
     "5 2 1\n3 2 10 1 2\n3 3 15 1 6\n",
     /* TRANSLATORS: at most 78 columns. */
     N_("All move before any merge, so these two swap. Merging in mid-move gives 20.")},
    {"plus-n", NC_("scenario", "plus-n"), N_("wrapping by adding N only once"),
     "4 2 1\n1 1 10 9 6\n2 4 20 1 0\n",
     /* TRANSLATORS: at most 78 columns. */
     N_("Nine to the left wraps three times. Adding N only once gives 30.")},
    {"same-direction", NC_("scenario", "same-direction"), N_("same direction, not same parity"),
     "5 3 2\n2 1 10 1 2\n2 5 12 1 6\n3 2 15 1 0\n",
     /* TRANSLATORS: at most 78 columns. */
     N_("0 and 2 differ, yet both are even. Asking for the same direction gives 32.")},
    {"divide-first", NC_("scenario", "divide-first"), N_("each mass divided before the sum"),
     "4 2 1\n1 1 8 1 2\n1 3 9 1 6\n",
     /* TRANSLATORS: at most 78 columns. */
     N_("A fifth of 8 + 9 is 3. Dividing each mass before the sum gives 8.")},
    {"one-axis", NC_("scenario", "one-axis"), N_("a diagonal wrapped on one axis"),
     "4 2 1\n1 1 10 1 7\n4 3 20 1 2\n",
     /* TRANSLATORS: at most 78 columns. */
     N_("Out of a corner, both row and column wrap. Wrapping only one gives 30.")},
    {0},
};

const char *scenario_advice(const Scenario *scenario, int64_t step)
{
    static const char *const PRIMER[] = {
        NULL,
        /* TRANSLATORS: at most 78 columns. */
        N_("What leaves by one edge comes in at the other. Next, two will meet."),
        /* TRANSLATORS: at most 78 columns. */
        N_("Those that land on one square burst into four. The sums show how."),
        /* TRANSLATORS: at most 78 columns. */
        N_("If the directions are all odd or all even, the four fly straight."),
        /* TRANSLATORS: at most 78 columns. */
        N_("Too light to burst, they fizzled out. {scenario} shows more. {place} adds one.")};
    return scenario == SCENARIOS && step > 0 && step < (int64_t)COUNT_OF(PRIMER)
               ? _(PRIMER[step])
               : _(scenario->lesson);
}

const Scenario *scenario_named(Span name)
{
    const Scenario *scenario = SCENARIOS;
    while (scenario->name && !span_is_like(name, scenario->name))
        scenario++;
    return scenario->name ? scenario : NULL;
}

static bool meets_soon(const Grid *grid)
{
    enum { SOON = 2 };
    for (size_t i = 0; i < grid->count; i++) {
        for (size_t j = 0; j < i; j++) {
            Square a = fireball_landing(&grid->balls[i], grid->size, SOON);
            Square b = fireball_landing(&grid->balls[j], grid->size, SOON);
            if (square_equal(a, b))
                return true;
        }
    }
    return false;
}

bool scenario_random(Random *random, int size, int count, Problem *problem)
{
    enum { SMALL = 10, SMALL_STEPS = 10, SMALL_MASS = 60, LARGE_STEPS = 100 };
    Mix mix = size <= SMALL ? (Mix){size, count, SMALL_STEPS, SMALL_MASS, 2 * size - 1}
                            : (Mix){size, count, LARGE_STEPS, CONTEST_MOST, CONTEST_MOST};
    while (contest_random(random, mix, problem)) {
        if (count < 2 || meets_soon(&problem->grid))
            return true;
        grid_free(&problem->grid);
    }
    return false;
}
