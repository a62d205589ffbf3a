#include <stdio.h>

#include "box/signs.h"
#include "cli/puzzle.h"
#include "cli/streams.h"
#include "generate/spec.h"
#include "saves/autosave.h"
#include "ui/terminal/terminal.h"
#include "words/progress.h"

enum { RESULT };

static int print_result(Date date)
{
    Error error;
    Game *game = game_create((const View *[]){NULL}, 0);
    bool is_whole = autosave_read_progress(&game->play.records, &error);
    bool is_won = progress_day(&game->play.records, date).is_won;
    if (is_won) {
        game->front.signs = terminal_adopt_locale();
        translation_pause();
        puts(words_daily_result(game, date).string);
        translation_resume();
    } else if (is_whole) {
        /* TRANSLATORS: %s is a date. */
        error_system(&error, _("the puzzle of %s has not been won"), date_text(date).string);
    }
    game_destroy(game);
    return is_won ? 0 : cli_fail(&error);
}

static int perform(const Arguments *arguments)
{
    Date date;
    Position start;
    Solver solver = {0};
    Error error;
    if (!puzzle_read_date(arguments, NULL, &date, &error))
        return cli_fail(&error);
    if (arguments->options[RESULT])
        return print_result(date);
    Records records = {0};
    autosave_read_progress(&records, &error); /* without it, the puzzle is made again */
    bool ok = progress_day_start(&records, date, &start) ||
              spec_start(progress_day_spec(&records, date), &solver, &start, &error);
    records_free(&records);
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
    .details =
        N_("Prints today's puzzle, or that of the date. It is the same for everyone: a "
           "fresh box, with a par that rises from Monday to Sunday. 'shmoble --daily' plays it."),
    .options = {[RESULT] = {"--result", NULL,
                            N_("print your line to share; exit 1 if it is not won")}},
    .max_operands = CLI_ANY_NUMBER,
    .perform = perform,
};
