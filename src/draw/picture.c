/* All is drawn in the upright box's frame, a cell to the unit, and cairo does the turning. */
#include "draw/picture.h"

#include <math.h>
#include <pango/pangocairo.h>

#include "box/signs.h"

const uint32_t COLORS[COLOR_COUNT] = {
    [COLOR_PAPER] = 0xffffff, [COLOR_FLOOR] = 0xf4f1ea, [COLOR_CHUTE] = 0xffe9b8,
    [COLOR_GRID] = 0xd3ccbd,  [COLOR_WALL] = 0x5b554c,  [COLOR_SHMOBLE] = 0x1f66e0,
    [COLOR_SMOLE] = 0xd82824, [COLOR_STOT] = 0x101010,  [COLOR_MARK] = 0xffffff,
    [COLOR_HOLE] = 0xe8b020,  [COLOR_LOG] = 0x96602c,
};

static const double QUARTER_TURN = M_PI / 2;
static const double GRID_WIDTH = 0.05;
static const double WALL_WIDTH = 0.15;
static const double PIECE_RADIUS = 0.43;

static void use_color(cairo_t *cairo, Color color)
{
    cairo_set_source_rgb(cairo, (COLORS[color] >> 16) / 255.0, (COLORS[color] >> 8 & 0xff) / 255.0,
                         (COLORS[color] & 0xff) / 255.0);
}

static void outline_cells(cairo_t *cairo, Cells cells)
{
    for (; cells; cells &= cells - 1) {
        Point centre = point_of(cells_first(cells));
        cairo_rectangle(cairo, centre.column - 0.5, centre.row - 0.5, 1, 1);
    }
}

static void paint_floor(cairo_t *cairo, Box box)
{
    use_color(cairo, COLOR_FLOOR);
    outline_cells(cairo, box.cells);
    cairo_fill(cairo);
    use_color(cairo, COLOR_CHUTE);
    outline_cells(cairo, box_chutes(box));
    cairo_fill(cairo);
    /* Lines only between cells, so that none closes the hole. */
    for (Cells rest = box.cells; rest; rest &= rest - 1) {
        Point centre = point_of(cells_first(rest));
        for (Direction side = DOWN; side <= RIGHT; side++) {
            if (!(cells_shift(cells_first(rest), side) & box.cells))
                continue;
            cairo_move_to(cairo, centre.column + 0.5, centre.row + 0.5);
            cairo_rel_line_to(cairo, side == DOWN ? -1 : 0, side == DOWN ? 0 : -1);
        }
    }
    use_color(cairo, COLOR_GRID);
    cairo_set_line_width(cairo, GRID_WIDTH);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_BUTT);
    cairo_stroke(cairo);
}

static void paint_walls(cairo_t *cairo, const Scene *scene)
{
    Wall walls[SCENE_MAX_WALLS];
    for (int i = scene_walls(scene, walls); i-- > 0;) {
        cairo_move_to(cairo, walls[i].from.column, walls[i].from.row);
        cairo_line_to(cairo, walls[i].to.column, walls[i].to.row);
    }
    use_color(cairo, COLOR_WALL);
    cairo_set_line_width(cairo, WALL_WIDTH);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_stroke(cairo);
}

/* A square about the origin, with its corners rounded by `corner`. */
static void fill_square(cairo_t *cairo, double corner)
{
    double reach = PIECE_RADIUS - corner;
    for (int i = 0; i < BOX_TURNS; i++)
        cairo_arc(cairo, i == 0 || i == 3 ? reach : -reach, i < 2 ? reach : -reach, corner,
                  i * QUARTER_TURN, (i + 1) * QUARTER_TURN);
    cairo_fill(cairo);
}

/* Outlines a star: `strokes` lines that cross at `centre`, at equal angles. */
static void outline_star(cairo_t *cairo, Point centre, int strokes, double radius, double slant)
{
    for (int i = 0; i < strokes; i++) {
        double angle = slant + i * M_PI / strokes;
        cairo_move_to(cairo, centre.column - radius * cos(angle), centre.row - radius * sin(angle));
        cairo_rel_line_to(cairo, 2 * radius * cos(angle), 2 * radius * sin(angle));
    }
}

/* The angles are in quarter turns, clockwise from the right. */
static void outline_arc(cairo_t *cairo, Point centre, double radius, double from, double to)
{
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, centre.column, centre.row, radius, from * QUARTER_TURN, to * QUARTER_TURN);
}

/* As on the screen, a creature's eyes are its sign: o, 8 or x. */
static void outline_face(cairo_t *cairo, Sprite sprite)
{
    for (int side = -1; side <= 1; side += 2) {
        Point eye = {-0.13, side * 0.18};
        if (sprite.sign == SIGN_LONG_SHMOBLE)
            outline_arc(cairo, (Point){eye.row - 0.15, eye.column}, 0.07, 0, BOX_TURNS);
        if (sprite_role(&sprite) != ROLE_SMOLE)
            outline_arc(cairo, eye, 0.08, 0, BOX_TURNS);
        else
            outline_star(cairo, eye, 2, 0.1, QUARTER_TURN / 2);
    }
    if (sprite.mood == MOOD_FALLING || sprite.mood == MOOD_ALARMED)
        outline_arc(cairo, (Point){0.2, 0}, 0.085, 0, BOX_TURNS);
    else if (sprite_role(&sprite) != ROLE_SMOLE)
        outline_arc(cairo, (Point){0.02, 0}, 0.21, 0.35, 1.65);
    else
        outline_star(cairo, (Point){0.2, 0}, 1, 0.14, 0);
}

