/*
 * The colours of the box and the fire. With 256 each paints its own floor; with 8 only the walls
 * and the pieces are filled in; and with none the characters are the whole picture.
 */
#ifndef SHMOBLE_SCREEN_INKS_H
#define SHMOBLE_SCREEN_INKS_H

#include <wchar.h>

#include "screen/paint.h"

enum { INK_SHADES = 6, INK_CONFETTI_COUNT = 5, INK_FLAMES = 11, INK_MET_SHADES = 3 };

typedef enum {
    INK_NONE, /* the terminal's default foreground or background */
    INK_WALL,
    INK_WALL_WON,
    INK_WALL_PERFECT,
    INK_WALL_LOST,
    INK_FLOOR,
    INK_FLOOR_DARK,
    INK_CHUTE,
    INK_TRAIL,
    INK_DOT,
    INK_CHUTE_DOT,
    INK_HOLE,
    INK_HOLE_STAR,
    INK_GRID,
    INK_CURSOR,
    INK_FACE,
    INK_EYE_WHITE,
    INK_SHMOBLE_GHOST,
    INK_SMOLE_GHOST,
    INK_LOG_GHOST,
    INK_STOT_GHOST,
    INK_SHMOBLE_PATCH, /* these four are behind a ghost's eyes */
    INK_SMOLE_PATCH,
    INK_LOG_PATCH,
    INK_STOT_PATCH,
    INK_LOG_GRAIN,
    INK_STOT, /* from here on come the bodies of the pieces */
    INK_LOG,
    INK_LONG_SHMOBLE,
    INK_SHMOBLE, /* this and the next are the first of their shades */
    INK_SMOLE = INK_SHMOBLE + INK_SHADES,
    INK_CONFETTI = INK_SMOLE + INK_SHADES,
    /* The fireballs' inks. Where two overlap, the later one shows. */
    INK_NIGHT = INK_CONFETTI + INK_CONFETTI_COUNT,
    INK_NIGHT_LIGHT,
    INK_MEETING_FLOOR,
    INK_MEETING,
    INK_WAY,
    INK_SMOKE,
    INK_ASH,
    INK_FLAME,                        /* the first of its shades, from embers to white heat */
    INK_MET = INK_FLAME + INK_FLAMES, /* on a large grid; the first of its shades */
    INK_FOLLOWED = INK_MET + INK_MET_SHADES,
    INK_CHOSEN,
    INK_COUNT
} Ink;

/* Paints one character at a place on the screen, if that is within `area`. */
void ink_put(Rect area, int y, int x, wchar_t character, Ink front, Ink back);

/* Paints the two halves of a character in two inks, with a half block. */
void ink_put_halves(Rect area, int y, int x, Ink upper, Ink lower);

#endif
