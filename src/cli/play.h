/* The game, for another subcommand to end in. */
#ifndef SHMOBLE_CLI_PLAY_H
#define SHMOBLE_CLI_PLAY_H

#include "util/span.h"

/* Opens the stepper at an input's step K, with a remark beside it. It reports its own errors. */
void play_fireballs(Span input, const char *remark);

#endif
