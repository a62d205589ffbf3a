/* Is the draft any good, and is there a better start in its box? Both are jobs. */
#ifndef SHMOBLE_VIEWS_EDITOR_RATING_H
#define SHMOBLE_VIEWS_EDITOR_RATING_H

#include "commands/command.h"

/* Finds the draft's par, and begins to rate it if it has changed. */
bool rating_assess(Game *game, Error *error);

#endif
