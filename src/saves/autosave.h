/*
 * When the game is saved and how it comes back. Play goes on whatever the trouble, so each function
 * returns false only to say that `error` has something to tell. A failure is told when it begins,
 * and again at each win and at the close for as long as something is not saved.
 */
#ifndef SHMOBLE_SAVES_AUTOSAVE_H
#define SHMOBLE_SAVES_AUTOSAVE_H

#include "game/game.h"

/* Loads what was saved into a new game, which is saved from then on. */
bool autosave_load(Game *game, Error *error);

/* Takes in the bests and the unfinished levels that other games have saved since. */
void autosave_catch_up(Game *game);

/* Saves what has changed, at a cost that follows only that. It never waits. */
bool autosave_keep(Game *game, Error *error);

/* Saves all that the game knows, whatever has become of the files, and waits for the disk. */
bool autosave_close(Game *game, Error *error);

/* Saves no more, just as if the game had been killed. This or closing must come before its end. */
void autosave_stop(Game *game);

/* The prompt's history, each line with a newline; and one more line for it. */
bool autosave_load_lines(Game *game, Buffer *lines, Error *error);
void autosave_add_line(Game *game, Span line);

#endif
