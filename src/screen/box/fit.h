/* How large a box can be drawn in some room, and where it then goes. */
#ifndef SHMOBLE_SCREEN_BOX_FIT_H
#define SHMOBLE_SCREEN_BOX_FIT_H

#include "screen/box/frame.h"

enum { ART_MAX_SCALE = 12 };

/* Where a BoxFrame is drawn on the screen, and at what size. */
typedef struct {
    Rect room;   /* the space that the box may swing into as it turns */
    Rect area;   /* the space that the box takes at rest */
    int scale;   /* rows to a cell. At 1 it is a sign a cell, with no walls */
    int across;  /* columns to a cell: twice the scale, or 1 where even 2 is too wide */
    Point pivot; /* the point of the box that is at the corner of the character at `y` and `x` */
    int y, x;
} BoxArt;

typedef enum { FIT_EVERY_TURN, FIT_THIS_TURN } Fit;

/* The largest drawing that fits, centred in `room`, up to a scale of `most`. */
BoxArt box_art_within(const BoxFrame *frame, Rect room, Fit fit, int most);
/* The thickness of the walls at a scale, in rows. */
int box_art_wall_rows(const BoxFrame *frame, int scale);

#endif
