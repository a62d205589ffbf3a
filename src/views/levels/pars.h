/* Works out the pars of levels when they are wanted, and notes them in the records. */
#ifndef SHMOBLE_VIEWS_LEVELS_PARS_H
#define SHMOBLE_VIEWS_LEVELS_PARS_H

#include "game/game.h"

/* Finds what it can at once, and leaves the rest to a job, in place of any earlier such job. */
void pars_want(Game *game, const Level *first, int count);

#endif
