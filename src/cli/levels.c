#include <stdio.h>

#include "cli/streams.h"
#include "cli/subcommand.h"
#include "levels/levels.h"
#include "saves/progress_format.h"
#include "saves/store.h"
#include "util/phrase.h"

static int run(const Arguments *arguments UNUSED)
{
    Progress progress = {0};
    Error error;
    if (!store_read(&PROGRESS_FORMAT, NULL, &progress, &error)) {
        error_at(&error, "the saved bests cannot be read");
        cli_report(&error);
    }
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        const Level *level = level_numbered(number);
        size_t best = records_best(&progress.records, number);
        printf("%d\t%d\t%s\t%s\t%s\n", number, level->par, level->state,
               best ? phrase_of("%zu", best).string : "-", level->name);
    }
    PROGRESS_FORMAT.clear(&progress);
    return 0;
}

const Subcommand LEVELS_SUBCOMMAND = {
    .name = "levels",
    .operands = "",
    .summary = "list the levels and your bests",
    .details = "Prints each level's number, par, state, best (or -) and name, between tabs.",
    .run = run,
};
