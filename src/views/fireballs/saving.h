/*
 * The fireballs' part of the save, which is the record "fireballs". It has a field grid.ID for each
 * grid that a window has edited, and a field grid for the latest that has no edits. Of them all,
 * the latest is shown.
 *
 * A value is lines with tabs between them: grid N K NAME; ball R C M S D, for each fireball of the
 * input; add STEP R C M S D and remove STEP R C, for the edits; step STEP [half]; and cursor R C.
 */
#ifndef SHMOBLE_VIEWS_FIREBALLS_SAVING_H
#define SHMOBLE_VIEWS_FIREBALLS_SAVING_H

#include "views/fireballs/state.h"

/* It leaves a seek for the saved step under way. */
bool fireballs_restore(Game *game, Records *records, Error *error);
void fireballs_note(Game *game, Records *records);
bool fireballs_is_valid(const Field *field);

#endif
