/*
 * The palette is the picture's colours, plus a few blends of each pair that can touch, for
 * anti-aliased edges. More blends would look no smoother, and would compress worse.
 */
#include "draw/palette.h"

#include <limits.h>
#include <stddef.h>

#include "draw/picture.h"
#include "util/common.h"

enum { CHANNELS = 3 };

static const struct {
    Color from, to;
    int blends;
} EDGES[] = {
    {COLOR_WALL, COLOR_PAPER, 4},    {COLOR_WALL, COLOR_CHUTE, 3},    {COLOR_GRID, COLOR_FLOOR, 1},
    {COLOR_SHMOBLE, COLOR_FLOOR, 3}, {COLOR_SHMOBLE, COLOR_CHUTE, 3}, {COLOR_SMOLE, COLOR_FLOOR, 3},
    {COLOR_STOT, COLOR_WALL, 1},     {COLOR_HOLE, COLOR_PAPER, 1},    {COLOR_LOG, COLOR_FLOOR, 2},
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
    for (Color color = 0; color < COLOR_COUNT; color++)
        palette->colors[palette->count++] = COLORS[color];
    for (size_t i = 0; i < COUNT_OF(EDGES); i++) {
        for (int part = 1; part <= EDGES[i].blends; part++)
            palette->colors[palette->count++] =
                blend(COLORS[EDGES[i].from], COLORS[EDGES[i].to], part, EDGES[i].blends + 1);
    }
    for (size_t i = 0; i < COUNT_OF(palette->cache); i++)
        palette->cache[i] = COLORS[0] << 8;
}

uint8_t palette_find(Palette *palette, uint32_t color)
{
    uint32_t *slot = &palette->cache[color * 0x9e3779b1U >> (32 - PALETTE_CACHE_BITS)];
    if (*slot >> 8 != color)
        *slot = color << 8 | nearest(palette, color);
    return (uint8_t)*slot;
}
