#include "generate/spec.h"

#include "generate/new_box.h"
#include "generate/original_box.h"

static int lowest_par(bool new_box)
{
    return new_box ? (int)NEW_BOX_LOWEST_PAR : (int)ORIGINAL_BOX_LOWEST_PAR;
}

static int highest_par(bool new_box)
{
    return new_box ? (int)NEW_BOX_HIGHEST_PAR : (int)ORIGINAL_BOX_HIGHEST_PAR;
}

PuzzleSpec spec_near(int par, bool new_box, Random *random)
{
    return (PuzzleSpec){clamp_int(par, lowest_par(new_box), highest_par(new_box)),
                        random_short_seed(random), new_box};
}

bool spec_read(Span par, Span seed, bool new_box, Random *random, PuzzleSpec *spec, Error *error)
{
    uint64_t number;
    if (!error_unless_number(par, "the par", (uint64_t)lowest_par(new_box),
                             (uint64_t)highest_par(new_box), &number, error))
        return false;
    *spec = spec_near((int)number, new_box, random);
    return !seed.at || error_unless_number(seed, "the seed", 0, UINT64_MAX, &spec->seed, error);
}

PuzzleSpec spec_of_day(Date date)
{
    enum { MONDAYS_PAR = 7 };
    return (PuzzleSpec){MONDAYS_PAR + date_weekday(date), (uint64_t)date, true};
}

bool spec_start(PuzzleSpec spec, Solver *solver, Position *start, Error *error)
{
    return spec.new_box ? new_box_start(spec.par, spec.seed, start, error)
                        : original_box_start(solver, spec.par, spec.seed, start, error);
}
