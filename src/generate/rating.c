#include "generate/rating.h"

#include <stdlib.h>

#include "box/motion.h"
#include "box/signs.h"

/* In positions. The short one is for work that makes its moves by the rules, not by the graph. */
enum { SLICE = 8000, SHORT_SLICE = 1000 };

Rater rater_begin(const Position *start, size_t limit, bool is_thorough)
{
    return (Rater){.rating = {DISTANCE_UNKNOWN, .unvisited = is_thorough ? start->box.cells : 0},
                   .start = *start,
                   .limit = limit,
                   .is_thorough = is_thorough,
                   .untried = is_thorough ? box_pieces(start) : 0};
}

void rater_free(Rater *rater)
{
    graph_free(&rater->graph);
    needs_free(&rater->needs);
    escapes_free(&rater->escapes);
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
    rater->stage = RATER_WITHOUT_A_PIECE;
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

/* Smoles fall as shmobles do. So with shmobles in their place, play goes on past a loss. */
static bool free_the_smoles(Rater *rater, Error *error)
{
    Position freed = rater->start;
    box_put(&freed, freed.pieces[PIECE_SMOLE], SIGN_SHMOBLE);
    rater->stage = RATER_WITH_SMOLES_FREE;
    return explore(rater, &freed, error);
}

static bool explain_no_win(Rater *rater, Error *error)
{
    rater->rating.smole_leaves_first = graph_distance(&rater->graph, 0) != DISTANCE_NO_WIN;
    rater->is_done = rater->rating.smole_leaves_first;
    if (rater->is_done)
        return true;
    if (!escapes_work(&rater->escapes, &rater->graph, SHORT_SLICE))
        return error_memory(error);
    rater->rating.trapped = box_to_rescue(&rater->start) & ~rater->escapes.of[0];
    rater->is_done = rater->escapes.is_done;
    return true;
}

/* Returns whether there was anything left to look at. */
static bool note_visits(Rater *rater)
{
    size_t first = rater->swept;
    for (; rater->rating.unvisited && rater->swept < rater->graph.count &&
           rater->swept < first + SHORT_SLICE;
         rater->swept++) {
        Position position = graph_position(&rater->graph, rater->swept);
        for (Move turn = 0; move_is_turn(turn); turn++)
            rater->rating.unvisited &= ~motion_swept(&position, turn);
    }
    return rater->swept > first;
}

static bool rate_the_puzzle(Rater *rater, Error *error)
{
    Graph *graph = &rater->graph;
    Rating *rating = &rater->rating;
    if (note_visits(rater))
        return true;
    if (!rater->needs.is_done)
        return needs_work(&rater->needs, graph, SLICE) || error_memory(error);
    if (!rater->luck.is_done)
        return luck_work(&rater->luck, graph, SLICE) || error_memory(error);
    rating->par = graph_distance(graph, 0);
    rating->needs = rater->needs.of[0];
    rating->luck = rater->luck.of[0];
    luck_free(&rater->luck);
    if (rating->par == DISTANCE_NO_WIN && rater->is_thorough)
        return free_the_smoles(rater, error);
    return (count_wins(graph, &rating->wins) || error_memory(error)) &&
           take_a_piece_away(rater, error);
}

bool rater_work(Rater *rater, Error *error)
{
    Graph *graph = &rater->graph;
    if (graph->count == 0 && graph->phase == GRAPH_EXPLORING)
        return explore(rater, &rater->start, error);
    if (!graph_is_over(graph))
        return graph_work(graph, SLICE, error);
    if (rater->stage == RATER_WITHOUT_A_PIECE) {
        if (graph->phase == GRAPH_DONE && graph_distance(graph, 0) == rater->rating.par)
            rater->rating.idle |= rater->missing;
        return take_a_piece_away(rater, error);
    }
    rater->is_done = graph->phase != GRAPH_DONE;
    return rater->is_done || (rater->stage == RATER_ON_PUZZLE ? rate_the_puzzle(rater, error)
                                                              : explain_no_win(rater, error));
}
