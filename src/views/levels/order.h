/* The commands that choose a level, or go on to the next. */
#ifndef SHMOBLE_VIEWS_LEVELS_ORDER_H
#define SHMOBLE_VIEWS_LEVELS_ORDER_H

#include "commands/command.h"

/* A collection's first level that has not been won; failing that, its first. */
const Level *levels_first_unbeaten(const Game *game, const Collection *collection);

#endif
