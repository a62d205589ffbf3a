#include "solve/luck.h"

#include <stdlib.h>

enum { MOVES = 100, TURN_WEIGHT = 2 };

/*
 * Where the player may go from a position that can still be won. A move that is not picked leads to
 * one number past the graph's last, whose luck is always 0. So a round has no branch to mispredict.
 */
typedef struct Picks {
    uint32_t from, weight; /* the sum of the weights of the moves that are picked */
    uint32_t to[MOVE_COUNT];
} Picks;

/* To divide by a weight is to multiply by its entry here and shift, which is exact and faster. */
enum { SHIFT = 35 };
#define INVERSE(weight) (((UINT64_C(1) << SHIFT) + (weight)-1) / (weight))
static const uint64_t INVERSES[] = {0,          INVERSE(1), INVERSE(2), INVERSE(3),
                                    INVERSE(4), INVERSE(5), INVERSE(6), INVERSE(7),
                                    INVERSE(8), INVERSE(9), INVERSE(10)};

static Picks picks_from(const Graph *graph, size_t number)
{
    size_t to[MOVE_COUNT];
    unsigned picked = 0;
    unsigned freeing = 0;
    int left = graph_shmobles_left(graph, number);
    graph_moves(graph, number, to);
    for (Move move = 0; move < MOVE_COUNT; move++) {
        if (to[move] == GRAPH_ABSENT)
            continue;
        picked |= 1U << move;
        if (move_is_turn(move) && graph_shmobles_left(graph, to[move]) < left)
            freeing |= 1U << move;
    }
    Picks picks = {.from = (uint32_t)number};
    for (Move move = 0; move < MOVE_COUNT; move++) {
        bool is_picked = (freeing ? freeing : picked) >> move & 1;
        picks.to[move] = (uint32_t)(is_picked ? to[move] : graph->count);
        picks.weight += !is_picked ? 0 : move_is_turn(move) ? TURN_WEIGHT : 1;
    }
    return picks;
}

/* From each position's chance of a win within n moves, finds its chance within n + 1. */
static void play_round(const Picks *picks, size_t count, const uint32_t *before, uint32_t *after)
{
    for (const Picks *end = picks + count; picks < end; picks++) {
        const uint32_t *to = picks->to;
        uint32_t turns =
            before[to[MOVE_CLOCKWISE]] + before[to[MOVE_HALF]] + before[to[MOVE_COUNTER]];
        uint32_t slides = before[to[MOVE_DOWN]] + before[to[MOVE_RIGHT]] + before[to[MOVE_UP]] +
                          before[to[MOVE_LEFT]];
        after[picks->from] =
            (uint32_t)((TURN_WEIGHT * turns + slides) * INVERSES[picks->weight] >> SHIFT);
    }
}

/* The rounds go back and forth between `of` and this. */
static uint32_t *other_half(const Luck *luck, const Graph *graph)
{
    return luck->of + graph->count + 1;
}

static void list_picks(Luck *luck, const Graph *graph, size_t number)
{
    int distance = graph_distance(graph, number);
    if (distance == 0)
        luck->of[number] = other_half(luck, graph)[number] = LUCK_CERTAIN;
    else if (distance != DISTANCE_NO_WIN)
        luck->picks[luck->count++] = picks_from(graph, number);
}

bool luck_work(Luck *luck, const Graph *graph, size_t budget)
{
    enum { ROUNDS_AS_DEAR_AS_A_LISTING = 32 };
    if (!luck->of) {
        luck->of = calloc(2 * (graph->count + 1), sizeof *luck->of);
        luck->picks = calloc(graph->count, sizeof *luck->picks);
    }
    if (!luck->of || !luck->picks)
        return false;
    size_t spent = 0;
    for (; spent < budget && luck->listed < graph->count; spent++)
        list_picks(luck, graph, luck->listed++);
    for (; spent < budget && luck->round < MOVES; luck->round += 2) {
        play_round(luck->picks, luck->count, luck->of, other_half(luck, graph));
        play_round(luck->picks, luck->count, other_half(luck, graph), luck->of);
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

/* Each round's division has dropped about a third of a part, which is made up for here. */
int luck_hundredths(uint32_t luck)
{
    return (int)(((uint64_t)(luck + MOVES / 3) * 100 * 100 + LUCK_CERTAIN / 2) / LUCK_CERTAIN);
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
