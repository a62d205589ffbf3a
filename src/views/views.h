/* The table of views. `make` writes it, from the files that Makefile.am lists for this folder. */
#ifndef SHMOBLE_VIEWS_VIEWS_H
#define SHMOBLE_VIEWS_VIEWS_H

#include "game/view.h"

/* Every view, in the order of the help. NULL ends the list. */
extern const View *const VIEWS[];

#endif
