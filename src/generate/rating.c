#include "generate/rating.h"

#include <stdlib.h>

#include "box/signs.h"

enum { SLICE = 8000 };

Rater rater_begin(const Position *start, size_t limit, bool tries_pieces)
{
    return (Rater){.rating.par = DISTANCE_UNKNOWN,
                   .start = *start,
                   .limit = limit,
                   .untried = tries_pieces ? box_pieces(start) : 0};
}

void rater_free(Rater *rater)
{
    graph_free(&rater->graph);
    needs_free(&rater->needs);
    luck_free(&rater->luck);
}

static uint64_t sum_of(uint64_t a, uint64_t b)
{
    return a > UINT64_MAX - b ? UINT64_MAX : a + b;
}

/* Passes the number of ways to each position on, a move nearer the win at a time. */
static bool count_wins(const Graph *graph, uint64_t *wins)
{
    uint64_t *ways = calloc(graph->count, sizeof *ways);
    uint32_t *queue = calloc(graph->count, sizeof *queue);
    bool ok = ways && queue;
    if (ok)
        ways[0] = 1;
    for (size_t next = 0, queued = graph->winnable > 0; ok && next < queued; next++) {
        uint32_t from = queue[next];
        int distance = graph_distance(graph, from);
        if (distance == 0)
            *wins = sum_of(*wins, ways[from]);
        size_t after[MOVE_COUNT];
        graph_moves(graph, from, after);
        for (Move move = 0; move < MOVE_COUNT; move++) {
            size_t to = after[move];
            if (to == GRAPH_ABSENT || graph_distance(graph, to) != distance - 1)
                continue;
            if (ways[to] == 0)
                queue[queued++] = (uint32_t)to;
            ways[to] = sum_of(ways[to], ways[from]);
        }
    }
    free(ways);
    free(queue);
    return ok;
}

static bool explore(Rater *rater, const Position *start, Error *error)
{
    graph_begin(&rater->graph, start->box, rater->limit);
    return graph_add_start(&rater->graph, start, error);
}

static bool take_a_piece_away(Rater *rater, Error *error)
{
    while (rater->untried && rater->rating.par != DISTANCE_NO_WIN && rater->rating.par != 0) {
        Position without = rater->start;
        rater->missing = box_whole_piece(&without, cells_first(rater->untried));
        rater->untried &= ~rater->missing;
        box_put(&without, rater->missing, SIGN_EMPTY);
        if (box_settle(&without)) /* a piece that keeps a smole from falling out is not idle */
            return explore(rater, &without, error);
    }
    rater->is_done = true;
    return true;
}

bool rater_work(Rater *rater, Error *error)
{
    Graph *graph = &rater->graph;
    Rating *rating = &rater->rating;
    if (graph->count == 0 && graph->phase == GRAPH_EXPLORING)
        return explore(rater, &rater->start, error);
    if (!graph_is_over(graph))
        return graph_work(graph, SLICE, error);
    if (rater->missing) {
        if (graph->phase == GRAPH_DONE && graph_distance(graph, 0) == rating->par)
            rating->idle |= rater->missing;
        return take_a_piece_away(rater, error);
    }
    rater->is_done = graph->phase != GRAPH_DONE;
    if (rater->is_done)
        return true;
    if (!rater->needs.is_done) {
        if (!needs_work(&rater->needs, graph, SLICE))
            return error_memory(error);
        rating->needs = rater->needs.of[0];
        return true;
    }
    if (!rater->luck.is_done)
        return luck_work(&rater->luck, graph, SLICE) || error_memory(error);
    rating->par = graph_distance(graph, 0);
    rating->luck = rater->luck.of[0];
    luck_free(&rater->luck);
    return (count_wins(graph, &rating->wins) || error_memory(error)) &&
           take_a_piece_away(rater, error);
}
