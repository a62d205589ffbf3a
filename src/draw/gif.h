/* A looping GIF, written a frame at a time. However long, it keeps two frames in memory. */
#ifndef SHMOBLE_DRAW_GIF_H
#define SHMOBLE_DRAW_GIF_H

#include <stdbool.h>
#include <stdio.h>

#include <cairo.h>

#include "draw/palette.h"

typedef struct Gif Gif;

/* If one fails, errno says why. */
Gif *gif_begin(FILE *stream, int size, void (*make_palette)(Palette *palette));

/* `surface` is RGB24, and `delay` in hundredths of a second. */
bool gif_add(Gif *gif, cairo_surface_t *surface, int delay);

/* Finishes the file and frees `gif`. Call it even after a failure. */
bool gif_end(Gif *gif);

#endif
