/*
 * What the side panels and the editor hold, as records:
 *
 *     grid.ID fireballs LINES    a grid that one window has edited
 *     grid fireballs LINES       the latest that has no edits. Of them all, the latest is shown
 *     draft ROWS yes             one of the editor's drafts: all 7 x 7, between slashes
 *     zoom panels on|off
 *     view panels still|turning  once the player has chosen, or has been offered the choice
 *     tune panels NOTES|none
 *
 * A grid's LINES have tabs between them: grid N K NAME; ball R C M S D, for each fireball of the
 * input; add STEP R C M S D and remove STEP R C, for the edits; step STEP [half]; and cursor R C.
 */
#ifndef SHMOBLE_VIEWS_FIREBALLS_SAVING_H
#define SHMOBLE_VIEWS_FIREBALLS_SAVING_H

#include "game/game.h"

enum { PANELS_SLOTS = 3 };

/* The records, and how the panels stood when they were last put into them. */
typedef struct {
    Records records;
    Phrase slots[PANELS_SLOTS];
    Position draft;
    uint64_t fireball_revision;
    Phrase place;              /* the step and the cursor */
    Phrase grid_name;          /* of the field that the grid was last put into */
    uint64_t source;           /* the serial of that grid's input */
    size_t edits_at, place_at; /* where those parts of its value begin */
} Panels;

/* Puts the records into a new game, with a seek for the fireballs' step under way. */
bool panels_restore(Panels *panels, Game *game, Error *error);

/* Puts whatever has changed in the game into the records. */
void panels_note(Panels *panels, const Game *game);

bool panels_is_valid(const Field *field);

#endif
