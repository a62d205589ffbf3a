/* The commands that choose a level, or go on to the next. */
#ifndef SHMOBLE_COMMANDS_BOX_LEVELS_H
#define SHMOBLE_COMMANDS_BOX_LEVELS_H

#include "commands/command.h"

/* The first level, in the order of the chapters, that has no unaided win; failing that, level 1. */
int levels_first_unbeaten(const Game *game);

#endif
