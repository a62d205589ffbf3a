/*
 * Good puzzles in fresh boxes. What a par and a seed yield is promised, and may never change. The
 * search is a series of tries of a millisecond or two, each on one random box.
 */
#ifndef SHMOBLE_GENERATE_NEW_BOX_H
#define SHMOBLE_GENERATE_NEW_BOX_H

#include "generate/quality.h"
#include "generate/random_box.h"

enum { NEW_BOX_LOWEST_PAR = 4, NEW_BOX_HIGHEST_PAR = 14 };

/* From this par up, a puzzle's luck is at most so many per cent. */
enum { NEW_BOX_THINKING_PAR = 7, NEW_BOX_MOST_LUCK = 12 };

/* With a long piece, the luck is lower still from this par up. */
enum { LONG_PIECE_THINKING_PAR = 10, LONG_PIECE_MOST_LUCK = 3 };

typedef struct {
    Position start; /* without cells if there is none */
    int par;
    uint32_t luck;
    Quality quality;
} Candidate;

typedef struct {
    int par;
    bool has_long_piece, has_log;
    Random random;
    Graph graph;
    int tries;
    BoxPlan plan;
    Candidate nearest; /* with a long piece: a good start that was too lucky */
    int changes_left;  /* how many more tries go to changing its box */
    Position start;    /* without cells until one is found */
} NewBoxSearch;

NewBoxSearch new_box_begin(int par, uint64_t seed, bool has_long_piece);
void new_box_free(NewBoxSearch *search);

/* Tries one more box. Fails only for want of memory. */
bool new_box_try(NewBoxSearch *search, Error *error);

#endif
