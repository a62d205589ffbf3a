#include "game/bindings.h"

#include <stdio.h>
#include <string.h>

static void append(Bindings *bindings, Context context, Span key, Span line)
{
    Binding *binding = &bindings->all[bindings->count++];
    binding->context = context;
    snprintf(binding->key, sizeof binding->key, "%.*s", (int)key.length, key.at);
    snprintf(binding->line, sizeof binding->line, "%.*s", (int)line.length, line.at);
}

void bindings_reset(Bindings *bindings)
{
    bindings->count = 0;
    for (const Action *action = ACTIONS; action->keys; action++) {
        Span keys = span_of(action->keys);
        for (int i = 0; keys.length > 0; i++)
            append(bindings, action->context, span_take_word(&keys),
                   span_of(action->lines[i % action_line_count(action)]));
    }
}

const char *bindings_own(const Bindings *bindings, Context context, const char *key)
{
    for (size_t i = 0; i < bindings->count; i++) {
        if (bindings->all[i].context == context && !strcmp(bindings->all[i].key, key))
            return bindings->all[i].line;
    }
    return NULL;
}

const char *bindings_line(const Bindings *bindings, Context context, const char *key)
{
    const char *line = bindings_own(bindings, context, key);
    return line ? line : bindings_own(bindings, CONTEXT_EVERYWHERE, key);
}

const char *bindings_key(const Bindings *bindings, Context context, const char *line, int skip)
{
    for (size_t i = 0; i < bindings->count; i++) {
        const Binding *binding = &bindings->all[i];
        if (!strcmp(binding->line, line) &&
            bindings_line(bindings, context, binding->key) == binding->line && skip-- == 0)
            return binding->key;
    }
    return NULL;
}

Phrase bindings_advice(const Bindings *bindings, Context context, const char *line)
{
    const char *key = bindings_key(bindings, context, line, 0);
    return key ? phrase_of("%s", key) : phrase_of(":%s", line);
}

static const char *abbreviated(const char *keys)
{
    static const char *const ABBREVIATIONS[][2] = {
        {"Left Down Up Right", "arrows"},
        {"S-Left S-Down S-Up S-Right", "Shift-arrows"},
        {"1 2 3 4 5 6 7 8", "1-8"},
        {"S-Tab", "Shift-Tab"},
        {"C-l", "Ctrl-L"},
    };
    for (size_t i = 0; i < COUNT_OF(ABBREVIATIONS); i++) {
        if (!strcmp(keys, ABBREVIATIONS[i][0]))
            return ABBREVIATIONS[i][1];
    }
    return keys;
}

Phrase bindings_describe(const Bindings *bindings, Context context, const Action *action, bool all)
{
    Phrase keys = {{0}};
    for (int rank = 0; all || rank == 0; rank++) {
        Phrase group = {{0}};
        for (int i = 0; i < action_line_count(action); i++) {
            const char *key = bindings_key(bindings, context, action->lines[i], rank);
            if (key)
                phrase_add(&group, "%s%s", *group.string ? " " : "", key);
        }
        if (!*group.string)
            break;
        phrase_add(&keys, "%s%s", rank > 0 ? " or " : "", abbreviated(group.string));
    }
    return keys;
}
