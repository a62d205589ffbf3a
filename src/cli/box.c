#include <stdio.h>

#include "box/signs.h"
#include "cli/puzzle.h"
#include "cli/streams.h"

enum { ASCII, BATCH };

static bool print_state(const Position *position, Error *error UNUSED)
{
    puts(box_state(position).string);
    return true;
}

static bool print_picture(const Position *position, Error *error UNUSED)
{
    fputs(box_picture(position).string, stdout);
    return true;
}

static int perform(const Arguments *arguments)
{
    if (arguments->options[ASCII] && arguments->options[BATCH]) {
        Error error;
        error_input(&error, _("--batch answers on one line each, so it cannot go with --ascii"));
        return cli_fail(&error);
    }
    return puzzle_answer(arguments, arguments->options[BATCH] != NULL,
                         arguments->options[ASCII] ? print_picture : print_state);
}

const Subcommand BOX_SUBCOMMAND = {
    .name = "box",
    .operands = "[STATE [MOVES]]",
    .summary = N_("play moves and print the final state"),
    .details =
        N_("Prints the state after the moves, or ! if one is illegal or drops a smole.\nSTATE is "
           "the original box's 29 cells, each one of . o x @, or any box's rows between slashes, "
           "with * for a hole and # for solid: '#@.../#.o#./#.#.o/*x#.#'.\nMOVES is made of + - | "
           "< > ^ v. Without them, both come from standard input."),
    .options = {[ASCII] = {"--ascii", NULL, N_("print a picture of the box as it is turned")},
                [BATCH] = {"--batch", NULL,
                           N_("answer each STATE [MOVES] line of standard input")}},
    .max_operands = 2,
    .takes_moves = true,
    .perform = perform,
};
