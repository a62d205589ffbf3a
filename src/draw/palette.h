/* One set of colours for every frame of a GIF, so that none flickers. */
#ifndef SHMOBLE_DRAW_PALETTE_H
#define SHMOBLE_DRAW_PALETTE_H

#include <stdint.h>

enum { PALETTE_SIZE = 32, PALETTE_CACHE_BITS = 12 };

typedef struct {
    uint32_t colors[PALETTE_SIZE]; /* as 0xRRGGBB */
    int count;
    uint32_t cache[1 << PALETTE_CACHE_BITS]; /* each is a colour << 8 | its nearest entry */
} Palette;

/* The box's colours; and the fire's, which go from the night in entry 0 up to white heat. */
void palette_of_box(Palette *palette);
void palette_of_fire(Palette *palette);

/* The colour of a heat from 0 to 1, which may lie between two of the fire's entries. */
uint32_t palette_fire_color(float heat);

/* The entry nearest to a colour. */
uint8_t palette_find(Palette *palette, uint32_t color);

#endif
