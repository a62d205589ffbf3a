/* The commands that choose what is shown, or act on whatever that is. */
#ifndef SHMOBLE_COMMANDS_DISPLAY_H
#define SHMOBLE_COMMANDS_DISPLAY_H

#include "commands/command.h"

/* The words that `focus` takes. The first three name the panels, and are indexed by Panel. */
extern const Choice FOCUSES[];

#endif
