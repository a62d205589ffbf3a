/*
 * The palette is the inks, plus a few blends of each pair that can touch, for anti-aliased edges.
 * More blends would look no smoother, and would compress worse.
 */
#include "draw/palette.h"

#include <limits.h>
#include <stddef.h>

#include "draw/picture.h"
#include "util/common.h"

enum { CHANNELS = 3 };

static const struct {
    Ink from, to;
    int blends;
} EDGES[] = {
    {INK_WALL, INK_PAPER, 4},    {INK_WALL, INK_CHUTE, 3},    {INK_GRID, INK_FLOOR, 1},
    {INK_SHMOBLE, INK_FLOOR, 3}, {INK_SHMOBLE, INK_CHUTE, 3}, {INK_SMOLE, INK_FLOOR, 3},
    {INK_STOT, INK_WALL, 1},     {INK_HOLE, INK_PAPER, 1},    {INK_LOG, INK_FLOOR, 2},
};

static int channel(uint32_t color, int index)
{
    return (int)(color >> 8 * index & 0xff);
}

static uint32_t blend(uint32_t from, uint32_t to, int part, int whole)
{
    uint32_t color = 0;
    for (int i = 0; i < CHANNELS; i++)
        color |= (uint32_t)((channel(from, i) * (whole - part) + channel(to, i) * part) / whole)
                 << 8 * i;
    return color;
}

static uint8_t nearest(const Palette *palette, uint32_t color)
{
    int best = 0;
    int least = INT_MAX;
    for (int entry = 0; entry < palette->count; entry++) {
        int distance = 0;
        for (int i = 0; i < CHANNELS; i++) {
            int difference = channel(color, i) - channel(palette->colors[entry], i);
            distance += difference * difference;
        }
        if (distance < least) {
            least = distance;
            best = entry;
        }
    }
    return (uint8_t)best;
}

void palette_init(Palette *palette)
{
    *palette = (Palette){.count = 0};
    for (Ink ink = 0; ink < INK_COUNT; ink++)
        palette->colors[palette->count++] = INKS[ink];
    for (size_t i = 0; i < COUNT_OF(EDGES); i++) {
        for (int part = 1; part <= EDGES[i].blends; part++)
            palette->colors[palette->count++] =
                blend(INKS[EDGES[i].from], INKS[EDGES[i].to], part, EDGES[i].blends + 1);
    }
    for (size_t i = 0; i < COUNT_OF(palette->cache); i++)
        palette->cache[i] = INKS[0] << 8;
}

uint8_t palette_find(Palette *palette, uint32_t color)
{
    uint32_t *slot = &palette->cache[color * 0x9e3779b1U >> (32 - PALETTE_CACHE_BITS)];
    if (*slot >> 8 != color)
        *slot = color << 8 | nearest(palette, color);
    return (uint8_t)*slot;
}
