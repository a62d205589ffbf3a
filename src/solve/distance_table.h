/*
 * The solver's table: the exact distance to a win from the positions that a game keeps landing on.
 * tools/make_table.c writes it, and it is linked into the program.
 *
 * It begins with a hash table of TABLE_SLOTS 64-bit words, probed linearly. A word is 0, or a
 * pattern's code above the offset of its record. The records follow. Each is a byte, the least
 * distance of any of the pattern's positions, and then half a byte for each pair: how much further
 * that position is.
 */
#ifndef SHMOBLE_SOLVE_DISTANCE_TABLE_H
#define SHMOBLE_SOLVE_DISTANCE_TABLE_H

#include "box/rules.h"
#include "solve/distance.h"

enum {
    TABLE_SLOTS = 320 * 1000,
    TABLE_OFFSET_BITS = 24,
    TABLE_HALF_TOO_FAR = 14, /* the distance does not fit, and is left to the search */
    TABLE_HALF_NO_WIN = 15,
};

/* The distance, or DISTANCE_UNKNOWN if the table lacks it. The position must have both smoles. */
int distance_table_look_up(const Position *position);

#endif
