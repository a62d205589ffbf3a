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
    const char *small[2]; /* the ends of its two rows, at 4 columns by 2 */
    Ink body, ghost, patch;
} Look;

static const Look LOOKS[ROLE_COUNT] = {
    {".-.", "( )", "'-'", {"()", "()"}, INK_SHMOBLE, INK_SHMOBLE_GHOST, INK_SHMOBLE_PATCH},
    {"^_^", "{ }", "/_\\", {"{}", "{}"}, INK_SMOLE, INK_SMOLE_GHOST, INK_SMOLE_PATCH},
    {"/-\\", "| |", "\\-/", {"/\\", "\\/"}, INK_LOG, INK_LOG_GHOST, INK_LOG_PATCH},
    {"+-+", "| |", "+-+", {"[]", "[]"}, INK_STOT, INK_STOT_GHOST, INK_STOT_PATCH},
};

/* A place in a whole piece, which may take up two cells. */
typedef struct {
    int row, column;
    int rows, columns;
} Spot;

static Spot spot_in(const Sprite *sprite, int scale, int row, int column)
{
    bool is_tall = sprite->is_half && (sprite->mate == UP || sprite->mate == DOWN);
    bool is_wide = sprite->is_half && !is_tall;
    return (Spot){row + (is_tall && sprite->mate == UP ? scale : 0),
                  column + (is_wide && sprite->mate == LEFT ? 2 * scale : 0), (1 + is_tall) * scale,
                  (1 + is_wide) * 2 * scale};
}

/* How many columns lie between a spot and the nearer side; and the same for rows. */
static int from_side(Spot spot)
{
    return min_int(spot.column, spot.columns - 1 - spot.column);
}

static int from_end(Spot spot)
{
    return min_int(spot.row, spot.rows - 1 - spot.row);
}

/* A mouth's left end, filling and right end. A mouth of two columns has only the ends. */
static const char *mouth_of(const Sprite *sprite)
{
    static const char *const MOUTHS[MOOD_COUNT] = {[MOOD_ALARMED] = "(_)",
                                                   [MOOD_FALLING] = "(_)",
                                                   [MOOD_LANDING] = "===",
                                                   [MOOD_DAZED] = "~~~",
                                                   [MOOD_CHEERING] = "\\_/"};
    return sprite->mood != MOOD_CALM           ? MOUTHS[sprite->mood]
           : sprite_role(sprite) == ROLE_SMOLE ? "---"
                                               : "\\_/";
}

static char along(const char *ends, int column, int first, int last)
{
    return ends[column == first ? 0 : column == last ? 2 : 1];
}

/* At 4 x 2 a cell. A long piece's face is in its middle, and its outline is drawn out round it. */
static Feature small_feature(const Sprite *sprite, Spot spot)
{
    const Look *outline = &LOOKS[sprite_role(sprite)];
    int row = spot.row - (spot.rows - 2) / 2;
    int column = spot.column - (spot.columns - 4) / 2;
    bool is_inner = column == 1 || column == 2;
    if (sprite_role(sprite) == ROLE_LOG && from_side(spot) > 0)
        return (Feature){sprite->sign, PART_EYE};
    if (row == 0 && is_inner)
        return (Feature){sprite->sign, PART_EYE};
    if (sprite_role(sprite) == ROLE_STOT && row == 1)
        return (Feature){"<^v>"[column], PART_MOUTH};
    if (row == 1 && is_inner)
        return (Feature){along(mouth_of(sprite), column, 1, 2), PART_MOUTH};
    bool is_last_row = spot.row == spot.rows - 1;
    if (spot.rows > 2)
        return (Feature){along(spot.row == 0 ? outline->top
                               : is_last_row ? outline->bottom
                                             : outline->side,
                               spot.column, 0, spot.columns - 1),
                         PART_OUTLINE};
    if (from_side(spot) == 0)
        return (Feature){outline->small[spot.row][spot.column > 0], PART_OUTLINE};
    return is_last_row ? (Feature){'_', PART_OUTLINE} : (Feature){' ', PART_BODY};
}

/* The stot has its sign in the middle, and an arrow for each way that it slides. */
static bool find_stots_face(int scale, int row, int column, Feature *feature)
{
    int out = column < scale ? scale - 1 - column : column - scale;
    int rim = scale / 2 - (scale >= 4 && scale % 2 == 0) - scale / 7;
    int reach = (scale - 2) / 3;
    bool is_level = row >= rim && row < scale - rim;
    if (is_level && out <= reach)
        *feature = (Feature){SIGN_STOT, PART_EYE};
    else if (is_level && out == scale - 2)
        *feature = (Feature){column < scale ? '<' : '>', PART_MOUTH};
    else if (out == 0 && (row == 0 || row == scale - 1))
        *feature = (Feature){row == 0 ? '^' : 'v', PART_MOUTH};
    else
        return false;
    return true;
}

