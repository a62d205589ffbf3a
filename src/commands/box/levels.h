/* The commands that choose a level, or go on to the next. */
#ifndef SHMOBLE_COMMANDS_BOX_LEVELS_H
#define SHMOBLE_COMMANDS_BOX_LEVELS_H

#include "commands/command.h"

extern const Command LEVEL_COMMANDS[];

#endif
