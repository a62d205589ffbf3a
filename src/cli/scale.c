#include <stdio.h>

#include "cli/streams.h"
#include "cli/subcommand.h"
#include "scale/parse.h"
#include "util/text.h"

/* Has enough been typed? Yes after the eighth note, or anything that is neither note nor title. */
static bool is_settled(Span text)
{
    Tune tune = {0};
    Error error;
    if (scale_parse_notes(text, &tune, &error))
        return tune.count == SCALE_NOTES;
    Span below = text_trim(text);
    return !scale_is_title(span_take_line(&below)) || below.length > 0;
}

static int perform(const Arguments *arguments)
{
    Buffer text = {0};
    for (int i = 0; i < arguments->count; i++)
        buffer_format(&text, "%s ", arguments->operands[i]);
    Tune tune;
    Error error;
    bool ok = (arguments->count > 0 || cli_read_input(is_settled, &text, &error)) &&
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
    .summary = N_("say whether eight notes are a scale"),
    .details = N_("Prints ascending, descending or mixed. The notes are 1 to 8, or c d e f g a b "
                  "C, each once. Without arguments they are read from standard input."),
    .max_operands = CLI_ANY_NUMBER,
    .perform = perform,
};
