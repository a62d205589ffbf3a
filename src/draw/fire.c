/*
 * The picture is a field of heat, from 0 to 1, which the palette turns into colour. Each thing that
 * fireball/flight.h shows adds a soft spot to it. A frame of a film keeps a faded share of the one
 * before, and that is what leaves the trails.
 */
#include "draw/fire.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "draw/gif.h"
#include "fireball/flight.h"
#include "fireball/replay.h"
#include "util/memory.h"

enum { FILM_SIZE = 400, STILL_SIZE = 800, MOST_APART = 8 };

/* In frames, and in hundredths of a second. */
enum { FLYING = 8, BURSTING = 4, FADING = 8, DELAY = 6, REST = 120 };

static const float AFTERGLOW = 0.74F;

typedef struct {
    int size;
    double scale; /* pixels to a square */
    double heavy; /* the mass that is drawn at full size */
    int grid_size;
    float *heat, *trails;
    cairo_surface_t *surface;
} Sky;

static Sky sky_begin(const Grid *input, int size)
{
    size_t pixels = (size_t)size * (size_t)size;
    Sky sky = {size,
               (double)size / input->size,
               1,
               input->size,
               xcalloc(pixels, sizeof(float)),
               xcalloc(pixels, sizeof(float)),
               cairo_image_surface_create(CAIRO_FORMAT_RGB24, size, size)};
    memory_require(cairo_surface_status(sky.surface) == CAIRO_STATUS_SUCCESS);
    for (size_t i = 0; i < input->count; i++)
        sky.heavy = fmax(sky.heavy, (double)input->balls[i].mass);
    return sky;
}

static void sky_end(Sky *sky)
{
    free(sky->heat);
    free(sky->trails);
    cairo_surface_destroy(sky->surface);
}

/* Adds a glowing ring, which with a radius of 0 is a spot. Lengths are in squares, and places wrap.
 */
static void glow(Sky *sky, Spot at, double radius, double width, double heat)
{
    static const double REACH = 2.6; /* in widths */
    double y = (at.row + 0.5) * sky->scale;
    double x = (at.column + 0.5) * sky->scale;
    double soft = fmax(width * sky->scale, 0.7);
    double reach = radius * sky->scale + REACH * soft;
    for (int row = (int)floor(y - reach); row < y + reach; row++) {
        float *line =
            sky->heat + (size_t)((row % sky->size + sky->size) % sky->size) * (size_t)sky->size;
        for (int column = (int)floor(x - reach); column < x + reach; column++) {
            double down = row + 0.5 - y;
            double across = column + 0.5 - x;
            double out = (sqrt(down * down + across * across) - radius * sky->scale) / soft;
            double edge = fmax(1 - out * out / REACH / REACH, 0);
            float *pixel = &line[(column % sky->size + sky->size) % sky->size];
            *pixel += (1 - *pixel) * (float)fmin(heat * edge * edge / (1 + out * out), 1);
        }
    }
}

static void draw_ball(Sky *sky, const Spark *spark)
{
    enum { TAIL_SPOTS = 7, FASTEST_SHOWN = 3 };
    double weight = fmin(pow((double)spark->ball.mass / sky->heavy, 0.25), 1.1);
    double width = (0.08 + 0.13 * weight) * (1 - 0.25 * fmin(spark->crowding, 1));
    double length = sky->size == STILL_SIZE ? 0.7 : 0.3; /* a still has no trails to lengthen it */
    double tail = length * min_int(flight_distance(&spark->ball, sky->grid_size), FASTEST_SHOWN) *
                  (1 - 0.8 * fmin(spark->crowding, 1));
    for (int i = 0; i <= (spark->kind == SPARK_BALL ? TAIL_SPOTS : 0); i++) {
        double behind = (double)i / TAIL_SPOTS;
        double along = 0.3 * spark->ahead - tail * behind;
        Spot at = {spark->at.row + along * direction_down(spark->ball.direction),
                   spark->at.column + along * direction_right(spark->ball.direction)};
        glow(sky, at, 0, width * (1 - 0.6 * behind),
             i == 0 ? 0.6 + 0.55 * weight : 0.3 * (1 - 0.6 * behind));
    }
}

