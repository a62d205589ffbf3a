#include "draw/film.h"

#include <math.h>

#include "box/signs.h"
#include "draw/gif.h"
#include "draw/picture.h"

enum { SMOOTH_FRAMES_A_MOVE = 20, SMOOTH_DELAY = 5, REST = 200, LONGEST_DELAY = UINT16_MAX };

/* In pixels: the picture, and how far from its centre the box may reach. */
static const struct {
    int size, reach;
} SIZES[] = {[FILM_STILL] = {640, 280}, [FILM_STEPPED] = {320, 140}, [FILM_SMOOTH] = {368, 173}};

/* The largest cells with which the box fits. In a smooth film its corners swing out as it turns. */
static Framing framing_of(const Film *film)
{
    static const double LEAST_REACH = 2; /* or one creature would fill a tiny box's picture */
    Scene scene = scene_of(&film->start);
    double reach = LEAST_REACH;
    for (Cells rest = scene.box.cells | scene.box.holes; rest; rest &= rest - 1) {
        Point cell = point_of(cells_first(rest));
        double down = fabs(cell.row - scene.centre.row) + 0.5;
        double across = fabs(cell.column - scene.centre.column) + 0.5;
        reach = fmax(reach, film->kind == FILM_SMOOTH ? hypot(down, across) : fmax(down, across));
    }
    return (Framing){SIZES[film->kind].size, (int)(SIZES[film->kind].reach / reach),
                     film->caption.string};
}

static int frames_of(const Film *film, const Position *before, Move move)
{
    return film->kind == FILM_SMOOTH ? SMOOTH_FRAMES_A_MOVE : scene_step_count(before, move);
}

static Scene frame_of(const Film *film, const Position *before, Move move, int frame)
{
    if (film->kind == FILM_SMOOTH)
        return scene_during(before, move, (frame + 1.0) / SMOOTH_FRAMES_A_MOVE);
    return scene_step(before, move, frame);
}

size_t film_frame_count(const Film *film)
{
    size_t count = 1;
    Position position = film->start;
    for (size_t i = 0; film->kind != FILM_STILL && i < film->moves.length; i++) {
        count += (size_t)frames_of(film, &position, move_signed(film->moves.at[i]));
        box_move(&position, move_signed(film->moves.at[i]));
    }
    return count;
}

static cairo_status_t write_bytes(void *stream, const unsigned char *bytes, unsigned count)
{
    return fwrite(bytes, 1, count, stream) == count ? CAIRO_STATUS_SUCCESS
                                                    : CAIRO_STATUS_WRITE_ERROR;
}

bool film_write_png(cairo_surface_t *surface, FILE *stream)
{
    return cairo_surface_write_to_png_stream(surface, write_bytes, stream) == CAIRO_STATUS_SUCCESS;
}

static bool write_still(const Film *film, cairo_t *cairo, FILE *stream)
{
    Position end = film->start;
    Error unused;
    box_play(&end, film->moves, &unused);
    Scene scene = scene_of(&end);
    picture_paint(cairo, framing_of(film), &scene);
    return cairo_status(cairo) == CAIRO_STATUS_SUCCESS &&
           film_write_png(cairo_get_target(cairo), stream);
}

typedef struct {
    const Film *film;
    cairo_t *cairo;
    Gif *gif;
    size_t done, frames;
} Reel;

static bool shoot(Reel *reel, Scene scene)
{
    int delay = reel->film->kind == FILM_SMOOTH ? SMOOTH_DELAY : reel->film->delay;
    if (++reel->done == reel->frames)
        delay = min_int(delay + REST, LONGEST_DELAY);
    picture_paint(reel->cairo, framing_of(reel->film), &scene);
    return cairo_status(reel->cairo) == CAIRO_STATUS_SUCCESS &&
           gif_add(reel->gif, cairo_get_target(reel->cairo), delay);
}

static bool write_moving(const Film *film, cairo_t *cairo, FILE *stream, FilmProgress *progress,
                         void *context)
{
    Reel reel = {film, cairo, gif_begin(stream, SIZES[film->kind].size, palette_of_box), 0,
                 film_frame_count(film)};
    if (!reel.gif)
        return false;
    Position position = film->start;
    bool ok = shoot(&reel, scene_of(&position));
    for (size_t i = 0; ok && i < film->moves.length; i++) {
        Move move = move_signed(film->moves.at[i]);
        for (int frame = 0; ok && frame < frames_of(film, &position, move); frame++) {
            ok = shoot(&reel, frame_of(film, &position, move, frame));
            progress(context, reel.done, reel.frames);
        }
        box_move(&position, move);
    }
    return gif_end(reel.gif) && ok;
}

bool film_write(const Film *film, FILE *stream, FilmProgress *progress, void *context)
{
    int size = SIZES[film->kind].size;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, size, size);
    cairo_t *cairo = cairo_create(surface);
    bool ok = film->kind == FILM_STILL ? write_still(film, cairo, stream)
                                       : write_moving(film, cairo, stream, progress, context);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return ok;
}
