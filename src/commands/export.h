/* Writing the panel in focus as text, or having shmoble-draw write it as a picture. */
#ifndef SHMOBLE_COMMANDS_EXPORT_H
#define SHMOBLE_COMMANDS_EXPORT_H

#include "commands/command.h"

/* The path of shmoble-draw: beside this program, or else a bare name to look for on the PATH. */
Path export_program(void);

/* Sets `error` to why shmoble-draw could not be run, going by errno. */
bool export_cannot_start(Error *error);

#endif
