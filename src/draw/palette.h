/* One set of colours for every frame of every GIF, so that none flickers. */
#ifndef SHMOBLE_DRAW_PALETTE_H
#define SHMOBLE_DRAW_PALETTE_H

#include <stdint.h>

enum { PALETTE_SIZE = 32, PALETTE_CACHE_BITS = 12 };

typedef struct {
    uint32_t colors[PALETTE_SIZE]; /* as 0xRRGGBB */
    int count;
    uint32_t cache[1 << PALETTE_CACHE_BITS]; /* each is a colour << 8 | its nearest entry */
} Palette;

void palette_init(Palette *palette);

/* The entry nearest to a colour. */
uint8_t palette_find(Palette *palette, uint32_t color);

#endif
