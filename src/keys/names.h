/* The names of keys, as a player may write them, and the titles of their contexts. */
#ifndef SHMOBLE_KEYS_NAMES_H
#define SHMOBLE_KEYS_NAMES_H

#include "keys/bindings.h"
#include "util/error.h"

/* Takes `[IN] KEY` off a command's arguments, into a binding. */
bool key_name_take(const Bindings *bindings, Span *arguments, Binding *binding, Error *error);

/* A context as a heading shows it, translated. One that has no title is shown by its name. */
const char *context_title(Context context);

#endif
