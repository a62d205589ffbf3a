#include <stdio.h>

#include "box/signs.h"
#include "cli/streams.h"
#include "cli/subcommand.h"
#include "generate/spec.h"
#include "util/clock.h"
#include "util/phrase.h"

enum { PAR, SEED, COUNT, NEW_BOX, LONG, BREED };
enum { MAX_COUNT = 1000 * 1000 * 1000 };

static bool read_options(const Arguments *arguments, PuzzleSpec *spec, uint64_t *count,
                         Error *error)
{
    const char *const *options = arguments->options;
    SpecKind kind;
    if (!spec_kind_asked(options[NEW_BOX], options[LONG], options[BREED], &kind, error))
        return false;
    if (!options[PAR])
        return error_input(error, _("generate needs --par N, from %d to %d"), spec_lowest_par(kind),
                           spec_highest_par(kind));
    Span seed = options[SEED] ? span_of(options[SEED]) : (Span){0};
    if (!spec_read(span_of(options[PAR]), seed, kind, &(Random){clock_seed()}, spec, error) ||
        (options[COUNT] &&
         !error_unless_number(span_of(options[COUNT]), _("the count"), 1, MAX_COUNT, count, error)))
        return false;
    if (spec->seed > UINT64_MAX - (*count - 1))
        return error_input(error, _("the seeds would pass %llu"), (unsigned long long)UINT64_MAX);
    if (!options[SEED])
        fprintf(stderr, "shmoble: %s\n",
                phrase_of(_("seed %llu"), (unsigned long long)spec->seed).string);
    return true;
}

static int perform(const Arguments *arguments)
{
    PuzzleSpec spec = {0};
    uint64_t count = 1;
    Error error;
    Solver solver = {0};
    bool ok = read_options(arguments, &spec, &count, &error);
    for (uint64_t i = 0; ok && i < count && !ferror(stdout); i++) {
        Position start;
        ok = spec_start((PuzzleSpec){spec.par, spec.seed + i, spec.kind}, &solver, &start, &error);
        if (ok)
            puts(box_state(&start).string);
        if (spec.kind == SPEC_BRED) /* each takes long enough for a reader to be waiting */
            fflush(stdout);
    }
    solver_free(&solver);
    return ok ? 0 : cli_fail(&error);
}

const Subcommand GENERATE_SUBCOMMAND = {
    .name = "generate",
    .operands = "",
    .summary = N_("print fresh starts of a given par"),
    .details = N_("Prints starts of exactly the given par, one a line. A seed gives the same start "
                  "on every machine; without one, standard error says which was picked."),
    .options = {[PAR] = {"--par", "N", N_("the par, from 2 to 30; this must be given")},
                [SEED] = {"--seed", "S", N_("the first seed")},
                [COUNT] = {"--count", "C", N_("print C starts, from the seeds S, S+1 and so on")},
                [NEW_BOX] = {"--new-box", NULL,
                             N_("give each a fresh box; the par is from 4 to 14")},
                [LONG] = {"--long", NULL, N_("give each a fresh box with a long piece in it")},
                [BREED] = {"--breed", NULL, N_("breed each for an idea; the par is from 9 to 16")}},
    .perform = perform,
};
