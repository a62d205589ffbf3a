/*
 * Measures of whether a puzzle is good or dull, taken from its shortest wins. They choose the
 * generated puzzles, so changing a verdict here would change what a seed means.
 */
#ifndef SHMOBLE_GENERATE_QUALITY_H
#define SHMOBLE_GENERATE_QUALITY_H

#include "solve/graph.h"

enum { QUALITY_LONGEST_WIN = 40, QUALITY_MOST_WINS = 100 };

typedef struct {
    int wins; /* how many shortest wins there are, up to QUALITY_MOST_WINS */
    /* Each of these three is its minimum over the shortest wins, since a player may find any. */
    int jobs;    /* runs of slides: each puts the stot to a use */
    int threats; /* moves before which some turn would have dropped a smole */
    int props;   /* turns after which a shmoble rests on a smole */
    /* These describe the neatest shortest win: unpadded if possible, then the shortest run. */
    int most_slides; /* the most slides in a row */
    bool pumps;      /* the win has +-+- or -+-+, which is padding */
    char moves[QUALITY_LONGEST_WIN + 1];
} Quality;

/* For a position of a graph that is done, with a distance from 1 to QUALITY_LONGEST_WIN. */
Quality quality_of(const Graph *graph, size_t number);

/* Good means: the stot is needed, no win need be tedious, and smoles both threaten and prop. */
bool quality_is_good(const Quality *quality, const Position *start);

/* Has a start some other par than this one, or no win? Both fail only for want of memory. */
bool quality_par_differs(const Position *start, int par, bool *differs, Error *error);

/* Does removing any one smole, or the log, change the par? */
bool quality_pieces_matter(const Position *start, int par, bool *matter, Error *error);

#endif
