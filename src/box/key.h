/* A position in two words, for hash tables. It omits the box, and cannot hold a lost game. */
#ifndef SHMOBLE_BOX_KEY_H
#define SHMOBLE_BOX_KEY_H

#include "box/rules.h"

/* The grid leaves each word's top byte free: one holds the turn, and one the stot's square. */
typedef struct {
    uint64_t shmobles, smoles;
} BoxKey;

enum { KEY_TOP_BYTE = 56, KEY_NO_STOT = 63 };

static inline BoxKey box_key(const Position *position)
{
    uint64_t stot = (uint64_t)__builtin_ctzll(position->stot | (Cells)1 << KEY_NO_STOT);
    return (BoxKey){position->shmobles | (uint64_t)position->turn << KEY_TOP_BYTE,
                    position->smoles | stot << KEY_TOP_BYTE};
}

static inline Position box_from_key(Box box, BoxKey key)
{
    return (Position){box,
                      key.shmobles & GRID_SQUARES,
                      key.smoles & GRID_SQUARES,
                      (Cells)1 << (key.smoles >> KEY_TOP_BYTE) & GRID_SQUARES,
                      (int)(key.shmobles >> KEY_TOP_BYTE),
                      0};
}

static inline bool box_key_equal(BoxKey a, BoxKey b)
{
    return a.shmobles == b.shmobles && a.smoles == b.smoles;
}

static inline uint64_t box_key_hash(BoxKey key)
{
    return (key.shmobles ^ key.shmobles >> 29) * UINT64_C(0x9e3779b97f4a7c15) +
           (key.smoles ^ key.smoles >> 29) * UINT64_C(0xbf58476d1ce4e5b9);
}

static inline bool box_key_is_won(BoxKey key)
{
    return !(key.shmobles & GRID_SQUARES);
}

#endif
