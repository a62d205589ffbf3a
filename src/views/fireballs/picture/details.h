/* The three ways to draw a grid on a canvas: fire.c, signs.c and heat.c. */
#ifndef SHMOBLE_VIEWS_FIREBALLS_PICTURE_DETAILS_H
#define SHMOBLE_VIEWS_FIREBALLS_PICTURE_DETAILS_H

#include "views/fireballs/picture/canvas.h"

void fire_draw(const Canvas *canvas);
void signs_draw(const Canvas *canvas);
void heat_draw(const Canvas *canvas);

/* The parts that fire shares with signs: the ways to the landings, and a mass in three signs. */
void signs_draw_ways(const Canvas *canvas);
Phrase signs_short_number(int64_t number);

#endif
