/* A game as a picture or an animation: which scenes it shows, for how long, and writing them. */
#ifndef SHMOBLE_DRAW_FILM_H
#define SHMOBLE_DRAW_FILM_H

#include <stdio.h>

#include <cairo.h>

#include "box/rules.h"
#include "util/error.h"
#include "util/phrase.h"
#include "util/span.h"

enum { FILM_MAX_FRAMES = 100 * 1000 };

typedef enum { FILM_STILL, FILM_STEPPED, FILM_SMOOTH } FilmKind;

typedef struct {
    FilmKind kind;
    int delay; /* of a stepped frame, in hundredths of a second */
    Position start;
    Span moves;     /* signs that box_play accepts */
    Phrase caption; /* may be empty */
} Film;

size_t film_frame_count(const Film *film);

/* Called after each frame. */
typedef void FilmProgress(void *context, size_t done, size_t frames);

bool film_write_png(cairo_surface_t *surface, FILE *stream);

/* Writes a PNG or a GIF. If it fails, errno says why. */
bool film_write(const Film *film, FILE *stream, FilmProgress *progress, void *context);

#endif
