/* A scene as pixels. */
#ifndef SHMOBLE_DRAW_PICTURE_H
#define SHMOBLE_DRAW_PICTURE_H

#include <cairo.h>

#include "box/motion.h"

typedef enum {
    INK_PAPER,
    INK_FLOOR,
    INK_CHUTE,
    INK_GRID,
    INK_WALL,
    INK_SHMOBLE,
    INK_SMOLE,
    INK_STOT,
    INK_MARK,
    INK_HOLE,
    INK_LOG,
    INK_COUNT
} Ink;

/* As 0xRRGGBB. A picture has only these, and blends of them along edges. */
extern const uint32_t INKS[INK_COUNT];

/* A square picture, with the centre of the box in its middle. A caption makes the box smaller. */
typedef struct {
    int size, cell;      /* in pixels */
    const char *caption; /* may be empty */
} Framing;

/* Paints over the whole of an RGB24 surface of that size. */
void picture_paint(cairo_t *cairo, Framing framing, const Scene *scene);

#endif
