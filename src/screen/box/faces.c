/*
 * A figure is an outline with a face inside. Where colour fills its body in, the outline is painted
 * in that same colour: it is not seen, but text that is copied from the screen is still a picture.
 */
#include "screen/box/faces.h"

#include <stdlib.h>

#include "box/signs.h"

typedef enum {
    PART_OUTSIDE,
    PART_OUTLINE,
    PART_BODY,
    PART_EYE_WHITE,
    PART_EYE,
    PART_MOUTH,
    PART_BROW
} Part;

typedef struct {
    char character;
    Part part;
} Feature;

/* Each row is given by its left end, what fills it, and its right end. */
typedef struct {
    const char *top, *side, *bottom;
    const char *small[2]; /* the whole figure, at 4 columns by 2 rows */
} Outline;

static const Outline *outline_of(char sign)
{
    static const Outline SHMOBLE = {".-.", "( )", "'-'", {"(oo)", "(__)"}};
    static const Outline SMOLE = {"^_^", "{ }", "/_\\", {"{xx}", "{__}"}};
    static const Outline STOT = {"+-+", "| |", "+-+", {"[@@]", "[__]"}};
    return sign == SIGN_SHMOBLE ? &SHMOBLE : sign == SIGN_SMOLE ? &SMOLE : &STOT;
}

/* A mouth's left end, filling and right end. A mouth of two columns has only the ends. */
static const char *mouth_of(const Sprite *sprite)
{
    static const char *const MOUTHS[MOOD_COUNT] = {[MOOD_ALARMED] = "(_)",
                                                   [MOOD_FALLING] = "(_)",
                                                   [MOOD_LANDING] = "===",
                                                   [MOOD_DAZED] = "~~~",
                                                   [MOOD_CHEERING] = "\\_/"};
    return sprite->mood != MOOD_CALM      ? MOUTHS[sprite->mood]
           : sprite->sign == SIGN_SHMOBLE ? "\\_/"
                                          : "---";
}

static char along(const char *ends, int column, int first, int last)
{
    return ends[column == first ? 0 : column == last ? 2 : 1];
}

static Feature small_feature(const Sprite *sprite, int row, int column)
{
    bool is_inner = column == 1 || column == 2;
    if (sprite->sign != SIGN_STOT && row == 1 && is_inner)
        return (Feature){along(mouth_of(sprite), column, 1, 2), PART_MOUTH};
    return (Feature){outline_of(sprite->sign)->small[row][column],
                     row == 0 && is_inner ? PART_EYE : PART_OUTLINE};
}

/* A figure is the same on both sides, so `out` counts columns from its middle. */
static bool find_face(const Sprite *sprite, int scale, int row, int column, Feature *feature)
{
    int out = column < scale ? scale - 1 - column : column - scale;
    if (sprite->sign == SIGN_STOT) {
        *feature = (Feature){SIGN_STOT, PART_EYE};
        int rim = scale / 2 - (scale >= 4 && scale % 2 == 0) - scale / 7;
        return out <= (scale - 2) / 3 + (scale == 4) && row >= rim && row < scale - rim;
    }
    int eye_row = max_int(scale * 3 / 8, sprite->sign == SIGN_SMOLE && scale >= 5 ? 2 : 1);
    int eye_out = scale < 5 ? 1 : scale * 2 / 5;
    int mouth_row = scale < 5 ? 2 : scale * 5 / 7;
    int mouth_out = scale < 5 ? 0 : (scale - 1) / 3;
    if (row == eye_row && out == eye_out)
        *feature = (Feature){sprite->sign, PART_EYE};
    else if (scale >= 5 && abs(row - eye_row) <= scale / 9 && abs(out - eye_out) <= 1 + scale / 10)
        *feature = (Feature){' ', PART_EYE_WHITE};
    else if (row == mouth_row && out <= mouth_out)
        *feature = (Feature){
            along(mouth_of(sprite), column, scale - 1 - mouth_out, scale + mouth_out), PART_MOUTH};
    else if (sprite->mood == MOOD_ALARMED && row == eye_row - 1 && out == eye_out)
        *feature = (Feature){column < scale ? '/' : '\\', PART_BROW};
    else
        return false;
    return true;
}

