#include "keys/names.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "util/text.h"

static const char NAMES[] =
    "Up Down Left Right S-Up S-Down S-Left S-Right Home End PageUp PageDown "
    "Insert Delete Backspace Enter Tab S-Tab Space Esc "
    "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12";

/* Takes `prefix` off the word, in capitals or not, but only if something follows it. */
static bool take_prefix(Span *word, const char *prefix)
{
    size_t length = strlen(prefix);
    bool has = word->length > length && span_starts_like(*word, span_of(prefix));
    if (has)
        *word = span_after(*word, length);
    return has;
}

static bool parse_control(Span letter, char name[KEY_NAME_SIZE], Error *error)
{
    int small = letter.length == 1 ? tolower((unsigned char)letter.at[0]) : 0;
    if (small < 'a' || small > 'z')
        return error_input(error, _("Ctrl goes only with a letter, not with '%s'"),
                           text_excerpt(letter).string);
    if (strchr("cz", small))
        return error_input(error, _("C-%c cannot be bound: it is always a way out"), small);
    if (strchr("hijm", small))
        return error_input(error, _("terminals send C-%c as Backspace, Tab or Enter; bind that"),
                           small);
    snprintf(name, KEY_NAME_SIZE, "C-%c", small);
    return true;
}

/* Turns "ctrl-a", "^A" or "shift-left" into the one name that the front end gives that key. */
static bool parse_name(Span word, char name[KEY_NAME_SIZE], Error *error)
{
    if (word.length == 0)
        return error_input(error, _("the key is missing"));
    Span rest = word;
    if (!text_is_control(text_take(&rest)) && rest.length == 0) {
        snprintf(name, KEY_NAME_SIZE, "%.*s", (int)word.length, word.at);
        return true;
    }
    rest = word;
    if (take_prefix(&rest, "C-") || take_prefix(&rest, "Ctrl-") || take_prefix(&rest, "Ctrl+") ||
        take_prefix(&rest, "^"))
        return parse_control(rest, name, error);
    bool shifted = take_prefix(&rest, "Shift-") || take_prefix(&rest, "Shift+");
    Phrase wanted = phrase_of("%s%s", shifted ? "S-" : "", text_excerpt(rest).string);
    for (Span names = span_of(NAMES); names.length > 0;) {
        Span known = text_take_word(&names);
        snprintf(name, KEY_NAME_SIZE, "%.*s", (int)known.length, known.at);
        if (!strcasecmp(name, wanted.string))
            return true;
    }
    return error_input(error, _("'%s' is no key; keys are like x, C-x, Left, S-Left, Space or F5"),
                       text_excerpt(word).string);
}

bool key_name_take(const Bindings *bindings, Span *arguments, Binding *binding, Error *error)
{
    Span word = text_take_word(arguments);
    binding->context = CONTEXT_EVERYWHERE;
    for (size_t i = 0; i < bindings->action_count; i++) {
        if (span_is(word, bindings->actions[i].context)) {
            binding->context = bindings->actions[i].context;
            word = text_take_word(arguments);
            break;
        }
    }
    return parse_name(word, binding->key, error);
}
