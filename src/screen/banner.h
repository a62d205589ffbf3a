/* Words in large letters. */
#ifndef SHMOBLE_SCREEN_BANNER_H
#define SHMOBLE_SCREEN_BANNER_H

#include "screen/inks.h"

/* The size of one dot of a letter, in characters. */
typedef struct {
    int rows, columns;
    bool is_plaque; /* there are no dots: the words are ordinary text on a bar of colour */
} Dot;

/* The largest dot at which the words fit, or zeros. Letters beyond A to Z get a plaque. */
Dot banner_fit(const char *words, Rect room);
int banner_height(Dot dot);

/* Paints the words centred at the top of `room`. With a dot of zeros, they are ordinary text. */
void banner_draw(const char *words, Rect room, Dot dot, Ink ink, Style style);

#endif