static void draw_spark(void *context, const Spark *spark)
{
    double age = spark->age;
    if (spark->kind == SPARK_BURST) {
        glow(context, spark->at, 0, 0.3, 1.2 * sin(M_PI * fmin(age / 0.9, 1)));
        glow(context, spark->at, 0.9 * sqrt(age), 0.04, 0.5 * (1.2 - age));
    } else if (spark->kind == SPARK_FIZZLE) {
        glow(context, spark->at, 0.3 * age, 0.12, 0.35 * (1 - age));
    } else {
        draw_ball(context, spark);
    }
}

/* Paints an instant on the surface, in so many levels of heat. */
static void expose(Sky *sky, Flight flight, float levels)
{
    memset(sky->heat, 0, (size_t)sky->size * (size_t)sky->size * sizeof *sky->heat);
    flight_visit(flight, MOST_APART, draw_spark, sky);
    cairo_surface_flush(sky->surface);
    unsigned char *bytes = cairo_image_surface_get_data(sky->surface);
    for (int i = 0; i < sky->size * sky->size; i++) {
        sky->trails[i] = fmaxf(sky->heat[i], sky->trails[i] * AFTERGLOW);
        uint32_t color = palette_fire_color(floorf(sky->trails[i] * levels) / levels);
        memcpy(bytes + (size_t)i * sizeof color, &color, sizeof color);
    }
    cairo_surface_mark_dirty(sky->surface);
}

static bool begin(const Script *script, Moment *moment)
{
    static const Checkpoints NONE;
    return replay_rewind(script, &NONE, 0, moment);
}

bool fire_write_png(const Problem *problem, FILE *stream)
{
    enum { LEVELS = 255 };
    Script script = {.input = &problem->grid};
    Moment moment = {0};
    bool ok = begin(&script, &moment);
    while (ok && moment.step < problem->steps)
        ok = replay_advance(&script, problem->steps, &moment);
    Sky sky = sky_begin(&problem->grid, STILL_SIZE);
    expose(&sky, (Flight){&moment.grid, &moment.landed, 0}, LEVELS);
    ok = ok && film_write_png(sky.surface, stream);
    sky_end(&sky);
    moment_free(&moment);
    return ok;
}

uint64_t fire_frame_count(const Problem *problem)
{
    return (uint64_t)problem->steps * (FLYING + BURSTING) + FADING;
}

/* A step without a meeting spends all its frames in flight, so that nothing stands and waits. */
static double time_of(int frame, const Grid *landed)
{
    if (grid_next_meeting(landed, &(size_t){0}).count == 0)
        return (double)frame / (FLYING + BURSTING);
    return frame <= FLYING ? (double)frame / FLYING : 1 + (double)(frame - FLYING) / BURSTING;
}

bool fire_write_gif(const Problem *problem, FILE *stream, FilmProgress *progress, void *context)
{
    size_t frames = (size_t)fire_frame_count(problem);
    Gif *gif = gif_begin(stream, FILM_SIZE, palette_of_fire);
    if (!gif)
        return false;
    Sky sky = sky_begin(&problem->grid, FILM_SIZE);
    Moment now = {0};
    bool ok = begin(&(Script){.input = &problem->grid}, &now);
    for (size_t done = 0; ok && done < frames; done++) {
        int frame = done + FADING < frames ? (int)(done % (FLYING + BURSTING)) : 0;
        if (frame == 0 && done > 0 && done + FADING <= frames)
            ok = grid_merge(&now.landed, &now.grid);
        ok = ok && (frame > 0 || grid_move(&now.grid, &now.landed));
        expose(&sky, (Flight){&now.grid, &now.landed, time_of(frame, &now.landed)},
               PALETTE_SIZE - 1);
        ok = ok && gif_add(gif, sky.surface, done + 1 < frames ? DELAY : REST);
        progress(context, done + 1, frames);
    }
    moment_free(&now);
    sky_end(&sky);
    return gif_end(gif) && ok;
}
