#include "generate/spec.h"

#include "generate/new_box.h"
#include "generate/original_box.h"

SpecKind spec_kind_of(const Position *start)
{
    return box_is_original(start) ? SPEC_ORIGINAL_BOX
           : box_extras(start)    ? SPEC_LONG_PIECE
                                  : SPEC_NEW_BOX;
}

SpecKind spec_kind_asked(bool new_box, bool long_piece)
{
    return long_piece ? SPEC_LONG_PIECE : new_box ? SPEC_NEW_BOX : SPEC_ORIGINAL_BOX;
}

int spec_lowest_par(SpecKind kind)
{
    return kind == SPEC_ORIGINAL_BOX ? (int)ORIGINAL_BOX_LOWEST_PAR : (int)NEW_BOX_LOWEST_PAR;
}

int spec_highest_par(SpecKind kind)
{
    return kind == SPEC_ORIGINAL_BOX ? (int)ORIGINAL_BOX_HIGHEST_PAR : (int)NEW_BOX_HIGHEST_PAR;
}

PuzzleSpec spec_near(int par, SpecKind kind, Random *random)
{
    return (PuzzleSpec){clamp_int(par, spec_lowest_par(kind), spec_highest_par(kind)),
                        random_short_seed(random), kind};
}

bool spec_read(Span par, Span seed, SpecKind kind, Random *random, PuzzleSpec *spec, Error *error)
{
    uint64_t number;
    if (!error_unless_number(par, _("the par"), (uint64_t)spec_lowest_par(kind),
                             (uint64_t)spec_highest_par(kind), &number, error))
        return false;
    *spec = spec_near((int)number, kind, random);
    return !seed.at || error_unless_number(seed, _("the seed"), 0, UINT64_MAX, &spec->seed, error);
}

PuzzleSpec spec_of_day(Date date)
{
    enum { MONDAYS_PAR = 7 };
    return (PuzzleSpec){MONDAYS_PAR + date_weekday(date), (uint64_t)date, SPEC_NEW_BOX};
}

bool spec_start(PuzzleSpec spec, Solver *solver, Position *start, Error *error)
{
    return spec.kind != SPEC_ORIGINAL_BOX
               ? new_box_start(spec.par, spec.seed, spec.kind == SPEC_LONG_PIECE, start, error)
               : original_box_start(solver, spec.par, spec.seed, start, error);
}