static void outline_at_sign(cairo_t *cairo)
{
    outline_arc(cairo, (Point){0, 0}, 0.1, 0, BOX_TURNS);
    cairo_move_to(cairo, 0.1, -0.1);
    cairo_arc_negative(cairo, 0.175, 0.03, 0.075, 2 * QUARTER_TURN, 0);
    cairo_arc_negative(cairo, 0, 0, 0.25, 0, 0.65 * QUARTER_TURN);
}

static void paint_body(cairo_t *cairo, Sprite sprite)
{
    static const struct {
        Color color;
        double corner;
    } BODIES[ROLE_COUNT] = {
        {COLOR_SHMOBLE, 0.22}, {COLOR_SMOLE, 0.12}, {COLOR_LOG, 0.12}, {COLOR_STOT, 0.04}};
    use_color(cairo, BODIES[sprite_role(&sprite)].color);
    fill_square(cairo, BODIES[sprite_role(&sprite)].corner);
    if (!sprite.is_half)
        return;
    cairo_save(cairo); /* a half reaches a little into its mate, so that no seam shows */
    cairo_rotate(cairo, -(double)sprite.mate * QUARTER_TURN);
    cairo_rectangle(cairo, -PIECE_RADIUS, 0, 2 * PIECE_RADIUS, 0.52);
    cairo_fill(cairo);
    cairo_restore(cairo);
}

/* The log's grain is its sign, drawn out along it. */
static void outline_grain(cairo_t *cairo, Direction along)
{
    cairo_rotate(cairo, -(double)along * QUARTER_TURN);
    for (int side = -1; side <= 1; side += 2)
        outline_star(cairo, (Point){0, side * 0.13}, 1, 0.6, QUARTER_TURN);
}

/* The body turns with the box, and the face stays upright. A long piece's later half has the face.
 */
static void paint_sprite(cairo_t *cairo, Sprite sprite, double turn)
{
    cairo_save(cairo);
    cairo_translate(cairo, sprite.at.column, sprite.at.row);
    cairo_rotate(cairo, -turn * QUARTER_TURN);
    cairo_translate(cairo, 0, sprite.squash * PIECE_RADIUS);
    cairo_scale(cairo, 1, 1 - sprite.squash);
    cairo_rotate(cairo, turn * QUARTER_TURN);
    paint_body(cairo, sprite);
    Point middle = sprite_middle(&sprite);
    cairo_translate(cairo, middle.column - sprite.at.column, middle.row - sprite.at.row);
    if (!sprite.is_half || sprite.mate >= UP) {
        if (sprite_role(&sprite) != ROLE_LOG)
            cairo_rotate(cairo, -turn * QUARTER_TURN);
        if (sprite_role(&sprite) == ROLE_LOG)
            outline_grain(cairo, sprite.mate);
        else if (sprite_role(&sprite) == ROLE_STOT)
            outline_at_sign(cairo);
        else
            outline_face(cairo, sprite);
    }
    use_color(cairo, COLOR_MARK);
    cairo_set_line_width(cairo, 0.06);
    cairo_stroke(cairo);
    cairo_restore(cairo);
}

static void paint_holes(cairo_t *cairo, Box box)
{
    for (Cells rest = box.holes; rest; rest &= rest - 1)
        outline_star(cairo, point_of(cells_first(rest)), 3, 0.2, QUARTER_TURN);
    use_color(cairo, COLOR_HOLE);
    cairo_set_line_width(cairo, 0.08);
    cairo_stroke(cairo);
}

/* Writes the caption at the foot, and leaves cairo to draw in the room above it. */
static void paint_caption(cairo_t *cairo, Framing framing)
{
    static const double FOOT = 0.1, TEXT_HEIGHT = 0.05, WIDEST = 0.94; /* shares of the size */
    PangoLayout *layout = pango_cairo_create_layout(cairo);
    PangoFontDescription *font = pango_font_description_from_string("sans-serif bold");
    pango_font_description_set_absolute_size(font, TEXT_HEIGHT * framing.size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_single_paragraph_mode(layout, true);
    pango_layout_set_text(layout, framing.caption, -1);
    int width;
    pango_layout_get_pixel_size(layout, &width, NULL);
    double shrunk = fmin(WIDEST * framing.size / max_int(width, 1), 1);
    cairo_save(cairo);
    cairo_translate(cairo, (framing.size - shrunk * width) / 2, (1 - FOOT / 2) * framing.size);
    cairo_scale(cairo, shrunk, shrunk);
    cairo_move_to(cairo, 0, 0);
    pango_cairo_layout_line_path(cairo, pango_layout_get_line_readonly(layout, 0));
    use_color(cairo, COLOR_WALL);
    cairo_fill(cairo);
    cairo_restore(cairo);
    pango_font_description_free(font);
    g_object_unref(layout);
    cairo_translate(cairo, FOOT / 2 * framing.size, 0);
    cairo_scale(cairo, 1 - FOOT, 1 - FOOT);
}

void picture_paint(cairo_t *cairo, Framing framing, const Scene *scene)
{
    cairo_identity_matrix(cairo);
    use_color(cairo, COLOR_PAPER);
    cairo_paint(cairo);
    if (*framing.caption)
        paint_caption(cairo, framing);
    cairo_translate(cairo, framing.size / 2.0, framing.size / 2.0);
    cairo_scale(cairo, framing.cell, framing.cell);
    cairo_rotate(cairo, scene->turn * QUARTER_TURN);
    cairo_translate(cairo, -scene->centre.column, -scene->centre.row);
    paint_floor(cairo, scene->box);
    paint_walls(cairo, scene);
    paint_holes(cairo, scene->box);
    for (int i = 0; i < scene->count; i++)
        paint_sprite(cairo, scene->sprites[i], scene->turn);
}
