/* Placing a fireball at the cursor: it is a draft while it is aimed, and then an edit. */
#ifndef SHMOBLE_VIEWS_FIREBALLS_AIM_H
#define SHMOBLE_VIEWS_FIREBALLS_AIM_H

#include "commands/command.h"

/* What undo, redo and restart mean while a fireball is being aimed. */
bool aim_give_up(Game *game, Error *error);

#endif
