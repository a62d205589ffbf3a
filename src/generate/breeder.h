/* Breeding puzzles that have needs, in slices. What a par and a seed yield may never change. */
#ifndef SHMOBLE_GENERATE_BREEDER_H
#define SHMOBLE_GENERATE_BREEDER_H

#include "generate/merit.h"
#include "generate/random_box.h"

enum { BREEDER_LOWEST_PAR = 9, BREEDER_HIGHEST_PAR = 16, BREEDER_MOST_LUCK = 5 /* per cent */ };

enum { BREEDER_MEMORY = 4096 };

typedef struct {
    Merit best;    /* once it is done, the result */
    Merit present; /* the puzzle that is being changed */
    Merit first;   /* the parent; without cells unless there is one, and it has a win */
    int changes;   /* how many have been tried */
    bool is_done;
    bool is_cramped; /* some puzzle that it tried had too many positions */

    /* A caller may change these before the work begins. */
    Wish wish;
    const char *pieces; /* a sign for each, as in @8ox */
    int patience;       /* how many times as long as usual it holds out for a high score */

    /* The rest is private. */
    Position parent, trimmed;
    Random random;
    Graph graph;
    size_t limit;
    int64_t spent, gives_up_at;     /* in positions explored */
    int peak;                       /* the highest score since it last began afresh */
    uint32_t tried[BREEDER_MEMORY]; /* hashes of recent puzzles, so that none is explored twice */
} Breeder;

/* Breeds from nothing. The result meets the conditions, and has no idle piece, cell or hole. */
Breeder breeder_begin(int par, uint64_t seed);

/*
 * Breeds from a start. The result has the same pieces, and is that start unless a
 * better one is found. It has no cells if nothing that was tried was small enough and had a win.
 */
Breeder breeder_begin_from(const Position *parent, bool keeps_box, uint64_t seed);

/* Does a few milliseconds of the work. Fails only for want of memory. */
bool breeder_work(Breeder *breeder, Error *error);

void breeder_free(Breeder *breeder);

#endif
