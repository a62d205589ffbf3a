/* The commands that make a puzzle: a new one, and the day's. */
#ifndef SHMOBLE_VIEWS_BOX_GENERATE_H
#define SHMOBLE_VIEWS_BOX_GENERATE_H

#include "commands/command.h"
#include "generate/spec.h"

/* Generates a puzzle and opens it. If the search for a new box is slow, a job finishes it. */
bool generated_open(Game *game, PuzzleSpec spec, Error *error);

/* Opens a day's puzzle, where it was left unless it was won. */
bool generated_open_daily(Game *game, Date date, Error *error);

/* Opens another puzzle of the same par: in the original box if this one is, or else a bred one. */
bool generated_open_another(Game *game, Error *error);

#endif
