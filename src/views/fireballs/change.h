/* A change by hand to the fireballs' grid, as the edits that make it. It is one step of undo. */
#ifndef SHMOBLE_VIEWS_FIREBALLS_CHANGE_H
#define SHMOBLE_VIEWS_FIREBALLS_CHANGE_H

#include "views/fireballs/state.h"

enum { CHANGE_SIDES = 4, CHANGE_LARGEST_CROWD = 8 };

typedef struct {
    Edit edits[CHANGE_SIDES * (CHANGE_LARGEST_CROWD + 2)];
    size_t count;
} GridChange;

/* With the mirror on, each of these is made on all four sides. */
GridChange change_adding(const Game *game, Fireball ball);
GridChange change_emptying(const Game *game, Square square);

/* Puts the fireball that is being aimed in, in place of the one that was picked up. */
GridChange change_of_aim(const Game *game);

/* Can a fireball be taken out of this crowd? That is to empty the square, and put the rest back. */
bool change_can_pick_from(Crowd crowd);

#endif
