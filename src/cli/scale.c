#include <stdio.h>

#include "cli/streams.h"
#include "cli/subcommand.h"
#include "scale/parse.h"

static bool has_a_line(Span text)
{
    return span_trim(text).length > 0;
}

static int run(const Arguments *arguments)
{
    Buffer text = {0};
    for (int i = 0; i < arguments->count; i++)
        buffer_format(&text, "%s ", arguments->operands[i]);
    Tune tune;
    Error error;
    bool ok = (arguments->count > 0 || cli_read_input(has_a_line, &text, &error)) &&
              (!text.failed || error_memory(&error)) &&
              scale_parse(buffer_span(&text), &tune, &error);
    buffer_free(&text);
    if (!ok)
        return cli_fail(&error);
    puts(scale_verdict(&tune));
    return 0;
}

const Subcommand SCALE_SUBCOMMAND = {
    .name = "scale",
    .operands = "[NOTES...]",
    .summary = "say whether eight notes are a scale",
    .details = "Prints ascending, descending or mixed. The notes are 1 to 8, or c d e f g a b C,\n"
               "each once. Without arguments they are read from standard input.",
    .max_operands = CLI_ANY_NUMBER,
    .run = run,
};
