/*
 * The formats before version 4. Each is only a reader that yields records. In all of them a line
 * "time NANOSECONDS" dates the lines after it, and in a journal a line replaces the earlier one of
 * its kind. The first versions have no times.
 *
 * progress 1 to 3:
 *
 *     best START MOVES             par START PAR             helped START
 *     unfinished START INDEX STEPS a level's game, and how many of its moves and restarts are
 * played daily DATE BEST [run|late]   BEST is 0 if it was won only with help puzzle START ORIGIN
 * STEPS    these three act on the present entry of one history, which runs steps STEPS through up
 * to 100 puzzles. An ORIGIN may also be "level" at INDEX opened                       nothing has
 * been done since the player came to that puzzle
 *
 * panels 1 to 3: the lines of a grid, as views/fireballs/saving.h has them; zoom [off]; view; tune;
 * and draft ROWS, which in version 1 is the original box's cells. "edits N" and "drafts N" keep
 * only the first N of those.
 *
 * history 1 and 2: "line TEXT" for each line of the prompt's. They yield "line STAMP TEXT".
 */
#ifndef SHMOBLE_SAVES_OLD_FORMATS_H
#define SHMOBLE_SAVES_OLD_FORMATS_H

#include "saves/file.h"

void old_read_progress(SavedFile *file, Records *records);
void old_read_panels(SavedFile *file, Records *records);
void old_read_history(SavedFile *file, Records *records);

#endif
