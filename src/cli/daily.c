#include <stdio.h>

#include "box/signs.h"
#include "cli/puzzle.h"
#include "cli/streams.h"
#include "generate/spec.h"

static int run(const Arguments *arguments)
{
    Date date;
    Position start;
    Solver solver = {0};
    Error error;
    bool ok = puzzle_read_date(arguments, NULL, &date, &error) &&
              spec_start(spec_of_day(date), &solver, &start, &error);
    solver_free(&solver);
    if (!ok)
        return cli_fail(&error);
    puts(box_state(&start).string);
    return 0;
}

const Subcommand DAILY_SUBCOMMAND = {
    .name = "daily",
    .operands = "[YYYY-MM-DD]",
    .summary = "print the puzzle of the day",
    .details = "Prints today's puzzle, or that of the date. It is the same for everyone: a fresh\n"
               "box, of par 7 on Monday up to 13 on Sunday. 'shmoble --daily' plays it.",
    .max_operands = CLI_ANY_NUMBER,
    .run = run,
};
