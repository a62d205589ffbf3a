/*
 * The box's palette is the picture's colours, plus a few blends of each pair that can touch, for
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

static void fill_cache(Palette *palette)
{
    for (size_t i = 0; i < COUNT_OF(palette->cache); i++)
        palette->cache[i] = palette->colors[0] << 8;
}

uint32_t palette_fire_color(float heat)
{
    enum { PARTS = 64 };
    static const uint32_t STOPS[] = {0x080614, 0x2a0d4a, 0x6b1460, 0xb8243f,
                                     0xee5a14, 0xfda016, 0xffdf5e, 0xfffdf0};
    int last = COUNT_OF(STOPS) - 1;
    int place = clamp_int((int)(heat * (float)(last * PARTS)), 0, last * PARTS - 1);
    return blend(STOPS[place / PARTS], STOPS[place / PARTS + 1], place % PARTS, PARTS);
}

void palette_of_fire(Palette *palette)
{
    for (palette->count = 0; palette->count < PALETTE_SIZE; palette->count++)
        palette->colors[palette->count] =
            palette_fire_color((float)palette->count / (PALETTE_SIZE - 1));
    fill_cache(palette);
}

void palette_of_box(Palette *palette)
{
    *palette = (Palette){.count = 0};
    for (Color color = 0; color < COLOR_COUNT; color++)
        palette->colors[palette->count++] = COLORS[color];
    for (size_t i = 0; i < COUNT_OF(EDGES); i++) {
        for (int part = 1; part <= EDGES[i].blends; part++)
            palette->colors[palette->count++] =
                blend(COLORS[EDGES[i].from], COLORS[EDGES[i].to], part, EDGES[i].blends + 1);
    }
    fill_cache(palette);
}

uint8_t palette_find(Palette *palette, uint32_t color)
{
    uint32_t *slot = &palette->cache[color * 0x9e3779b1U >> (32 - PALETTE_CACHE_BITS)];
    if (*slot >> 8 != color)
        *slot = color << 8 | nearest(palette, color);
    return (uint8_t)*slot;
}