/* A figure is the same on both sides, so `out` counts columns from its middle. */
static bool find_face(const Sprite *sprite, int scale, int row, int column, Feature *feature)
{
    int out = column < scale ? scale - 1 - column : column - scale;
    if (sprite_role(sprite) == ROLE_STOT)
        return find_stots_face(scale, row, column, feature);
    int eye_row = max_int(scale * 3 / 8, sprite_role(sprite) == ROLE_SMOLE && scale >= 5 ? 2 : 1);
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
static Feature find_outline(Role role, int scale, Spot spot)
{
    const Look *outline = &LOOKS[role];
    int cut = role == ROLE_SHMOBLE && scale >= 4 && from_end(spot) == 0 ? 1 + scale / 7 : 0;
    if (from_side(spot) < cut)
        return (Feature){' ', PART_OUTSIDE};
    if (role == ROLE_SMOLE && scale >= 5 && spot.row == 0)
        return from_side(spot) > scale / 3 ? (Feature){'_', PART_OUTSIDE}
                                           : (Feature){'^', PART_OUTLINE};
    const char *ends = spot.row == 0         ? outline->top
                       : from_end(spot) == 0 ? outline->bottom
                                             : outline->side;
    char character = along(ends, spot.column, cut, spot.columns - 1 - cut);
    return (Feature){character, character == ' ' ? PART_BODY : PART_OUTLINE};
}

static Feature feature_at(const Sprite *sprite, int scale, int row, int column)
{
    Spot spot = spot_in(sprite, scale, row, column);
    Feature feature;
    if (scale == 1) /* the halves of a wide piece are joined by its sign */
        return column == 0 || (spot.columns > 2 && spot.column == 1)
                   ? (Feature){sprite->sign, PART_EYE}
                   : (Feature){' ', PART_BODY};
    if (scale == 2)
        return small_feature(sprite, spot);
    if (sprite_role(sprite) == ROLE_LOG)
        return from_end(spot) >= scale / 3 && from_side(spot) >= 2 * (scale / 3)
                   ? (Feature){sprite->sign, PART_EYE}
                   : find_outline(ROLE_LOG, scale, spot);
    return find_face(sprite, scale, spot.row - (spot.rows - scale) / 2,
                     spot.column - (spot.columns - 2 * scale) / 2, &feature)
               ? feature
               : find_outline(sprite_role(sprite), scale, spot);
}

Figure figure_rescued(int shade)
{
    return (Figure){{shade == SHADE_LONG ? SIGN_LONG_SHMOBLE : SIGN_SHMOBLE, .mood = MOOD_CHEERING},
                    shade,
                    false};
}

Ink figure_body(const Figure *figure)
{
    Role role = sprite_role(&figure->sprite);
    if (figure->sprite.sign == SIGN_LONG_SHMOBLE)
        return INK_LONG_SHMOBLE;
    return (Ink)(LOOKS[role].body +
                 (role <= ROLE_SMOLE ? (unsigned)figure->shade % INK_SHADES : 0));
}

/* A ghost is a dim patch with eyes. It is smaller than its cell, so that neighbours stay apart. */
static Stroke ghost_stroke(const Sprite *sprite, int scale, int row, int column)
{
    const Look *look = &LOOKS[sprite_role(sprite)];
    Spot spot = spot_in(sprite, scale, row, column);
    int out = spot.columns / 2 - 1 - from_side(spot);
    int top = scale / 4;
    int rows = spot.rows - scale + max_int(scale - 1 - top, 1);
    bool is_eye =
        scale == 1 ? column == 0 : spot.row == top + (rows - 1) / 2 && out == (scale - 1) / 3;
    Stroke stroke = {' ', look->ghost, INK_NONE, false};
    if (scale > 1 && (spot.row < top || spot.row >= top + rows || from_side(spot) <= scale / 4))
        return stroke;
    stroke.character = (char)(is_eye ? sprite->sign : paint_colors() == 256 ? ' ' : ':');
    if (paint_colors() == 256)
        stroke.back = look->patch;
    return stroke;
}

Stroke figure_stroke(const Figure *figure, int scale, int row, int column)
{
    if (figure->is_ghost)
        return ghost_stroke(&figure->sprite, scale, row, column);
    Role role = sprite_role(&figure->sprite);
    Feature feature = feature_at(&figure->sprite, scale, row, column);
    Stroke stroke = {feature.character, INK_FACE, figure_body(figure),
                     feature.part >= PART_EYE_WHITE};
    bool is_rich = paint_colors() == 256;
    /* With 8 colours nothing is sure to stand out on red or yellow, so those faces are on white. */
    bool is_on_red = !is_rich && role == ROLE_SMOLE;
    if (feature.part == PART_OUTSIDE) {
        stroke.front = INK_FLOOR;
        stroke.back = INK_NONE;
    } else if (role == ROLE_STOT) {
        stroke.front = stroke.is_face || !is_rich ? INK_FACE : stroke.back;
        stroke.back = !is_rich && feature.part == PART_EYE ? INK_EYE_WHITE : stroke.back;
    } else if (!stroke.is_face) {
        stroke.front = is_rich ? stroke.back : INK_FACE; /* few colours: outlines are shown */
    } else if (role == ROLE_LOG) {
        stroke.front = INK_LOG_GRAIN;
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
