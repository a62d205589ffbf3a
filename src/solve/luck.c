#include "solve/luck.h"

#include <stdlib.h>

enum {
    MOVES = 100,
    TURN_WEIGHT = 2,
    MOST_PICKS = TURN_WEIGHT * MOVE_DOWN + MOVE_COUNT - MOVE_DOWN
};

/* Where the player may go from a position that can still be won. A turn is listed twice. */
typedef struct Picks {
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

static void list_picks(Luck *luck, const Graph *graph, size_t number)
{
    int distance = graph_distance(graph, number);
    if (distance == 0)
        luck->of[number] = luck->of[graph->count + number] = LUCK_CERTAIN;
    else if (distance != DISTANCE_NO_WIN)
        luck->picks[luck->count++] = picks_from(graph, number);
}

bool luck_work(Luck *luck, const Graph *graph, size_t budget)
{
    enum { ROUNDS_AS_DEAR_AS_A_LISTING = 16 };
    if (!luck->of) {
        luck->of = calloc(2 * graph->count, sizeof *luck->of);
        luck->picks = calloc(graph->count, sizeof *luck->picks);
    }
    if (!luck->of || !luck->picks)
        return false;
    size_t spent = 0;
    for (; spent < budget && luck->listed < graph->count; spent++)
        list_picks(luck, graph, luck->listed++);
    for (; spent < budget && luck->round < MOVES; luck->round += 2) {
        play_round(luck->picks, luck->count, luck->of, luck->of + graph->count);
        play_round(luck->picks, luck->count, luck->of + graph->count, luck->of);
        spent += 2 * luck->count / ROUNDS_AS_DEAR_AS_A_LISTING;
    }
    luck->is_done = luck->round == MOVES;
    return true;
}

void luck_free(Luck *luck)
{
    free(luck->of);
    free(luck->picks);
    *luck = (Luck){0};
}

int luck_hundredths(uint32_t luck)
{
    return (int)(((uint64_t)luck * 100 * 100 + LUCK_CERTAIN / 2) / LUCK_CERTAIN);
}

uint32_t *luck_of_all(const Graph *graph)
{
    Luck luck = {0};
    uint32_t *all = NULL;
    if (luck_work(&luck, graph, SIZE_MAX)) {
        all = luck.of;
        luck.of = NULL;
    }
    luck_free(&luck);
    return all;
}
