#include "screen/inks.h"

#include <curses.h>

enum { OWN = -1 };

/*
 * Of the 256 colours, those from 16 up are the same on every terminal, and give each face a
 * contrast of at least 4.5 with its body. Of the 8, only black on cyan or white always has that.
 */
/* clang-format off */
static const struct {
    short of_256, of_8;
} INKS[INK_COUNT] = {
    [INK_NONE] = {OWN, OWN},
    [INK_WALL] = {60, COLOR_BLUE},
    [INK_WALL_WON] = {35, COLOR_GREEN},
    [INK_WALL_PERFECT] = {214, COLOR_YELLOW},
    [INK_WALL_LOST] = {95, COLOR_MAGENTA},
    [INK_GROUND] = {71, COLOR_GREEN},
    [INK_GROUND_MARK] = {22, COLOR_BLACK},
    [INK_FLOOR] = {255, OWN},
    [INK_FLOOR_DARK] = {254, OWN},
    [INK_CHUTE] = {223, OWN},
    [INK_TRAIL] = {217, OWN},
    [INK_DOT] = {251, OWN},
    [INK_CHUTE_DOT] = {179, COLOR_MAGENTA},
    [INK_HOLE] = {208, OWN},
    [INK_GRID] = {244, OWN},
    [INK_CURSOR] = {220, COLOR_GREEN},
    [INK_STOT] = {235, COLOR_WHITE},
    [INK_STOT_FACE] = {231, COLOR_BLACK},
    [INK_STOT_EDGE] = {246, COLOR_BLACK},
    [INK_FACE] = {16, COLOR_BLACK},
    [INK_EYE_WHITE] = {231, COLOR_WHITE},
    [INK_SHMOBLE_GHOST] = {25, COLOR_CYAN},
    [INK_SMOLE_GHOST] = {124, COLOR_RED},
    [INK_SHMOBLE_PALE] = {153, OWN},
    [INK_SMOLE_PALE] = {217, OWN},
    [INK_STOT_PALE] = {249, OWN},
    [INK_LOG_PALE] = {180, OWN},
    [INK_LOG_GRAIN] = {52, COLOR_BLACK},
    [INK_LOG] = {137, COLOR_YELLOW},
    [INK_LONG_SHMOBLE] = {38, COLOR_CYAN},
    [INK_SHMOBLE] = {75, COLOR_CYAN}, {33, COLOR_CYAN}, {117, COLOR_CYAN},
                    {69, COLOR_CYAN}, {45, COLOR_CYAN}, {111, COLOR_CYAN},
    [INK_SMOLE] = {203, COLOR_RED}, {209, COLOR_RED}, {167, COLOR_RED},
                  {204, COLOR_RED}, {210, COLOR_RED}, {202, COLOR_RED},
    [INK_CONFETTI] = {214, COLOR_YELLOW}, {39, COLOR_CYAN}, {204, COLOR_RED},
{41, COLOR_GREEN}, {135, COLOR_MAGENTA},
    [INK_NIGHT] = {233, OWN},
    [INK_NIGHT_LIGHT] = {235, OWN},
    [INK_MEETING_FLOOR] = {54, COLOR_MAGENTA},
    [INK_MEETING] = {135, COLOR_MAGENTA},
    [INK_WAY] = {180, OWN},
    [INK_SMOKE] = {240, OWN},
    [INK_ASH] = {248, OWN},
    [INK_FLAME] = {52, COLOR_RED}, {88, COLOR_RED}, {124, COLOR_RED}, {160, COLOR_RED},
                  {202, COLOR_RED}, {208, COLOR_YELLOW}, {214, COLOR_YELLOW}, {220, COLOR_YELLOW},
                  {227, COLOR_YELLOW}, {229, COLOR_YELLOW}, {231, COLOR_WHITE},
    [INK_FOLLOWED] = {46, COLOR_GREEN},
    [INK_CHOSEN] = {45, COLOR_CYAN},
};
/* clang-format on */

/* Pairs are made as needed, after those of the styles. Once they run out, there is no colour. */
static short pair_of(Ink front, Ink back)
{
    enum { COLOURS = 1 + 256 };
    static short pairs[COLOURS][COLOURS]; /* by colours, since with 8 many inks are alike */
    static short next = STYLE_COUNT;
    if (paint_colors() == 0)
        return 0;
    short fore = (short)(paint_colors() == 256 ? INKS[front].of_256 : INKS[front].of_8);
    short behind = (short)(paint_colors() == 256 ? INKS[back].of_256 : INKS[back].of_8);
    short *pair = &pairs[1 + fore][1 + behind];
    if (!*pair && next < COLOR_PAIRS) {
        init_pair(next, fore, behind);
        *pair = next++;
    }
    return *pair;
}

void ink_put(Rect area, int y, int x, wchar_t character, Ink front, Ink back)
{
    if (!rect_has(area, y, x))
        return;
    cchar_t painted;
    setcchar(&painted, (wchar_t[]){character, 0}, front == INK_HOLE ? A_BOLD : A_NORMAL,
             (short)(front || back ? pair_of(front, back) : 0), NULL);
    attr_set(A_NORMAL, 0, NULL);
    mvadd_wchnstr(y, x, &painted, 1);
}

void ink_put_halves(Rect area, int y, int x, Ink upper, Ink lower)
{
    /*
     * Two inks always make the same pair, whichever is on top, since changing pairs is costly. The
     * earlier is behind, where a font's block may leave a line of it showing.
     */
    if (lower > upper)
        ink_put(area, y, x, L'▄', lower, upper);
    else
        ink_put(area, y, x, L'▀', upper, lower);
}
