/* Putting text on the screen: styles, clipping, borders, and an ASCII stand-in for every sign. */
#ifndef SHMOBLE_SCREEN_PAINT_H
#define SHMOBLE_SCREEN_PAINT_H

#include <stdbool.h>

#include "game/game.h"
#include "util/common.h"
#include "util/rect.h"
#include "util/text.h"

/* Styles are colours where there is colour. Without it, the strong ones are still bold. */
typedef enum {
    STYLE_PLAIN,
    STYLE_FAINT,
    STYLE_STRONG,
    STYLE_ACCENT,
    STYLE_GOOD,
    STYLE_BAD,
    STYLE_SHMOBLE,
    STYLE_STOT,
    STYLE_GOLD,
    STYLE_MEETING,
    STYLE_EMBER,
    STYLE_COUNT,
    STYLE_INVERSE = 1 << 6, /* may be added to any of them */
} Style;

/* Call once curses has started. */
void paint_set_signs(Signs signs);
void paint_use_color(bool wanted);

/* How many colours the box has: 256, 8 or none. */
int paint_colors(void);

/* Can the halves of a character be painted apart? */
bool paint_has_halves(void);

/* While it is on, every style is faint. */
void paint_quietly(bool quiet);
bool paint_is_quiet(void);

/* `fancy` where the terminal takes UTF-8, and `ascii` elsewhere. */
const char *paint_either(const char *fancy, const char *ascii);

Style style_of_tone(Tone tone);
Style style_inverse(Style style);

/*
 * These paint at a place within `area`, clipped to it, and return the column after the text. The
 * keys that are marked in it stand out.
 */
int paint_span(Rect area, int y, int x, Style style, Span text);
int paint(Rect area, int y, int x, Style style, const char *format, ...) PRINTF_LIKE(5);

void paint_right(Rect area, int y, Style style, const char *text);
void paint_centred(Rect area, int y, Style style, const char *text);
/* Two texts with a blank between, centred as one. */
void paint_centred_pair(Rect area, int y, Style style, const char *text, Style second_style,
                        const char *second);

/* Paints text in lines from row `y` on, and returns the row after. An empty area measures. */
int paint_wrapped(Rect area, int y, Style style, const char *text);

void paint_clear(Rect area);

/* Paints a border just inside `area`, doubled if in focus. */
void paint_border(Rect area, const char *title, bool in_focus);

#endif
