/* The keys in force. Each is bound to a command line. */
#ifndef SHMOBLE_KEYS_BINDINGS_H
#define SHMOBLE_KEYS_BINDINGS_H

#include <stdbool.h>
#include <stddef.h>

#include "keys/action.h"
#include "util/error.h"
#include "util/phrase.h"
#include "util/span.h"

enum {
    BINDINGS_MAX = 500,
    BINDINGS_MAX_ACTIONS = 160,
    KEY_NAME_SIZE = 16,
    BINDING_LINE_SIZE = 256
};

typedef struct {
    Context context;
    bool custom; /* bound by the player, not by default */
    char key[KEY_NAME_SIZE];
    char line[BINDING_LINE_SIZE];
} Binding;

/* All zeros binds nothing. */
typedef struct {
    Binding all[BINDINGS_MAX];
    size_t count;
    Action actions[BINDINGS_MAX_ACTIONS];
    size_t action_count;
} Bindings;

/* Do the keys of `from` apply in `context`, where that has none of its own? */
bool bindings_inherit(Context context, Context from);

/* Lists an action, and binds its default keys. */
void bindings_add_action(Bindings *bindings, Action action);

/* The action with this command line, of this context or of everywhere; or NULL. */
const Action *bindings_action(const Bindings *bindings, Context context, const char *line);

/* Binding or unbinding a key everywhere also removes its box, fireballs and scale bindings. */
bool bindings_bind(Bindings *bindings, const Binding *binding, Error *error);
void bindings_unbind(Bindings *bindings, Context context, const char *key);

/* The line bound to a key in this very context, or NULL. */
const char *bindings_own(const Bindings *bindings, Context context, const char *key);

/* The line that a key runs in a context: its own, or else the one it has everywhere. */
const char *bindings_line(const Bindings *bindings, Context context, const char *key);

/* The key that runs `line` in a context, after skipping `skip` others that do; or NULL. */
const char *bindings_key(const Bindings *bindings, Context context, const char *line, int skip);

/* An action's keys for a person to read, as in "+ - |" or "arrows". With `all`, its others too. */
Phrase bindings_describe(const Bindings *bindings, Context context, const Action *action, bool all);

/* The same with all its keys, each group of which passes through `mark` unless that is NULL. */
Phrase bindings_describe_all(const Bindings *bindings, Context context, const Action *action,
                             Phrase (*mark)(Phrase keys));

#endif
