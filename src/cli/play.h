/* The game, for another subcommand to end in. */
#ifndef SHMOBLE_CLI_PLAY_H
#define SHMOBLE_CLI_PLAY_H

#include "util/span.h"

/* Opens the stepper on an input, as --fireballs does on a file. It reports its own errors. */
void play_fireballs(Span input);

#endif
