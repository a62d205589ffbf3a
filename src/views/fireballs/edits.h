/* The commands that load, edit and write out the fireballs' grid. */
#ifndef SHMOBLE_VIEWS_FIREBALLS_EDITS_H
#define SHMOBLE_VIEWS_FIREBALLS_EDITS_H

#include "views/fireballs/state.h"

/* Loads the judge's input from a text of several lines; and from that or a file. */
CommandFunction command_pasted_grid, command_fireballs;

/* Does a file look like the judge's input? */
bool fireballs_is_in_file(const char *path);

/* Reads a file into `source`, which the caller then loads or frees. */
bool fireballs_read_file(const char *path, Source *source, Error *error);

/* Makes `source` the fireballs' input. The game takes ownership of it, even on failure. */
bool fireballs_load(Game *game, Source source, Error *error);

/*
 * Adds the whole run as an input: from step 0, to K or the present step if that is later. An input
 * cannot hold an edit, so if one was made at a later step, it begins there.
 */
bool fireballs_write_run(const Game *game, Buffer *text, Error *error);

/* The view's `blank` and `export`. */
CommandFunction fireballs_blank;
bool fireballs_export(Game *game, ExportKind kind, Exported *exported, Error *error);

#endif
