/* Is the draft any good, and is there a better start in its box? Both are jobs. */
#ifndef SHMOBLE_VIEWS_EDITOR_RATING_H
#define SHMOBLE_VIEWS_EDITOR_RATING_H

#include "commands/command.h"

/* Begins to rate the draft, if it has changed. */
bool rating_follow_draft(Game *game, Error *error);

#endif
