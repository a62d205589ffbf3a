/* A position in two words, for hash tables. It omits the box, and cannot hold a lost game. */
#ifndef SHMOBLE_BOX_CODE_H
#define SHMOBLE_BOX_CODE_H

#include "box/rules.h"

/*
 * The cells of the long pieces are in both sets. The grid leaves each word's top byte free. The
 * first holds the turn, and above it the long shmoble's first square, counted from 1. The second
 * holds the stot's square, and above it whether the long shmoble goes on to the right or down.
 */
typedef struct {
    uint64_t shmobles, smoles;
} BoxKey;

enum {
    KEY_TOP_BYTE = 56,
    KEY_LONG_SHMOBLE = KEY_TOP_BYTE + 2,
    KEY_GOES_RIGHT = 62,
    KEY_GOES_DOWN = 63,
    KEY_NO_STOT = 63
};

BoxKey box_key(const Position *position);
Position box_from_key(Box box, BoxKey key);

/*
 * Makes every move from a position at once. Returns the moves that are legal and do not lose, a bit
 * for each, and puts the keys that they lead to in `after`. A won position has none.
 */
unsigned box_key_moves(Box box, BoxKey key, BoxKey after[MOVE_COUNT]);

static inline bool box_key_equal(BoxKey a, BoxKey b)
{
    return a.shmobles == b.shmobles && a.smoles == b.smoles;
}

static inline uint64_t box_key_hash(BoxKey key)
{
    return (key.shmobles ^ key.shmobles >> 29) * UINT64_C(0x9e3779b97f4a7c15) +
           (key.smoles ^ key.smoles >> 29) * UINT64_C(0xbf58476d1ce4e5b9);
}

static inline int box_key_shmobles_left(BoxKey key)
{
    return cells_count(key.shmobles & ~key.smoles & GRID_SQUARES) +
           (key.shmobles >> KEY_LONG_SHMOBLE != 0);
}

static inline bool box_key_is_won(BoxKey key)
{
    return !((key.shmobles & ~key.smoles & GRID_SQUARES) | key.shmobles >> KEY_LONG_SHMOBLE);
}

#endif
