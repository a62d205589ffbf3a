/* Picks the subcommand. */

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "box/rules.h"
#include "cli/streams.h"
#include "cli/subcommand.h"
#include "util/phrase.h"
#include "util/text.h"

static const Subcommand *const SUBCOMMANDS[] = {
    &PLAY_SUBCOMMAND,  &BOX_SUBCOMMAND,      &SCALE_SUBCOMMAND,  &FIREBALL_SUBCOMMAND,
    &SOLVE_SUBCOMMAND, &GENERATE_SUBCOMMAND, &LEVELS_SUBCOMMAND, &DAILY_SUBCOMMAND,
    &DRAW_SUBCOMMAND,  &JUDGE_SUBCOMMAND,
};

static int show_help(void)
{
    enum { NAME_WIDTH = 10 };
    /* TRANSLATORS: at most 8 columns. */
    const char *usage = _("Usage:");
    printf("%s shmoble [STATE [MOVES] | FILE] [OPTION...]\n", usage);
    printf("%*s shmoble COMMAND [ARGUMENT...]\n\n", text_width(span_of(usage)), "");
    cli_print_wrapped("", _("Turn the box and slide the stot (@) until every shmoble (o) has "
                            "dropped out of the hole (*), and keep the smoles (x) in."));
    putchar('\n');
    for (size_t i = 0; i < COUNT_OF(SUBCOMMANDS); i++) {
        Phrase name = phrase_padded(SUBCOMMANDS[i]->name, NAME_WIDTH);
        cli_print_wrapped(phrase_of("  %s ", name.string).string, _(SUBCOMMANDS[i]->summary));
    }
    putchar('\n');
    cli_print_wrapped(
        "", _("See 'shmoble COMMAND --help' for a command's options, and 'man shmoble' for more."));
    return 0;
}

static int dispatch(int count, char **words)
{
    const char *first = count > 0 ? words[0] : "--";
    if (!strcmp(first, "--help") || !strcmp(first, "-h") || !strcmp(first, "help"))
        return show_help();
    if (!strcmp(first, "--version")) {
        puts("shmoble " PACKAGE_VERSION);
        return 0;
    }
    for (size_t i = 0; i < COUNT_OF(SUBCOMMANDS); i++) {
        if (!strcmp(first, SUBCOMMANDS[i]->name))
            return subcommand_perform(SUBCOMMANDS[i], count - 1, words + 1);
    }
    if (first[0] == '-' || strpbrk(first, ".@*/") || access(first, F_OK) == 0 ||
        strlen(first) >= ORIGINAL_CELL_COUNT)
        return subcommand_perform(&PLAY_SUBCOMMAND, count, words);
    Error error;
    error_input(&error,
                _("'%s' is neither a command nor a state, nor a file; see 'shmoble --help'"),
                text_excerpt(span_of(first)).string);
    return cli_fail(&error);
}

int main(int argc, char **argv)
{
    cli_start(argc > 0 ? argv[0] : "");
    return cli_finish(dispatch(argc - 1, argv + 1));
}
