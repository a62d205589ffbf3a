/* The table of views. */
#ifndef SHMOBLE_SCREEN_VIEWS_H
#define SHMOBLE_SCREEN_VIEWS_H

#include "game/view.h"

/* In the order of the help. NULL ends it. */
extern const View *const VIEWS[];

#endif
