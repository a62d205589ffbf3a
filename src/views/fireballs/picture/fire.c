/*
 * Fire in pixels. Each thing is a function from a place near it to a heat, and a pixel shows the
 * greatest heat that it is given. Lengths are in squares.
 */
#include <math.h>

#include "views/fireballs/picture/details.h"

static const double SMALLEST = 0.17, LARGEST = 0.38; /* a ball's radius */
static const double LARGEST_IN_A_CROWD = 0.21, OFF_THE_MIDDLE = 0.3;

/* A ball whose head is at the origin. */
typedef struct {
    double radius, tail;
    double down, right; /* its direction, of length 1 */
    double glow;        /* the heat at its heart */
} Comet;

static double comet_heat(const Comet *comet, double y, double x)
{
    double out = sqrt(y * y + x * x) / comet->radius;
    double behind = -(y * comet->down + x * comet->right) / comet->tail;
    double aside = fabs(y * comet->right - x * comet->down) / comet->radius;
    double head = out < 1 ? comet->glow - (comet->glow - 0.42) * out * out : 0;
    double width = 0.95 - 0.7 * behind;
    if (behind <= 0 || behind >= 1 || aside >= width)
        return head;
    return fmax(head, 0.05 + 0.62 * (1 - behind) * (1 - 0.6 * aside * aside / width / width));
}

static Pixel head_of(const Canvas *canvas, const Spark *spark)
{
    double off = spark->ahead * OFF_THE_MIDDLE * (spark->ball.direction % 2 ? 0.9 : 1.1);
    return canvas_pixel(canvas,
                        (Spot){spark->at.row + off * direction_down(spark->ball.direction),
                               spark->at.column + off * direction_right(spark->ball.direction)});
}

static Comet comet_of(const Canvas *canvas, const Spark *spark)
{
    enum { FASTEST_SHOWN = 6 };
    const Sight *sight = canvas->sight;
    double weight = sight_weight(sight, spark->ball.mass);
    double largest = LARGEST + (LARGEST_IN_A_CROWD - LARGEST) * fmin(spark->crowding, 1);
    double scale = canvas->view->across;
    double least =
        0.9 + (fmin(scale / 8, 0.75) + 0.25 * weight) * fmax(1 - spark->crowding, 0); /* pixels */
    double radius = fmax(SMALLEST + (largest - SMALLEST) * weight, least / scale);
    int speed = min_int(flight_distance(&spark->ball, canvas->view->size), FASTEST_SHOWN);
    double tail = spark->kind == SPARK_BALL ? 0.15 * (speed > 0) + 0.2 * speed : 0;
    double rush = sight->flight.time < 1 ? sin(M_PI * sight->flight.time) : 0;
    double length = spark->ball.direction % 2 ? M_SQRT1_2 : 1;
    return (Comet){radius, radius + tail * (1 + 0.6 * rush) * (1 - 0.8 * fmin(spark->crowding, 1)),
                   length * direction_down(spark->ball.direction),
                   length * direction_right(spark->ball.direction), 0.74 + 0.24 * weight};
}

static void draw_ball(const Canvas *canvas, const Spark *spark)
{
    Comet comet = comet_of(canvas, spark);
    Pixel head = head_of(canvas, spark);
    double scale = canvas->view->across;
    double reach = comet.tail * scale;
    /* At rest a tail ends at the edge, since a scrap of it at the far edge would puzzle. */
    double first = canvas->sight->is_moving ? -INFINITY : 0;
    double last = canvas->sight->is_moving ? INFINITY : canvas->view->size * scale - 1;
    for (int y = (int)fmax(floor(head.y - reach), first); y <= fmin(head.y + reach, last); y++) {
        for (int x = (int)fmax(floor(head.x - reach), first); x <= fmin(head.x + reach, last);
             x++) {
            double heat =
                comet_heat(&comet, (y + 0.5 - head.y) / scale, (x + 0.5 - head.x) / scale);
            if (heat > 0)
                canvas_dab(canvas, y, x, canvas_flame(heat));
        }
    }
}

/* A white flash that swells and dies, and a ring that runs outward with eight rays. */
static Ink burst_ink(double age, double y, double x)
{
    double out = sqrt(y * y + x * x);
    double flash = 0.62 * sin(M_PI * fmin(age / 0.45, 1));
    double ring = 1.15 * sqrt(fmax(age - 0.15, 0) / 0.85);
    double width = (0.1 + 0.04 * cos(8 * atan2(y, x))) * (1.25 - age);
    if (out < flash)
        return canvas_flame(1.15 - 0.6 * out * out / flash / flash);
    return ring > 0 && fabs(out - ring) < width ? canvas_flame(0.85 * (1 - age)) : INK_NONE;
}

