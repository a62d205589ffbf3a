/* A scene as pixels. */
#ifndef SHMOBLE_DRAW_PICTURE_H
#define SHMOBLE_DRAW_PICTURE_H

#include <cairo.h>

#include "box/motion.h"

typedef enum {
    COLOR_PAPER,
    COLOR_FLOOR,
    COLOR_CHUTE,
    COLOR_GRID,
    COLOR_WALL,
    COLOR_SHMOBLE,
    COLOR_SMOLE,
    COLOR_STOT,
    COLOR_MARK,
    COLOR_HOLE,
    COLOR_LOG,
    COLOR_COUNT
} Color;

/* As 0xRRGGBB. A picture has only these, and blends of them along edges. */
extern const uint32_t COLORS[COLOR_COUNT];

/* A square picture, with the centre of the box in its middle. A caption makes the box smaller. */
typedef struct {
    int size, cell;      /* in pixels */
    const char *caption; /* may be empty */
} Framing;

/* Paints over the whole of an RGB24 surface of that size. */
void picture_paint(cairo_t *cairo, Framing framing, const Scene *scene);

#endif
