/* How good a puzzle is, worked out in slices: its luck, shortest wins, needs and idle pieces. */
#ifndef SHMOBLE_GENERATE_RATING_H
#define SHMOBLE_GENERATE_RATING_H

#include "solve/luck.h"
#include "solve/needs.h"

typedef struct {
    int par; /* DISTANCE_UNKNOWN if the puzzle is past the limit, and then the rest means nothing */
    uint32_t luck;
    uint64_t wins; /* how many shortest wins there are; UINT64_MAX if that many or more */
    Contacts needs;
    Cells idle; /* the pieces without any one of which the par is the same */
} Rating;

typedef struct {
    Rating rating;
    bool is_done;

    /* The rest is private. */
    Position start;
    size_t limit;
    Graph graph;
    Luck luck;
    Needs needs;
    Cells untried; /* the pieces that are still to be taken away, each in turn */
    Cells missing; /* the one that the graph is without */
} Rater;

/* It gives up past `limit` positions. Idle pieces are looked for only if `tries_pieces`. */
Rater rater_begin(const Position *start, size_t limit, bool tries_pieces);
void rater_free(Rater *rater);

/* Does a few milliseconds of the work. Fails only for want of memory. */
bool rater_work(Rater *rater, Error *error);

#endif
