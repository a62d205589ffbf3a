/* The fireballs as a picture of step K, or as a film from step 0 to there. */
#ifndef SHMOBLE_DRAW_FIRE_H
#define SHMOBLE_DRAW_FIRE_H

#include "draw/film.h"
#include "fireball/parse.h"

enum { FIRE_MAX_FRAMES = 5000 };

uint64_t fire_frame_count(const Problem *problem);

/* Each writes its kind of file. If it fails, errno says why. */
bool fire_write_png(const Problem *problem, FILE *stream);
bool fire_write_gif(const Problem *problem, FILE *stream, FilmProgress *progress, void *context);

#endif
