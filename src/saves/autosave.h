/*
 * Saving a game as it is played, and loading it again. Play goes on after any failure, so false
 * means only that `error` has something to tell the player. A failure to save is reported when it
 * begins, and again at each win and at the close, for as long as something is unsaved.
 */
#ifndef SHMOBLE_SAVES_AUTOSAVE_H
#define SHMOBLE_SAVES_AUTOSAVE_H

#include "game/game.h"
#include "saves/file.h"

/*
 * The format of the save that the views share. Its record "panels" has the small things that cost
 * nothing to lose, a field each.
 */
SaveFormat autosave_panels_format(const Game *game);

/* Has each view take its part of that save. */
bool autosave_restore_views(Game *game, Records *panels, Error *error);

/* Loads what was saved into a new game, which is saved from then on. */
bool autosave_load(Game *game, Error *error);

/* Reads the records of the puzzles and the days, for a command that plays nothing. */
bool autosave_read_progress(Records *records, Error *error);

/* Takes in the records of the puzzles and the days that other games have saved since. */
void autosave_catch_up(Game *game);

/* Puts what a command has changed into the records, even in a game that is not saved. */
void autosave_note(Game *game);

/* Appends what has changed to the journals. It never waits for the disk or for a lock. */
bool autosave_keep(Game *game, Error *error);

/* Saves everything that the game knows, even if its files were deleted, and waits for the disk. */
bool autosave_close(Game *game, Error *error);

/* Stops saving, as if the game were killed. Call this or autosave_close before game_destroy. */
void autosave_stop(Game *game);

#endif
