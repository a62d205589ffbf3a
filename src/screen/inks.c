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
    [INK_FLOOR] = {236, OWN},
    [INK_FLOOR_DARK] = {235, OWN},
    [INK_CHUTE] = {22, OWN},
    [INK_TRAIL] = {52, OWN},
    [INK_DOT] = {241, OWN},
    [INK_CHUTE_DOT] = {34, COLOR_GREEN},
    [INK_HOLE] = {121, COLOR_GREEN},
    [INK_HOLE_STAR] = {16, COLOR_BLACK},
    [INK_GRID] = {244, OWN},
    [INK_CURSOR] = {231, COLOR_MAGENTA},
    [INK_FACE] = {16, COLOR_BLACK},
    [INK_EYE_WHITE] = {231, COLOR_WHITE},
    [INK_SHMOBLE_GHOST] = {159, COLOR_CYAN},
    [INK_SMOLE_GHOST] = {217, COLOR_RED},
    [INK_LOG_GHOST] = {223, OWN},
    [INK_STOT_GHOST] = {229, COLOR_YELLOW},
    [INK_SHMOBLE_PATCH] = {24, OWN},
    [INK_SMOLE_PATCH] = {88, OWN},
    [INK_LOG_PATCH] = {94, OWN},
    [INK_STOT_PATCH] = {58, OWN},
    [INK_LOG_GRAIN] = {52, COLOR_BLACK},
    [INK_STOT] = {226, COLOR_YELLOW},
    [INK_LOG] = {137, COLOR_WHITE},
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
    [INK_MET] = {135, COLOR_MAGENTA}, {141, COLOR_MAGENTA}, {189, COLOR_MAGENTA},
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

/* In a panel without the focus, the fire is only ash. */
static Ink quieted(Ink ink)
{
    return !paint_is_quiet() || ink < INK_MEETING_FLOOR ? ink : INK_SMOKE;
}

void ink_put(Rect area, int y, int x, wchar_t character, Ink front, Ink back)
{
    if (!rect_has(area, y, x))
        return;
    cchar_t painted;
    attr_t attributes = paint_is_quiet() && paint_colors() < 256        ? A_DIM
                        : front == INK_HOLE_STAR && paint_colors() == 0 ? A_BOLD
                                                                        : A_NORMAL;
    setcchar(&painted, (wchar_t[]){character, 0}, attributes,
             (short)(front || back ? pair_of(quieted(front), quieted(back)) : 0), NULL);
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
