/*
 * A pattern is a position with the difference between shmobles and smoles forgotten. Which moves
 * are legal and what falls where depend on the pattern alone, so a position is a pattern and a
 * pair: which two of its creatures, counted in cell order, are the smoles.
 */
#ifndef SHMOBLE_SOLVE_PATTERN_H
#define SHMOBLE_SOLVE_PATTERN_H

#include <stddef.h>

#include "box/rules.h"

enum {
    PATTERN_KEY_BITS = ORIGINAL_CELL_COUNT + 8,
    PATTERN_MAX_CREATURES = ORIGINAL_CELL_COUNT - 1
};

/* A number below 2^PATTERN_KEY_BITS, never 0, that only this pattern has. */
static inline uint64_t pattern_code(const Position *position)
{
    Cells c = box_fallers(position);
    uint64_t packed = (c >> 8 & 0x3f) | (c >> 11 & 0xfc0) | (c >> 13 & 0x1f000) |
                      (c >> 15 & 0x7e0000) | (c >> 18 & 0x1f800000);
    return packed << 8 | (uint64_t)__builtin_ctzll(position->pieces[PIECE_STOT]) << 2 |
           (uint64_t)position->turn;
}

/* Spreads codes evenly over `count` slots, which is less than 2^32. */
static inline size_t pattern_slot(uint64_t code, size_t count)
{
    return (size_t)((code * UINT64_C(0x9e3779b97f4a7c15) >> 32) * count >> 32);
}

/* How many positions share a pattern of so many creatures. */
static inline size_t pattern_pairs(size_t creatures)
{
    return creatures * (creatures - 1) / 2;
}

/* The number of a pair of creatures, below pattern_pairs. */
static inline size_t pattern_pair(size_t earlier, size_t later)
{
    return pattern_pairs(later) + earlier;
}

/* The pair of a position that has both its smoles. */
static inline size_t pattern_pair_of(const Position *position)
{
    Cells first = cells_first(position->pieces[PIECE_SMOLE]);
    Cells creatures = box_fallers(position);
    return pattern_pair(
        (size_t)cells_count(creatures & (first - 1)),
        (size_t)cells_count(creatures & ((position->pieces[PIECE_SMOLE] ^ first) - 1)));
}

#endif
