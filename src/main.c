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
    enum { NAME_WIDTH = 10, WAY_WIDTH = 13 };
    static const char *const WAYS[][2] = {
        {"", N_("play, from where you stopped; e opens the editor")},
        {"--daily", N_("play the puzzle of the day")},
        {"--breed", N_("play a puzzle that is bred for an idea")},
        {"--level N", N_("play this level")},
        {"STATE|FILE", N_("play a puzzle, a collection or a grid that was sent")},
        {"--fireballs", N_("open the fireball stepper")},
        {"COMMAND ...", N_("run one of the commands below")}};
    /* TRANSLATORS: at most 8 columns. */
    const char *usage = _("Usage:");
    for (size_t i = 0; i < COUNT_OF(WAYS); i++)
        cli_print_wrapped(
            phrase_of("%s shmoble %s",
                      phrase_padded(i == 0 ? usage : "", text_width(span_of(usage))).string,
                      phrase_padded(WAYS[i][0], WAY_WIDTH).string)
                .string,
            _(WAYS[i][1]));
    putchar('\n');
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