/* From 8 x 4 up a shmoble has round corners, and a smole has ears. */
static Feature find_outline(char sign, int scale, int row, int column)
{
    const Outline *outline = outline_of(sign);
    int out = column < scale ? scale - 1 - column : column - scale;
    bool is_end = row == 0 || row == scale - 1;
    int cut = sign == SIGN_SHMOBLE && scale >= 4 && is_end ? 1 + scale / 7 : 0;
    if (out >= scale - cut)
        return (Feature){' ', PART_OUTSIDE};
    if (sign == SIGN_SMOLE && scale >= 5 && row == 0)
        return out < scale - 1 - scale / 3 ? (Feature){'_', PART_OUTSIDE}
                                           : (Feature){'^', PART_OUTLINE};
    const char *ends = row == 0 ? outline->top : is_end ? outline->bottom : outline->side;
    char character = along(ends, column, cut, 2 * scale - 1 - cut);
    return (Feature){character, character == ' ' ? PART_BODY : PART_OUTLINE};
}

static Feature feature_at(const Sprite *sprite, int scale, int row, int column)
{
    Feature feature;
    if (scale == 1)
        return column == 0 ? (Feature){sprite->sign, PART_EYE} : (Feature){' ', PART_BODY};
    if (scale == 2)
        return small_feature(sprite, row, column);
    return find_face(sprite, scale, row, column, &feature)
               ? feature
               : find_outline(sprite->sign, scale, row, column);
}

Ink figure_body(const Figure *figure)
{
    if (figure->sprite.sign == SIGN_STOT)
        return INK_STOT;
    return (Ink)((figure->sprite.sign == SIGN_SHMOBLE ? INK_SHMOBLE : INK_SMOLE) +
                 figure->shade % INK_SHADES);
}

/* A ghost is a pale patch with eyes. It is smaller than its cell, so that neighbours stay apart. */
static Stroke ghost_stroke(char sign, int scale, int row, int column)
{
    int out = column < scale ? scale - 1 - column : column - scale;
    int top = scale / 4;
    int rows = max_int(scale - 1 - top, 1);
    int reach = scale - 1 - scale / 4;
    bool is_eye = scale == 1 ? column == 0 : row == top + (rows - 1) / 2 && out == (scale - 1) / 3;
    Stroke stroke = {' ', sign == SIGN_SHMOBLE ? INK_SHMOBLE_GHOST : INK_SMOLE_GHOST, INK_NONE,
                     false};
    if (sign == SIGN_STOT)
        stroke.front = paint_colors() == 256 ? INK_STOT : INK_NONE;
    if (scale > 1 && (row < top || row >= top + rows || out >= reach))
        return stroke;
    stroke.character = (char)(is_eye ? sign : paint_colors() == 256 ? ' ' : ':');
    if (paint_colors() == 256)
        stroke.back = sign == SIGN_SHMOBLE ? INK_SHMOBLE_PALE
                      : sign == SIGN_SMOLE ? INK_SMOLE_PALE
                                           : INK_STOT_PALE;
    return stroke;
}

Stroke figure_stroke(const Figure *figure, int scale, int row, int column)
{
    if (figure->is_ghost)
        return ghost_stroke(figure->sprite.sign, scale, row, column);
    char sign = figure->sprite.sign;
    Feature feature = feature_at(&figure->sprite, scale, row, column);
    Stroke stroke = {feature.character, INK_FACE, figure_body(figure),
                     feature.part >= PART_EYE_WHITE};
    bool is_rich = paint_colors() == 256;
    /* With 8 colours nothing is sure to stand out on red, so a smole's face is on white. */
    bool is_on_red = !is_rich && sign == SIGN_SMOLE;
    if (feature.part == PART_OUTSIDE) {
        stroke.front = INK_FLOOR;
        stroke.back = INK_NONE;
    } else if (sign == SIGN_STOT) {
        stroke.front = stroke.is_face ? INK_STOT_FACE : INK_STOT_EDGE;
    } else if (!stroke.is_face) {
        stroke.front = is_rich ? stroke.back : INK_FACE; /* few colours: outlines are shown */
    } else if (feature.part == PART_BROW) {
        stroke.front = is_on_red ? INK_EYE_WHITE : INK_FACE;
    } else if (feature.part != PART_MOUTH ? scale >= 5 || is_on_red
                                          : is_on_red && figure->sprite.mood != MOOD_CALM) {
        stroke.back = INK_EYE_WHITE;
    } else if (is_on_red) {
        stroke.front = stroke.back;
    }
    return stroke;
}

void figure_draw(const Figure *figure, int scale, Rect area, int y, int x)
{
    for (int row = 0; row < scale; row++) {
        for (int column = 0; column < 2 * scale; column++) {
            Stroke stroke = figure_stroke(figure, scale, row, column);
            if (stroke.back != INK_NONE || paint_colors() < 256)
                ink_put(area, y + row, x + column, stroke.character,
                        stroke.back ? stroke.front : INK_NONE, stroke.back);
        }
    }
}
