/*
 * What tells a good puzzle from a dull one, beyond its luck, judged by its shortest wins. Generated
 * puzzles are chosen by it, so nothing here may change a verdict.
 */
#ifndef SHMOBLE_GENERATE_QUALITY_H
#define SHMOBLE_GENERATE_QUALITY_H

#include "solve/graph.h"

enum { QUALITY_LONGEST_WIN = 40, QUALITY_MOST_WINS = 100 };

typedef struct {
    int wins; /* how many shortest ones there are, up to QUALITY_MOST_WINS */
    /* The least of each over all of them, since a player may find any. */
    int jobs;    /* runs of slides: each puts the stot to a use */
    int threats; /* moves before which some turn would have dropped a smole */
    int props;   /* turns after which a shmoble rests on a smole */
    /* The neatest of them. */
    int longest_run; /* of slides in a row */
    bool pumps;      /* it has +-+- or -+-+, which is padding */
    char moves[QUALITY_LONGEST_WIN + 1];
} Quality;

/* For a position of a graph that is done, with a distance from 1 to QUALITY_LONGEST_WIN. */
Quality quality_of(const Graph *graph, size_t number);

/* Is the stot busy and never tedious, and is a smole both a threat and a tool? */
bool quality_is_good(const Quality *quality, const Position *start);

/* Would the par be another, or none, without any one of the smoles? Fails for want of memory. */
bool quality_smoles_matter(const Position *start, int par, bool *matter, Error *error);

#endif
