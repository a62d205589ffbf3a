/* What a piece looks like, in ASCII, in a cell of any size. */
#ifndef SHMOBLE_SCREEN_BOX_FACES_H
#define SHMOBLE_SCREEN_BOX_FACES_H

#include "box/motion.h"
#include "screen/inks.h"

/* A sprite as the screen shows it. */
typedef struct {
    Sprite sprite;
    int shade;
    bool is_ghost; /* a bodiless outline of where a piece was, or should go */
} Figure;

/* One character of a figure. */
typedef struct {
    char character;
    Ink front, back; /* `back` is INK_NONE where the figure leaves its cell uncovered */
    bool is_face;
} Stroke;

/* The long shmoble has a colour of its own. Among the rescued, this shade stands for it. */
enum { SHADE_LONG = UINT8_MAX };

Figure figure_rescued(int shade);

Ink figure_body(const Figure *figure);

/*
 * The character at a place in a cell that is `scale` rows by twice as many columns. Here the mate
 * of a half is its direction on the screen.
 */
Stroke figure_stroke(const Figure *figure, int scale, int row, int column);

/* Paints a figure by itself, with its top left corner at a place on the screen. */
void figure_draw(const Figure *figure, int scale, Rect area, int y, int x);

#endif
