#include <unistd.h>

#include "cli/streams.h"
#include "cli/subcommand.h"
#include "commands/export.h"

static int perform(const Arguments *arguments)
{
    Path program = export_program();
    char **words = arguments->operands - 1; /* the word "draw" makes way for the program's name */
    words[0] = program.string;
    execvp(program.string, words);
    Error error;
    export_cannot_start(&error);
    return cli_fail(&error);
}

const Subcommand DRAW_SUBCOMMAND = {
    .name = "draw",
    .summary = N_("draw a game as a PNG or an animated GIF"),
    .passes_on = true,
    .perform = perform,
};
