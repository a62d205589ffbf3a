/*
 * Every position that can be reached from some starts in one box, and its exact distance to a win.
 * The work is done in slices of any size, so that it need never hold anything up.
 */
#ifndef SHMOBLE_SOLVE_GRAPH_H
#define SHMOBLE_SOLVE_GRAPH_H

#include <stddef.h>

#include "box/code.h"
#include "solve/distance.h"
#include "util/error.h"

enum { GRAPH_MAX_POSITIONS = 2 * 1000 * 1000 };

#define GRAPH_ABSENT SIZE_MAX

typedef enum {
    GRAPH_EXPLORING,
    GRAPH_MEASURING,
    GRAPH_DONE,
    GRAPH_TOO_LARGE,
    GRAPH_OUT_OF_MEMORY
} GraphPhase;

/* All zeros is ready for graph_begin. The positions are numbered from 0, the starts first. */
typedef struct {
    GraphPhase phase;
    size_t count;
    size_t winnable; /* once it is done, how many of the positions have a win */

    /* The rest is private. */
    Box box;
    size_t limit, capacity;
    BoxCode *codes;
    uint32_t *slots; /* a hash table of the positions */
    size_t slot_count, hashed;
    size_t next; /* the next position to explore; while measuring, the next index in `queue` */
    struct GraphNode *nodes;
    int32_t *distances;
    uint32_t *queue; /* the winnable positions, the nearest to a win first */
} Graph;

/* Starts a new graph, reusing a small one's memory. The work gives up past `limit` positions. */
void graph_begin(Graph *graph, Box box, size_t limit);
void graph_free(Graph *graph);

/* Both fail only for want of memory. All the starts must come before any work. */
bool graph_add_start(Graph *graph, const Position *start, Error *error);

/* Does about `budget` positions' worth of work, or less if that finishes the graph. */
bool graph_work(Graph *graph, size_t budget, Error *error);

bool graph_is_over(const Graph *graph);

/* The rest is for a graph that is done. */

/* A position's number; GRAPH_ABSENT if it is lost or cannot be reached. */
size_t graph_find(const Graph *graph, const Position *position);

Position graph_position(const Graph *graph, size_t number);

/* Where each move leads from a winnable position; GRAPH_ABSENT unless it leaves a win. */
void graph_moves(const Graph *graph, size_t number, size_t to[MOVE_COUNT]);

/* The first in Move's order that begins a shortest win. It changes `*number` to where that leads.
 */
Move graph_best_move(const Graph *graph, size_t *number);

int graph_shmobles_left(const Graph *graph, size_t number);

/* The fewest moves that win from a position, or DISTANCE_NO_WIN. */
static inline int graph_distance(const Graph *graph, size_t number)
{
    return graph->distances[number];
}

/* The number of each winnable position in turn, from the nearest to a win to the furthest. */
static inline size_t graph_ranked(const Graph *graph, size_t rank)
{
    return graph->queue[rank];
}

#endif
