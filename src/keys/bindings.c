#include "keys/bindings.h"

#include <assert.h>
#include <string.h>

#include "keys/layouts.h"
#include "util/text.h"

static int action_line_count(const Action *action)
{
    int count = 1;
    while (count < ACTION_MAX_LINES && action->lines[count])
        count++;
    return count;
}

/* The default keys and lines are known to fit. */
static void append(Bindings *bindings, Context context, Span key, Span line)
{
    Binding *binding = &bindings->all[bindings->count++];
    *binding = (Binding){.context = context};
    memcpy(binding->key, key.at, key.length);
    memcpy(binding->line, line.at, line.length);
}

/* The screen names a line's first key, so one that the player cannot type goes last. */
void bindings_add_action(Bindings *bindings, Action action)
{
    assert(bindings->action_count < BINDINGS_MAX_ACTIONS);
    bindings->actions[bindings->action_count++] = action;
    for (int lacking = 0; lacking < 2; lacking++) {
        Span keys = span_of(action.keys);
        for (int i = 0; keys.length > 0; i++) {
            Span key = text_take_word(&keys);
            if (layout_lacks(key) == lacking)
                append(bindings, action.context, key,
                       span_of(action.lines[i % action_line_count(&action)]));
        }
    }
}

const Action *bindings_action(const Bindings *bindings, Context context, const char *line)
{
    for (const Action *action = bindings->actions;
         action < bindings->actions + bindings->action_count; action++) {
        bool applies = bindings_inherit(context, action->context);
        for (int i = 0; applies && i < action_line_count(action); i++) {
            if (!strcmp(action->lines[i], line))
                return action;
        }
    }
    return NULL;
}

/* The context whose keys apply where this one has none. */
static Context parent_of(Context context)
{
    return context_is(context, CONTEXT_STILL) ? CONTEXT_BOX : CONTEXT_EVERYWHERE;
}

bool bindings_inherit(Context context, Context from)
{
    return context_is(from, context) || context_is(from, parent_of(context)) ||
           context_is(from, CONTEXT_EVERYWHERE);
}

static bool is_a_panel(Context context)
{
    return bindings_inherit(context, CONTEXT_BOX) || context_is(context, CONTEXT_FIREBALLS) ||
           context_is(context, CONTEXT_SCALE);
}

void bindings_unbind(Bindings *bindings, Context context, const char *key)
{
    size_t kept = 0;
    for (size_t i = 0; i < bindings->count; i++) {
        const Binding *binding = &bindings->all[i];
        bool covered =
            context_is(binding->context, context) ||
            (bindings_inherit(binding->context, context) && is_a_panel(binding->context));
        if (!covered || strcmp(binding->key, key) != 0)
            bindings->all[kept++] = *binding;
    }
    bindings->count = kept;
}

/* The newest binding goes first, so that it is the one that the screen names. */
bool bindings_bind(Bindings *bindings, const Binding *binding, Error *error)
{
    bindings_unbind(bindings, binding->context, binding->key);
    if (bindings->count == BINDINGS_MAX)
        return error_input(error,
                           BY_COUNT(BINDINGS_MAX, "there is %d binding, which is the limit",
                                    "there are %d bindings, which is the limit"),
                           BINDINGS_MAX);
    memmove(bindings->all + 1, bindings->all, bindings->count++ * sizeof *binding);
    bindings->all[0] = *binding;
    return true;
}

const char *bindings_own(const Bindings *bindings, Context context, const char *key)
{
    for (size_t i = 0; i < bindings->count; i++) {
        if (!strcmp(bindings->all[i].key, key) && context_is(bindings->all[i].context, context))
            return bindings->all[i].line;
    }
    return NULL;
}

const char *bindings_line(const Bindings *bindings, Context context, const char *key)
{
    const char *line = bindings_own(bindings, context, key);
    line = line ? line : bindings_own(bindings, parent_of(context), key);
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

static const char *abbreviated(const char *keys)
{
    static const char *const ABBREVIATIONS[][2] = {
        /* TRANSLATORS: the four arrow keys, in one word; at most 8 columns. */
        {"Left Down Up Right", N_("arrows")},
        {"S-Left S-Down S-Up S-Right", N_("Shift-arrows")},
        {"1 2 3 4 5 6 7 8", "1-8"},
        {"S-Tab", "Shift-Tab"},
        {"C-l", "Ctrl-L"},
    };
    for (size_t i = 0; i < COUNT_OF(ABBREVIATIONS); i++) {
        if (!strcmp(keys, ABBREVIATIONS[i][0]))
            return _(ABBREVIATIONS[i][1]);
    }
    return keys;
}

/* An action's first keys (rank 0), its second and so on, by their names: "Left Down Up Right". */
static Phrase keys_of_rank(const Bindings *bindings, Context context, const Action *action,
                           int rank)
{
    Phrase group = {{0}};
    for (int i = 0; i < action_line_count(action); i++) {
        const char *key = bindings_key(bindings, context, action->lines[i], rank);
        if (key)
            phrase_add(&group, "%s%s", *group.string ? " " : "", key);
    }
    return group;
}

Phrase bindings_describe_all(const Bindings *bindings, Context context, const Action *action,
                             Phrase (*mark)(Phrase keys))
{
    Phrase keys = {{0}};
    for (int rank = 0;; rank++) {
        Phrase group = keys_of_rank(bindings, context, action, rank);
        if (!*group.string)
            return keys;
        group = phrase_of("%s", abbreviated(group.string));
        group = mark ? mark(group) : group;
        /* TRANSLATORS: keys that do the same, as in "arrows or h j k l". */
        keys = rank > 0 ? phrase_of(C_("keys", "%s or %s"), keys.string, group.string) : group;
    }
}

Phrase bindings_describe(const Bindings *bindings, Context context, const Action *action, bool all)
{
    return all ? bindings_describe_all(bindings, context, action, NULL)
               : phrase_of("%s", abbreviated(keys_of_rank(bindings, context, action, 0).string));
}
