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
} BoxCode;

enum {
    CODE_TOP_BYTE = 56,
    CODE_LONG_SHMOBLE = CODE_TOP_BYTE + 2,
    CODE_GOES_RIGHT = 62,
    CODE_GOES_DOWN = 63,
    CODE_NO_STOT = 63
};

BoxCode box_code(const Position *position);
Position box_from_code(Box box, BoxCode code);

/*
 * Makes every move from a position at once. Returns the moves that are legal and do not lose, a bit
 * for each, and puts the codes that they lead to in `after`. A won position has none.
 */
unsigned box_code_moves(Box box, BoxCode code, BoxCode after[MOVE_COUNT]);

static inline bool box_code_equal(BoxCode a, BoxCode b)
{
    return a.shmobles == b.shmobles && a.smoles == b.smoles;
}

static inline uint64_t box_code_hash(BoxCode code)
{
    return (code.shmobles ^ code.shmobles >> 29) * UINT64_C(0x9e3779b97f4a7c15) +
           (code.smoles ^ code.smoles >> 29) * UINT64_C(0xbf58476d1ce4e5b9);
}

static inline int box_code_shmobles_left(BoxCode code)
{
    return cells_count(code.shmobles & ~code.smoles & GRID_SQUARES) +
           (code.shmobles >> CODE_LONG_SHMOBLE != 0);
}

static inline bool box_code_is_won(BoxCode code)
{
    return !((code.shmobles & ~code.smoles & GRID_SQUARES) | code.shmobles >> CODE_LONG_SHMOBLE);
}

#endif
