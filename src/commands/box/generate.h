/* The commands that make a puzzle: a new one, and the day's. */
#ifndef SHMOBLE_COMMANDS_BOX_GENERATE_H
#define SHMOBLE_COMMANDS_BOX_GENERATE_H

#include "commands/command.h"
#include "generate/spec.h"

/* A new box that is slow to come is left to a job. */
bool generated_open(Game *game, PuzzleSpec spec, Error *error);

/* Opens where it was left, if it is in the history and was not won. */
bool generated_open_daily(Game *game, Date date, Error *error);

/* Another of the same par, in the original box or, if the present one is not that, a new one. */
bool generated_open_another(Game *game, Error *error);

#endif
