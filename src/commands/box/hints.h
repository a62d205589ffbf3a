/* The commands that ask the solver for help. */
#ifndef SHMOBLE_COMMANDS_BOX_HINTS_H
#define SHMOBLE_COMMANDS_BOX_HINTS_H

#include "commands/command.h"

extern const Command HINT_COMMANDS[];

#endif
