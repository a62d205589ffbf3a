/* The commands that move the fireballs through time. */
#ifndef SHMOBLE_VIEWS_FIREBALLS_STEPS_H
#define SHMOBLE_VIEWS_FIREBALLS_STEPS_H

#include "views/fireballs/change.h"

/* Carries on with the seek that loading the saves has begun. */
bool fireballs_resume(Game *game, Error *error);

/* Stops a run or a seek, and brings the panel to the front. */
void fireballs_take_over(Game *game);

/* Makes a change, and moves the cursor to a square. It refuses halfway through a step. */
bool fireballs_change(Game *game, GridChange change, Square cursor, Error *error);
bool fireballs_check_whole_step(const Game *game, Error *error);

/* What undo, redo and restart mean for the fireballs. */
bool fireballs_undo(Game *game, Error *error);
bool fireballs_redo(Game *game, Error *error);
bool fireballs_restart(Game *game, Error *error);

#endif
