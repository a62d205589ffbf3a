/*
 * The characters that a grid is drawn on. Each is two pixels, one above the other, or else a sign.
 * Places on it wrap round, as the grid does.
 */
#ifndef SHMOBLE_VIEWS_FIREBALLS_PICTURE_CANVAS_H
#define SHMOBLE_VIEWS_FIREBALLS_PICTURE_CANVAS_H

#include "screen/inks.h"
#include "views/fireballs/picture/sight.h"

/* How a square is drawn, from the smallest up. */
typedef enum {
    DETAIL_HEAT,  /* a pixel, or a share of one */
    DETAIL_ARROW, /* an arrow */
    DETAIL_MASS,  /* an arrow and the mass */
    DETAIL_BALL,  /* a ball and its tail, in signs */
    DETAIL_FIRE   /* the same, in pixels */
} Detail;

/* Where some or all of the grid is drawn, and how. */
typedef struct {
    Rect area; /* the squares, without the numbers of the rows and columns */
    Detail detail;
    bool has_masses;     /* as numbers */
    double across, down; /* characters to a square */
    int size;            /* the grid's N */
    Square first;
    int rows, columns;
} GridView;

typedef struct {
    Ink upper, lower;
    wchar_t sign; /* if not 0, it is shown in `front` on `upper` */
    Ink front;
} Cell;

typedef struct {
    const GridView *view;
    const Sight *sight;
    const Game *game;
    Cell *cells;
} Canvas;

/* A place on the canvas, in columns and in half rows, which are about as high as those are wide. */
typedef struct {
    double y, x;
} Pixel;

/* A canvas with only the floor on it. False without memory. The second shows it, and frees it. */
bool canvas_begin(Canvas *canvas, const GridView *view, const Sight *sight, const Game *game);
void canvas_show(Canvas *canvas);

Pixel canvas_pixel(const Canvas *canvas, Spot spot);

/* NULL if that character is not in view. */
Cell *canvas_cell(const Canvas *canvas, int row, int column);

/* Paints a pixel, unless it has a later ink already. */
void canvas_dab(const Canvas *canvas, int y, int x, Ink ink);

/* Writes a text around a place. A `back` of INK_NONE keeps what is behind it. */
void canvas_write(const Canvas *canvas, Pixel middle, const char *text, Ink front, Ink back);

/* The ink of a heat from 0 to 1. */
Ink canvas_flame(double heat);

#endif
