/* Our own levels, and what earns a star. A level's number and start may never change. */
#ifndef SHMOBLE_LEVELS_LEVELS_H
#define SHMOBLE_LEVELS_LEVELS_H

#include <stddef.h>

#include "levels/collection.h"

enum { LEVEL_MOST_STARS = 3 };

/* The ids of our two collections, of the recent puzzles, and the least of a file's. Saves hold
 * them. */
enum { NUMBERED_ID = 0, PATH_ID = 1, RECENT_ID = 2, FIRST_FILE_ID = 101 };

/* The main path: the first lessons, and then the best of the numbered levels. It may change. */
const Collection *levels_path(void);

/* The numbered levels, in the order in which `onward` meets them. */
const Collection *levels_numbered(void);

/* One of them, by a number from 1 to their count. */
const Level *level_numbered(int number);

/* Is it one of the original box's longest? */
bool level_is_bonus(const Level *level, int par);

/* The stars for an unaided win: three at par, two within 1.5 times par, and otherwise one. */
int level_stars(size_t moves, int par);

#endif
