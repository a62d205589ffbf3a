#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "box/signs.h"
#include "cli/meter.h"
#include "cli/streams.h"
#include "cli/subcommand.h"
#include "generate/rating.h"
#include "levels/levels.h"
#include "saves/autosave.h"
#include "solve/solver.h"
#include "words/progress.h"

enum { RATE };

typedef struct {
    const Collection *collection;
    bool rates;
    Records records;
    Solver solver;
    Meter meter;
} Listing;

static void show_progress(Listing *listing, const Level *level)
{
    meter_show(&listing->meter, _("level %d of %d"), level->number, listing->collection->count);
}

static bool find_par(Listing *listing, const Level *level, int *par, Error *error)
{
    bool ok = solver_explore(&listing->solver, &level->start, error);
    for (; ok && solver_is_busy(&listing->solver); show_progress(listing, level))
        ok = solver_work(&listing->solver, error);
    return ok && solver_distance(&listing->solver, &level->start, par, error);
}

/* The three columns of --rate, with their tabs. The original box has a par even past the limit. */
static bool rate(Listing *listing, const Level *level, int *par, Phrase *columns, Error *error)
{
    Rater rater = rater_begin(&level->start, GRAPH_MAX_POSITIONS, false);
    bool ok = true;
    for (; ok && !rater.is_done; show_progress(listing, level))
        ok = rater_work(&rater, error);
    rater_free(&rater);
    int luck = luck_hundredths(rater.rating.luck);
    *par = rater.rating.par;
    Phrase needs =
        phrase_of(*par == DISTANCE_NO_WIN ? "!" : "%d", contacts_count(rater.rating.needs));
    *columns = phrase_of(*par == DISTANCE_UNKNOWN ? "\t?\t?\t?" : "\t%d.%02d\t%" PRIu64 "\t%s",
                         luck / 100, luck % 100, rater.rating.wins, needs.string);
    return ok && (*par != DISTANCE_UNKNOWN || !box_is_original(&level->start) ||
                  find_par(listing, level, par, error));
}

static bool print_level(Listing *listing, const Level *level, Error *error)
{
    int par;
    Phrase more = {{0}};
    show_progress(listing, level);
    if (!(listing->rates ? rate(listing, level, &par, &more, error)
                         : find_par(listing, level, &par, error)))
        return error_at(error, _("level %d"), level->number);
    size_t best = progress_best(&listing->records, &level->start).length;
    if (isatty(STDOUT_FILENO))
        meter_end(&listing->meter);
    translation_pause();
    printf("%d\t%s\t%s\t%s\t%s%s\n", level->number, words_par_sign(par).string,
           box_state(&level->start).string, best ? phrase_of("%zu", best).string : "-",
           level_name(level).string, more.string);
    translation_resume();
    return true;
}

static bool print_levels(const Collection *collection, bool rates, Error *error)
{
    Listing listing = {collection, rates, .meter = meter_start(false)};
    if (!autosave_read_progress(&listing.records, error)) {
        error_at(error, _("the saved bests cannot all be read"));
        cli_report(error);
    }
    bool ok = true;
    for (int number = 1; ok && number <= collection->count && !ferror(stdout); number++)
        ok = print_level(&listing, collection_numbered(collection, number), error);
    meter_end(&listing.meter);
    solver_free(&listing.solver);
    records_free(&listing.records);
    return ok;
}

static bool is_never_enough(Span text UNUSED)
{
    return false;
}

static bool print_file(const char *path, bool rates, Error *error)
{
    Buffer text = {0};
    bool was_read = cli_read_file(path, is_never_enough, &text, error);
    Collection *collection =
        was_read ? collection_read(buffer_span(&text), "", false, error) : NULL;
    bool is_good = collection && !collection_has_fault(collection, error);
    if (was_read && !is_good && strcmp(path, "-") != 0)
        error_at(error, "%s", path);
    bool ok = is_good && print_levels(collection, rates, error);
    collection_free(collection);
    buffer_free(&text);
    return ok;
}

static int perform(const Arguments *arguments)
{
    Error error;
    bool rates = arguments->options[RATE] != NULL;
    bool ok = arguments->count > 0 ? print_file(arguments->operands[0], rates, &error)
                                   : print_levels(levels_numbered(), rates, &error);
    return ok ? 0 : cli_fail(&error);
}

const Subcommand LEVELS_SUBCOMMAND = {
    .name = "levels",
    .operands = "[FILE]",
    .summary = N_("list our levels or a collection's, and your bests"),
    .details = N_("Prints each level's number, par, state, best (or -) and name, between tabs. The "
                  "par is ! if there is no win, and ? past the solver's limit."),
    .options = {[RATE] = {"--rate", NULL,
                          N_("add the luck in per cent, and how many shortest wins and needs")}},
    .max_operands = 1,
    .perform = perform,
};
