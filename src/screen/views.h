/* The table of views. */
#ifndef SHMOBLE_SCREEN_VIEWS_H
#define SHMOBLE_SCREEN_VIEWS_H

#include "game/view.h"

/* Every view, in the order of the help. NULL ends the list. */
extern const View *const VIEWS[];

#endif
