/*
 * A grid as heat. A patch is a square, or a block of them, and is a pixel or a few. Its mass goes
 * from red to orange, and a meeting is purple.
 */
#include <math.h>
#include <stdlib.h>

#include "views/fireballs/picture/details.h"

typedef struct {
    double mass;
    double meetings; /* each counts for less as its flash fades */
} Patch;

typedef struct {
    const Canvas *canvas;
    Patch *patches;
} Heat;

static const double MEETING = 0.56; /* a heat above this is a meeting's */

/* How many pixels a patch is across. */
static double zoom_of(const Canvas *canvas)
{
    return fmax(canvas->view->across, 1);
}

/* The place of the patch at a pixel. The patches are in rows as wide as the pixels' are. */
static int place_of(const Canvas *canvas, Pixel at)
{
    Rect area = canvas->view->area;
    return min_int((int)(at.y / zoom_of(canvas)), 2 * area.height - 1) * area.width +
           min_int((int)(at.x / zoom_of(canvas)), area.width - 1);
}

static Ink ink_of(double heat)
{
    return heat > MEETING
               ? (Ink)(INK_MET + clamp_int((int)((heat - 0.62) * 7), 0, INK_MET_SHADES - 1))
               : canvas_flame(heat);
}

static void add_spark(void *context, const Spark *spark)
{
    const Heat *heat = context;
    Patch *patch = &heat->patches[place_of(heat->canvas, canvas_pixel(heat->canvas, spark->at))];
    if (spark->kind == SPARK_BURST)
        patch->meetings += 1 + sin(M_PI * spark->age);
    else if (spark->kind != SPARK_FIZZLE)
        patch->mass +=
            (double)spark->ball.mass * (spark->kind == SPARK_PIECES ? FIREBALL_PIECES : 1);
    if (spark->kind == SPARK_PIECES || spark->kind == SPARK_HEAP)
        patch->meetings += 1;
}

/* Where many patches have meetings, only those well above the mean in mass or meetings shine. */
static void find_heats(const Heat *heat, int count, double *heats)
{
    double mass = 0;
    double meetings = 0;
    int lit = 0;
    int met = 0;
    for (int i = 0; i < count; i++) {
        mass += heat->patches[i].mass;
        meetings += heat->patches[i].meetings;
        lit += heat->patches[i].mass > 0;
        met += heat->patches[i].meetings > 0;
    }
    double used = count / zoom_of(heat->canvas) / zoom_of(heat->canvas);
    bool are_rare = met * 8 <= used;
    for (int i = 0; i < count; i++) {
        const Patch *patch = &heat->patches[i];
        double share = patch->mass > 0 ? patch->mass * lit / mass : 0;
        double weight = lit * 3 <= used ? 0.2 + 0.2 * sqrt(share) : 0.02 + 0.2 * share;
        heats[i] = share > 0 ? fmin(weight, 0.55) : -1;
        if (patch->meetings > 0 && (are_rare || share * patch->meetings * met > 1.6 * meetings))
            heats[i] = 0.62 + 0.08 * fmin(share, 3) +
                       0.2 * fmin(patch->meetings * met / meetings - 1, 1) +
                       (heat->canvas->sight->flight.time > 1
                            ? 0.25 * sin(M_PI * (heat->canvas->sight->flight.time - 1))
                            : 0);
    }
}

/* Without half blocks, a sign tells which of its two pixels are lit, and whether one is hot. */
static void write_sign(const Canvas *canvas, int row, int column, double upper, double lower)
{
    static const double HEAVY = 0.33;
    Cell *cell = canvas_cell(canvas, row, column);
    double hottest = fmax(upper, lower);
    if (!cell || hottest < 0)
        return;
    cell->sign = hottest > MEETING
                     ? L'*'
                     : (hottest > HEAVY ? L" \"o8" : L" '.:")[(upper >= 0) + 2 * (lower >= 0)];
    cell->front = ink_of(fmax(hottest, 0.3));
}

static void draw_heats(const Canvas *canvas, const double *heats)
{
    Rect area = canvas->view->area;
    for (int i = 0; i < 2 * area.height * area.width; i++) {
        int y = i / area.width;
        int x = i % area.width;
        double heat = heats[place_of(canvas, (Pixel){y + 0.5, x + 0.5})];
        if (paint_has_halves() && heat >= 0)
            canvas_dab(canvas, y, x, ink_of(heat));
        else if (!paint_has_halves() && y % 2 == 0)
            write_sign(canvas, y / 2, x, heat, heats[place_of(canvas, (Pixel){y + 1.5, x + 0.5})]);
    }
}

/* The cursor is a cross with an empty middle, so that it hides nothing of its own square. */
static void draw_marks(const Canvas *canvas)
{
    const Sight *sight = canvas->sight;
    Pixel at = canvas_pixel(canvas, (Spot){sight->cursor.row, sight->cursor.column});
    for (int i = 0; i < 2 * 4 && paint_has_halves(); i++)
        canvas_dab(canvas, (int)at.y + (2 + i / 4) * direction_down(i % 4 * 2),
                   (int)at.x + (2 + i / 4) * direction_right(i % 4 * 2), INK_CHOSEN);
    at.y += 0.1;
    for (int side = -1; side <= 1 && !paint_has_halves(); side += 2)
        canvas_write(canvas, (Pixel){at.y, floor(at.x) + 0.5 + side}, side < 0 ? "[" : "]",
                     INK_FACE, INK_CHOSEN);
    for (const Mark *mark = sight->marks; mark < sight->marks + sight->mark_count; mark++) {
        at = canvas_pixel(canvas, mark->at);
        canvas_write(canvas, (Pixel){at.y + 0.1, floor(at.x) + 0.5}, (char[]){mark->sign, 0},
                     INK_FACE, INK_FOLLOWED);
    }
}

void heat_draw(const Canvas *canvas)
{
    size_t count = 2 * (size_t)canvas->view->area.height * (size_t)canvas->view->area.width;
    Heat heat = {canvas, xcalloc(count, sizeof(Patch))};
    double *heats = xcalloc(count, sizeof *heats);
    flight_visit(canvas->sight->flight, 1, add_spark, &heat);
    find_heats(&heat, (int)count, heats);
    draw_heats(canvas, heats);
    if (!canvas->sight->is_quiet)
        draw_marks(canvas);
    free(heat.patches);
    free(heats);
}
