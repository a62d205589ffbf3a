/* How good a puzzle is, worked out in slices: its luck, shortest wins, needs and idle pieces. */
#ifndef SHMOBLE_GENERATE_RATING_H
#define SHMOBLE_GENERATE_RATING_H

#include "solve/escapes.h"
#include "solve/luck.h"
#include "solve/needs.h"

typedef struct {
    int par; /* DISTANCE_UNKNOWN if the puzzle is past the limit, and then the rest means nothing */
    uint32_t luck;
    uint64_t wins; /* how many shortest wins there are; UINT64_MAX if that many or more */
    Contacts needs;

    /* Only a thorough rating has the rest. */
    Cells idle;      /* the pieces without any one of which the par is the same */
    Cells unvisited; /* the cells that no piece ever stands in or falls through */

    /* Without a win: the shmobles that could never leave, even if smoles might go first. */
    Cells trapped;
    bool smole_leaves_first; /* all could leave, but for the rule that the smoles stay in */
} Rating;

typedef enum { RATER_ON_PUZZLE, RATER_WITHOUT_A_PIECE, RATER_WITH_SMOLES_FREE } RaterStage;

typedef struct {
    Rating rating;
    bool is_done;

    /* The rest is private. */
    Position start;
    size_t limit;
    bool is_thorough;
    RaterStage stage; /* what the graph is of */
    Graph graph;
    Luck luck;
    Needs needs;
    Escapes escapes;
    size_t swept;  /* how many positions have been looked at for the cells that they visit */
    Cells untried; /* the pieces that are still to be taken away, each in turn */
    Cells missing; /* the one that the graph is without */
} Rater;

/* It gives up past `limit` positions. */
Rater rater_begin(const Position *start, size_t limit, bool is_thorough);
void rater_free(Rater *rater);

/* Does a few milliseconds of the work. Fails only for want of memory. */
bool rater_work(Rater *rater, Error *error);

#endif
