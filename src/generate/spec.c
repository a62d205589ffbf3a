#include "generate/spec.h"

#include <stdlib.h>

#include "generate/original_box.h"
#include "util/memory.h"

static const struct {
    int lowest, highest;
} PARS[] = {{ORIGINAL_BOX_LOWEST_PAR, ORIGINAL_BOX_HIGHEST_PAR},
            {NEW_BOX_LOWEST_PAR, NEW_BOX_HIGHEST_PAR},
            {NEW_BOX_LOWEST_PAR, NEW_BOX_HIGHEST_PAR},
            {BREEDER_LOWEST_PAR, BREEDER_HIGHEST_PAR}};

bool spec_kind_asked(const char *new_box, const char *long_piece, const char *breed, SpecKind *kind,
                     Error *error)
{
    *kind = breed        ? SPEC_BRED
            : long_piece ? SPEC_LONG_PIECE
            : new_box    ? SPEC_NEW_BOX
                         : SPEC_ORIGINAL_BOX;
    return !breed || !long_piece ||
           error_input(error, _("--breed picks the pieces itself, so it goes without --long"));
}

int spec_lowest_par(SpecKind kind)
{
    return PARS[kind].lowest;
}

int spec_highest_par(SpecKind kind)
{
    return PARS[kind].highest;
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

PuzzleSpec spec_of_day(Date date, bool is_bred)
{
    enum { MONDAYS_PAR = 7, MONDAYS_BRED_PAR = 9 };
    return (PuzzleSpec){(is_bred ? MONDAYS_BRED_PAR : MONDAYS_PAR) + date_weekday(date),
                        (uint64_t)date, is_bred ? SPEC_BRED : SPEC_NEW_BOX};
}

Generator *generator_begin(PuzzleSpec spec)
{
    Generator *generator = xcalloc(1, sizeof *generator);
    generator->spec = spec;
    generator->search = new_box_begin(spec.par, spec.seed, spec.kind == SPEC_LONG_PIECE);
    generator->breeder = breeder_begin(spec.par, spec.seed);
    return generator;
}

void generator_free(Generator *generator)
{
    new_box_free(&generator->search);
    breeder_free(&generator->breeder);
    free(generator);
}

bool generator_work(Generator *generator, Solver *solver, Error *error)
{
    PuzzleSpec spec = generator->spec;
    Breeder *breeder = &generator->breeder;
    if (spec.kind == SPEC_ORIGINAL_BOX)
        return original_box_start(solver, spec.par, spec.seed, &generator->start, error);
    bool ok = spec.kind == SPEC_BRED ? breeder_work(breeder, error)
                                     : new_box_try(&generator->search, error);
    generator->start = breeder->is_done ? breeder->best.start : generator->search.start;
    generator->tries = breeder->changes + generator->search.tries;
    return ok;
}

const Position *generator_best(const Generator *generator)
{
    return &generator->breeder.best.start;
}

bool spec_start(PuzzleSpec spec, Solver *solver, Position *start, Error *error)
{
    Generator *generator = generator_begin(spec);
    bool ok = true;
    while (ok && !generator->start.box.cells)
        ok = generator_work(generator, solver, error);
    *start = generator->start;
    generator_free(generator);
    return ok;
}
