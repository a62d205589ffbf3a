/* The names of keys, as a player may write them. */
#ifndef SHMOBLE_KEYS_NAMES_H
#define SHMOBLE_KEYS_NAMES_H

#include "keys/bindings.h"
#include "util/error.h"

/* Takes `[IN] KEY` off a command's arguments, into a binding. */
bool key_name_take(const Bindings *bindings, Span *arguments, Binding *binding, Error *error);

#endif
