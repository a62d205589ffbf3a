#include "solve/luck.h"

#include <stdlib.h>

enum {
    MOVES = 100,
    TURN_WEIGHT = 2,
    MOST_PICKS = TURN_WEIGHT * MOVE_DOWN + MOVE_COUNT - MOVE_DOWN
};

/* Where the player may go from a position that can still be won. A turn is listed twice. */
typedef struct {
    uint32_t from, count;
    uint32_t to[MOST_PICKS];
} Picks;

static Picks picks_from(const Graph *graph, size_t number)
{
    Position from = graph_position(graph, number);
    /* picks[0] has the moves that free no shmoble, and picks[1] the moves that free some. */
    Picks picks[2] = {{.from = (uint32_t)number}, {.from = (uint32_t)number}};
    for (Move move = 0; move < MOVE_COUNT; move++) {
        Position next = from;
        if (box_move(&next, move) != OUTCOME_DONE)
            continue;
        size_t to = graph_find(graph, &next);
        Picks *list = &picks[box_shmobles_left(&next) < box_shmobles_left(&from)];
        for (int i = move_is_turn(move) ? TURN_WEIGHT : 1;
             i > 0 && graph_distance(graph, to) != DISTANCE_NO_WIN; i--)
            list->to[list->count++] = (uint32_t)to;
    }
    return picks[picks[1].count > 0];
}

/* From each position's chance of a win within n moves, finds its chance within n + 1. */
static void play_round(const Picks *picks, size_t count, const uint32_t *before, uint32_t *after)
{
    for (const Picks *end = picks + count; picks < end; picks++) {
        uint32_t sum = 0;
        for (uint32_t i = 0; i < picks->count; i++)
            sum += before[picks->to[i]];
        after[picks->from] = picks->count > 0 ? sum / picks->count : 0;
    }
}

uint32_t *luck_of_all(const Graph *graph)
{
    uint32_t *luck = calloc(2 * graph->count, sizeof *luck);
    Picks *picks = calloc(graph->count, sizeof *picks);
    if (!luck || !picks) {
        free(luck);
        free(picks);
        return NULL;
    }
    uint32_t *other = luck + graph->count;
    size_t count = 0;
    for (size_t number = 0; number < graph->count; number++) {
        int distance = graph_distance(graph, number);
        if (distance == 0)
            luck[number] = other[number] = LUCK_CERTAIN;
        else if (distance != DISTANCE_NO_WIN)
            picks[count++] = picks_from(graph, number);
    }
    for (int round = 0; round < MOVES; round += 2) {
        play_round(picks, count, luck, other);
        play_round(picks, count, other, luck);
    }
    free(picks);
    return luck;
}
