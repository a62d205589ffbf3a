/* The commands that choose what is shown. */
#ifndef SHMOBLE_COMMANDS_DISPLAY_H
#define SHMOBLE_COMMANDS_DISPLAY_H

#include "commands/command.h"

/* What `focus` takes. The first are the panels, in their order. */
extern const Choice FOCUSES[];

#endif
