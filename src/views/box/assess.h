/* After each command the solver assesses the box, and the game reports what it finds. */
#ifndef SHMOBLE_VIEWS_BOX_ASSESS_H
#define SHMOBLE_VIEWS_BOX_ASSESS_H

#include "game/game.h"

/* The box's `follow_up`. It records a win, and with `announce` tells of it, a loss or a dead end.
 */
void assess_box(Game *game, bool announce);

/* Has the solver explore a start. If `*par` is unknown, fills it in once the solver knows it. */
bool assess_start(Game *game, const Position *start, int *par, Error *error);

/* Does that for the present puzzle, and notes its par. */
bool assess_par(Game *game, Error *error);

#endif