/* A dull glow that shrinks, under three puffs of smoke that rise and thin. */
static Ink fizzle_ink(double age, double y, double x)
{
    if (sqrt(y * y + x * x) < 0.3 * (1 - 1.6 * age))
        return canvas_flame(0.45 - 0.6 * age);
    for (int puff = -1; puff <= 1; puff++) {
        double out = hypot(y + age * (puff ? 0.45 : 0.75), x - puff * 0.32 * age);
        if (out < 0.22 * sin(M_PI * age))
            return out < 0.15 * (1 - age) ? INK_ASH : INK_SMOKE;
    }
    return INK_NONE;
}

static void draw_spark(void *context, const Spark *spark)
{
    static const double REACH = 1.3;
    const Canvas *canvas = context;
    if (spark->kind != SPARK_BURST && spark->kind != SPARK_FIZZLE) {
        draw_ball(canvas, spark);
        return;
    }
    Pixel middle = canvas_pixel(canvas, spark->at);
    double scale = canvas->view->across;
    for (int y = (int)floor(middle.y - REACH * scale); y <= middle.y + REACH * scale; y++) {
        for (int x = (int)floor(middle.x - REACH * scale); x <= middle.x + REACH * scale; x++)
            canvas_dab(canvas, y, x,
                       (spark->kind == SPARK_BURST ? burst_ink : fizzle_ink)(
                           spark->age, (y + 0.5 - middle.y) / scale, (x + 0.5 - middle.x) / scale));
    }
}

static void write_mass(void *context, const Spark *spark)
{
    const Canvas *canvas = context;
    double age = canvas->sight->flight.time - 1;
    bool is_in_a_flash = age > 0 && age < 0.5 && (spark->kind != SPARK_BALL || spark->crowding > 0);
    if (spark->kind >= SPARK_BURST || spark->kind == SPARK_PIECES || is_in_a_flash)
        return;
    Phrase mass = signs_short_number(spark->ball.mass);
    canvas_write(canvas, head_of(canvas, spark), mass.string, INK_FACE,
                 canvas_flame(comet_of(canvas, spark).glow - 0.08));
}

/* Draws the corners of a square, each `length` pixels long. Half the square makes a whole frame. */
static void draw_corners(const Canvas *canvas, Spot spot, int length, Ink ink)
{
    int scale = (int)canvas->view->across;
    Pixel middle = canvas_pixel(canvas, spot);
    int top = (int)lround(middle.y - scale / 2.0);
    int left = (int)lround(middle.x - scale / 2.0);
    for (int i = 0; i < scale * scale; i++) {
        int in = min_int(i / scale, scale - 1 - i / scale);
        int along = min_int(i % scale, scale - 1 - i % scale);
        if (min_int(in, along) == 0 && max_int(in, along) < length)
            canvas_dab(canvas, top + i / scale, left + i % scale, ink);
    }
}

static void draw_meetings(const Canvas *canvas)
{
    int scale = (int)canvas->view->across;
    size_t from = 0;
    for (Crowd met; (met = grid_next_meeting(canvas->sight->next, &from)).count > 0;) {
        for (int i = 0; i < scale * scale; i++)
            canvas_dab(canvas, met.balls->at.row * scale + i / scale,
                       met.balls->at.column * scale + i % scale, INK_MEETING_FLOOR);
    }
    from = 0;
    for (Crowd met; (met = grid_next_meeting(canvas->sight->met, &from)).count > 0;) {
        if (fireball_merge(met).mass == 0)
            canvas_write(canvas,
                         canvas_pixel(canvas, (Spot){met.balls->at.row, met.balls->at.column}),
                         scale >= 5 ? "~~" : "~", INK_ASH, INK_NONE);
    }
}

/* In a small square four pieces have no number, which would hide them, and other crowds have one.
 */
void fire_draw(const Canvas *canvas)
{
    enum { MOST_APART = 8, ROOM_FOR_NUMBERS = 9 };
    const Sight *sight = canvas->sight;
    int scale = (int)canvas->view->across;
    Canvas context = *canvas;
    Spot cursor = {sight->cursor.row, sight->cursor.column};
    draw_meetings(canvas);
    flight_visit(sight->flight, MOST_APART, draw_spark, &context);
    if (sight->is_quiet)
        return;
    if (!sight->is_moving)
        draw_corners(canvas, cursor, max_int(scale / 4, 1), INK_CHOSEN);
    signs_draw_ways(canvas);
    for (const Mark *mark = sight->marks; mark < sight->marks + sight->mark_count; mark++) {
        if (mark->sign == '@')
            draw_corners(canvas, mark->at, scale, INK_FOLLOWED);
        else
            canvas_write(canvas, canvas_pixel(canvas, mark->at), (char[]){mark->sign, 0},
                         INK_FOLLOWED, INK_NONE);
    }
    if (canvas->view->has_masses)
        flight_visit(sight->flight, scale >= ROOM_FOR_NUMBERS ? MOST_APART : 1, write_mass,
                     &context);
}
