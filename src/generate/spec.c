#include "generate/spec.h"

#include "generate/new_box.h"
#include "generate/original_box.h"

static int lowest_par(bool new_box)
{
    return new_box ? (int)INVENTOR_LOWEST_PAR : (int)GENERATOR_LOWEST_PAR;
}

static int highest_par(bool new_box)
{
    return new_box ? (int)INVENTOR_HIGHEST_PAR : (int)GENERATOR_HIGHEST_PAR;
}

Recipe recipe_near(int par, bool new_box, Random *random)
{
    return (Recipe){clamp_int(par, lowest_par(new_box), highest_par(new_box)),
                    random_short_seed(random), new_box};
}

bool recipe_read(Span par, Span seed, bool new_box, Random *random, Recipe *recipe, Error *error)
{
    uint64_t number;
    if (!error_unless_number(par, "the par", (uint64_t)lowest_par(new_box),
                             (uint64_t)highest_par(new_box), &number, error))
        return false;
    *recipe = recipe_near((int)number, new_box, random);
    return !seed.at || error_unless_number(seed, "the seed", 0, UINT64_MAX, &recipe->seed, error);
}

Recipe recipe_of_day(Date date)
{
    enum { MONDAYS_PAR = 7 };
    return (Recipe){MONDAYS_PAR + date_weekday(date), (uint64_t)date, true};
}

bool recipe_start(Recipe recipe, Solver *solver, Position *start, Error *error)
{
    return recipe.new_box ? inventor_start(recipe.par, recipe.seed, start, error)
                          : generator_start(solver, recipe.par, recipe.seed, start, error);
}
