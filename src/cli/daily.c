#include <stdio.h>

#include "box/signs.h"
#include "cli/puzzle.h"
#include "cli/streams.h"
#include "generate/spec.h"
#include "saves/progress_format.h"
#include "saves/store.h"
#include "ui/terminal/terminal.h"
#include "words/progress.h"

enum { RESULT };

static int print_result(Date date)
{
    Error error;
    Progress progress = {0};
    Game *game = game_create(NULL, 0);
    bool ok = store_read(&PROGRESS_FORMAT, NULL, &progress, &error) &&
              (records_day(&progress.records, date) ||
               error_system(&error,
                            /* TRANSLATORS: %s is a date. */
                            _("the puzzle of %s has not been won"), date_text(date).string));
    if (ok) {
        game->front.signs = terminal_adopt_locale();
        game->play.records = progress.records;
        progress.records = (Records){0};
        translation_pause();
        puts(words_daily_result(game, date).string);
        translation_resume();
    }
    game_destroy(game);
    PROGRESS_FORMAT.clear(&progress);
    return ok ? 0 : cli_fail(&error);
}

static int run(const Arguments *arguments)
{
    Date date;
    Position start;
    Solver solver = {0};
    Error error;
    if (!puzzle_read_date(arguments, NULL, &date, &error))
        return cli_fail(&error);
    if (arguments->options[RESULT])
        return print_result(date);
    bool ok = spec_start(spec_of_day(date), &solver, &start, &error);
    solver_free(&solver);
    if (!ok)
        return cli_fail(&error);
    puts(box_state(&start).string);
    return 0;
}

const Subcommand DAILY_SUBCOMMAND = {
    .name = "daily",
    .operands = "[YYYY-MM-DD]",
    .summary = N_("print the puzzle of the day"),
    .details = N_("Prints today's puzzle, or that of the date. It is the same for everyone: a "
                  "fresh box, of par 7 on Monday up to 13 on Sunday. 'shmoble --daily' plays it."),
    .options = {[RESULT] = {"--result", NULL,
                            N_("print your line to share; exit 1 if it is not won")}},
    .max_operands = CLI_ANY_NUMBER,
    .run = run,
};
