/*
 * What tells a good puzzle from a dull one, beyond its luck, judged by its shortest wins. Generated
 * puzzles are chosen by it, so nothing here may change a verdict.
 */
#ifndef SHMOBLE_GENERATE_QUALITY_H
#define SHMOBLE_GENERATE_QUALITY_H

#include "solve/graph.h"

enum { REVIEW_LONGEST_WIN = 40, REVIEW_MOST_WINS = 100 };

typedef struct {
    int wins; /* how many shortest ones there are, up to REVIEW_MOST_WINS */
    /* The least of each over all of them, since a player may find any. */
    int jobs;    /* runs of slides: each puts the stot to a use */
    int threats; /* moves before which some turn would have dropped a smole */
    int props;   /* turns after which a shmoble rests on a smole */
    /* The neatest of them. */
    int longest_run; /* of slides in a row */
    bool pumps;      /* it has +-+- or -+-+, which is padding */
    char moves[REVIEW_LONGEST_WIN + 1];
} Review;

/* For a position of a graph that is done, with a distance from 1 to REVIEW_LONGEST_WIN. */
Review review_of(const Graph *graph, size_t number);

/* Is the stot busy and never tedious, and is a smole both a threat and a tool? */
bool review_is_good(const Review *review, const Position *start);

/* Would the par be another, or none, without any one of the smoles? Fails for want of memory. */
bool review_smoles_matter(const Position *start, int par, bool *matter, Error *error);

#endif
