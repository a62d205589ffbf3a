/*
 * What makes a win a pleasure to find, or a chore. These measures choose the puzzles with long
 * pieces, so changing appeal_is_good or what it reads would change what a seed means.
 */
#ifndef SHMOBLE_GENERATE_APPEAL_H
#define SHMOBLE_GENERATE_APPEAL_H

#include "generate/quality.h"

typedef struct {
    int slides;
    int surprises; /* moves that look wrong */
    int hangs;     /* turns after which a long piece is held by one end, as a bridge or a hook */
    int unused;    /* cells that no piece ever enters */
} Appeal;

/* `win` is the signs of a win from the start. */
Appeal appeal_of(const Position *start, const char *win);

/* For a start with a long piece: it hangs. But for a lesson, some move looks wrong, and few are
 * slides. */
bool appeal_is_good(const Quality *quality, const Position *start);

/*
 * Is the idea gone with a piece of one cell in the place of a long one, at either end? It is if the
 * win no longer wins and the par changes. Fails only for want of memory.
 */
bool appeal_length_matters(const Position *start, const char *win, bool *matters, Error *error);

#endif
