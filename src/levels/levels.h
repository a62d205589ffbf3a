/* Our own levels, and what earns a star. A level's number and start may never change. */
#ifndef SHMOBLE_LEVELS_LEVELS_H
#define SHMOBLE_LEVELS_LEVELS_H

#include <stddef.h>

#include "levels/collection.h"

enum { LEVEL_MOST_STARS = 3 };

/* The ids of our collection, of the recent puzzles, and the least of a file's. Saves hold them. */
enum { NUMBERED_ID = 0, RECENT_ID = 2, FIRST_FILE_ID = 101 };

/* Our levels in the order of play: the main path, and then the other chapters. */
const Collection *levels_numbered(void);

/* One of them, by a number from 1 to their count. */
const Level *level_numbered(int number);

/* How many of the first levels are the main path. Which those are may change. */
int levels_path_length(void);

/* Both take NULL for no level. */
bool level_is_on_path(const Level *level);
bool level_ends_path(const Level *level);

/* Is it one of the original box's longest? */
bool level_is_bonus(const Level *level, int par);

/* The stars for an unaided win: three at par, two within 1.5 times par, and otherwise one. */
int level_stars(size_t moves, int par);

#endif
