/* The commands that load, edit and write out the fireballs' grid. */
#ifndef SHMOBLE_VIEWS_FIREBALLS_EDITS_H
#define SHMOBLE_VIEWS_FIREBALLS_EDITS_H

#include "views/fireballs/state.h"

/* Loads the judge's input from a text of several lines. */
CommandFunction command_pasted_grid;

/* Reads a file into `source`, which the caller then loads or frees. */
bool fireballs_read_file(const char *path, Source *source, Error *error);

/* Refuses halfway through a step. */
bool fireballs_check_whole_step(const Game *game, Error *error);

/* Adds a fireball, or else empties its square. */
bool fireballs_edit(Game *game, bool adds, Fireball ball, Error *error);

/* Makes `source` the fireballs' input. The game takes ownership of it, even on failure. */
bool fireballs_load(Game *game, Source source, Error *error);

#endif
