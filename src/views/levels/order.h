/* The commands that choose a level, or go on to the next. */
#ifndef SHMOBLE_VIEWS_LEVELS_ORDER_H
#define SHMOBLE_VIEWS_LEVELS_ORDER_H

#include "commands/command.h"

extern const View LEVELS_VIEW;

/* Opens the list. It is at the chosen level if that is the player's own, or else at the game's. */
void levels_open_list(Game *game);

/* Makes a level the chosen one in the list, and sets about the pars that the list then shows. */
void levels_choose(Game *game, const Level *level);

/* A collection's first level that has not been won; failing that, its first. */
const Level *levels_first_unbeaten(const Game *game, const Collection *collection);

#endif
