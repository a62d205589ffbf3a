/* Not getopt_long, which would take moves such as -v and -- for options, and accept prefixes. */
#include "cli/subcommand.h"

#include <stdio.h>
#include <string.h>

#include "cli/streams.h"
#include "util/phrase.h"
#include "util/text.h"

static int show_help(const Subcommand *subcommand)
{
    enum { OPTION_WIDTH = 21 };
    /* TRANSLATORS: at most 8 columns. */
    printf("%s shmoble %s%s%s%s\n\n", _("Usage:"), subcommand->name,
           subcommand->options[0].name ? " [OPTION...]" : "", *subcommand->operands ? " " : "",
           subcommand->operands);
    cli_print_wrapped("", _(subcommand->details));
    for (int i = 0; i < CLI_MAX_OPTIONS && subcommand->options[i].name; i++) {
        const Option *option = &subcommand->options[i];
        Phrase usage = phrase_of("%s %s", option->name, option->value ? option->value : "");
        if (i == 0)
            putchar('\n');
        cli_print_wrapped(
            phrase_of("  %s ", phrase_padded(usage.string, OPTION_WIDTH).string).string,
            _(option->help));
    }
    return 0;
}

/* The index of the option that `word` names, as --name or --name=value, or -1. */
static int find_option(const Subcommand *subcommand, const char *word)
{
    Span name = {word, strcspn(word, "=")};
    for (int i = 0; i < CLI_MAX_OPTIONS && subcommand->options[i].name; i++) {
        if (span_is(name, subcommand->options[i].name))
            return i;
    }
    return -1;
}

/* Takes the option at `*next`, and its value. */
static bool take_option(const Option *option, char ***next, char **end, const char **value,
                        Error *error)
{
    const char *equals = strchr(**next, '=');
    if (!option->value && equals)
        return error_input(error,
                           /* TRANSLATORS: %s is an option. */
                           _("%s takes no value"), option->name);
    if (option->value && option->value[0] == '[' && !equals &&
        (*next + 1 == end || (*next)[1][0] == '-')) {
        *value = "";
        return true;
    }
    if (option->value && !equals && ++*next == end)
        return error_input(error,
                           /* TRANSLATORS: an option, the same again, and its value's name. */
                           _("%s needs a value: %s %s"), option->name, option->name, option->value);
    *value = equals ? equals + 1 : **next;
    return true;
}

static bool add_operand(const Subcommand *subcommand, Arguments *arguments, char *word,
                        Error *error)
{
    if (arguments->count == subcommand->max_operands)
        return error_input(
            error,
            subcommand->takes_moves
                ? _("'%s' is one argument too many; put all the moves in one pair of quotes")
                : _("'%s' is one argument too many"),
            text_excerpt(span_of(word)).string);
    arguments->operands[arguments->count++] = word;
    return true;
}

int subcommand_perform(const Subcommand *subcommand, int count, char **words)
{
    if (subcommand->passes_on)
        return subcommand->perform(&(Arguments){.operands = words, .count = count});
    Arguments arguments = {.operands = words};
    Error error;
    bool ok = true;
    bool options_ended = false;
    for (char **next = words; ok && next < words + count; next++) {
        bool moves_are_due = subcommand->takes_moves && arguments.count == 1;
        options_ended |= arguments.count > 0 && arguments.count == subcommand->options_end_after;
        bool dashed = !options_ended && (*next)[0] == '-' && (*next)[1] != '\0';
        int found = dashed ? find_option(subcommand, *next) : -1;
        if (dashed && (!strcmp(*next, "--help") || (!moves_are_due && !strcmp(*next, "-h"))))
            return show_help(subcommand);
        if (found >= 0)
            ok = take_option(&subcommand->options[found], &next, words + count,
                             &arguments.options[found], &error);
        else if (!dashed || moves_are_due)
            ok = add_operand(subcommand, &arguments, *next, &error);
        else if (!strcmp(*next, "--"))
            options_ended = true;
        else
            ok = error_input(&error, _("there is no option '%s'; see 'shmoble %s --help'"),
                             text_excerpt(span_of(*next)).string, subcommand->name);
    }
    words[arguments.count] = NULL;
    return ok ? subcommand->perform(&arguments) : cli_fail(&error);
}
