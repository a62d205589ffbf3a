/* The commands that choose what is shown. */
#ifndef SHMOBLE_COMMANDS_DISPLAY_H
#define SHMOBLE_COMMANDS_DISPLAY_H

#include "commands/command.h"

extern const Command DISPLAY_COMMANDS[];

#endif
