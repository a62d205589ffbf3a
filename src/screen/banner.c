#include "screen/banner.h"

#include <string.h>

#include "box/signs.h"

enum { LETTER_ROWS = 5, LETTER_COLUMNS = 3, PITCH = LETTER_COLUMNS + 1 };
enum { PLAQUE_ROWS = 3, PLAQUE_MARGIN = 8 };

/* From A to Z. Each octal digit is a row of three dots. */
static const uint16_t LETTERS[] = {075755, 065656, 074447, 065556, 074647, 074644, 034553,
                                   055755, 072227, 011152, 055655, 044447, 057755, 075555,
                                   075557, 065644, 025563, 065655, 034216, 072222, 055557,
                                   055552, 055775, 055255, 055222, 071247};

static int dots_across(const char *words)
{
    return PITCH * (int)strlen(words) - 1;
}

Dot banner_fit(const char *words, Rect room)
{
    if (strspn(words, "ABCDEFGHIJKLMNOPQRSTUVWXYZ ") != strlen(words))
        return (Dot){.is_plaque = room.height >= LETTER_ROWS}; /* where letters would have room */
    int columns = min_int(room.width / dots_across(words), 2 * (room.height / LETTER_ROWS));
    return (Dot){(columns + 1) / 2, .columns = columns};
}

int banner_height(Dot dot)
{
    return dot.is_plaque ? PLAQUE_ROWS : dot.rows > 0 ? LETTER_ROWS * dot.rows : 1;
}

static bool has_dot(const char *words, int row, int column)
{
    char letter = words[column / PITCH];
    int bit = (LETTER_ROWS - row) * LETTER_COLUMNS - 1 - column % PITCH;
    return letter != ' ' && column % PITCH < LETTER_COLUMNS && LETTERS[letter - 'A'] >> bit & 1;
}

static void draw_plaque(const char *words, Rect room, Style style)
{
    int width = min_int(text_width(span_of(words)) + 2 * PLAQUE_MARGIN, room.width);
    Rect plaque = {room.y, room.x + (room.width - width) / 2, min_int(PLAQUE_ROWS, room.height),
                   width};
    for (int y = 0; y < plaque.height; y++)
        paint(plaque, y, 0, style_inverse(style), "%*s", width, "");
    paint_centred(plaque, PLAQUE_ROWS / 2, style_inverse(style), words);
}

void banner_draw(const char *words, Rect room, Dot dot, Ink ink, Style style)
{
    if (dot.is_plaque) {
        draw_plaque(words, room, style);
        return;
    }
    if (dot.rows == 0) {
        paint_centred(room, 0, style, words);
        return;
    }
    int width = dots_across(words) * dot.columns;
    for (int y = 0; y < banner_height(dot); y++) {
        for (int x = 0; x < width; x++) {
            if (has_dot(words, y / dot.rows, x / dot.columns))
                ink_put(room, room.y + y, room.x + (room.width - width) / 2 + x, SIGN_SOLID, ink,
                        ink);
        }
    }
}
