/* The list of levels as lines of text, for plain play. */
#ifndef SHMOBLE_VIEWS_LEVELS_DESCRIBE_H
#define SHMOBLE_VIEWS_LEVELS_DESCRIBE_H

#include "game/game.h"

void describe_levels(const Game *game, Buffer *text);

#endif
