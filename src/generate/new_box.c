/*
 * One graph of a box gives the par and the luck of hundreds of starts at once. The choice among
 * them uses only whole numbers, and ignores the order of the graph's positions. So a change to how
 * the graph is built does not change what a seed means.
 */
#include "generate/new_box.h"

#include <stdlib.h>
#include <string.h>

#include "box/signs.h"
#include "generate/appeal.h"
#include "solve/luck.h"

static bool comes_before(uint32_t luck, const Position *start, const Candidate *chosen)
{
    if (!chosen->start.box.cells || luck != chosen->luck)
        return !chosen->start.box.cells || luck < chosen->luck;
    return strcmp(box_state(start).string, box_state(&chosen->start).string) < 0;
}

/* Of a graph's good starts with the plan's pieces and this par, picks the least lucky. */
static bool choose(const Graph *graph, const BoxPlan *plan, int par, Candidate *chosen,
                   Error *error)
{
    *chosen = (Candidate){0};
    uint32_t *luck = NULL; /* slow to compute, so it is left until a start is good enough */
    for (size_t number = 0; graph->phase == GRAPH_DONE && number < graph->count; number++) {
        if (graph_distance(graph, number) != par)
            continue;
        Position start = graph_position(graph, number);
        if (start.turn != 0 || !random_box_has_all(plan, &start) ||
            (luck && !comes_before(luck[number], &start, chosen)))
            continue;
        Quality quality = quality_of(graph, number);
        if (!(box_extras(&start) ? appeal_is_good : quality_is_good)(&quality, &start))
            continue;
        luck = luck ? luck : luck_of_all(graph);
        if (!luck)
            return error_memory(error);
        *chosen = (Candidate){start, par, luck[number], quality};
    }
    free(luck);
    bool matter = false;
    if (chosen->start.box.cells &&
        !quality_pieces_matter(&chosen->start, chosen->par, &matter, error))
        return false;
    if (matter && !appeal_length_matters(&chosen->start, chosen->quality.moves, &matter, error))
        return false;
    if (!matter)
        *chosen = (Candidate){0};
    return true;
}

NewBoxSearch new_box_begin(int par, uint64_t seed, bool has_long_piece)
{
    Random random = {seed};
    return (NewBoxSearch){par, has_long_piece, .has_log = seed % 2 == 0,
                          .random = {random_next(&random) + (uint64_t)par}};
}

void new_box_free(NewBoxSearch *search)
{
    graph_free(&search->graph);
}

/* A short puzzle seldom has low enough luck unless it has two smoles and a second hole. */
static BoxPlan plan_for(int par, Random *random)
{
    enum { FEWEST_CELLS = 12, MOST_CELLS = 14, LONG_PAR = 9 };
    bool is_short = par >= NEW_BOX_THINKING_PAR && par < LONG_PAR;
    int mix = is_short ? 0 : random_between(random, par < LONG_PAR ? 1 : 0, 3);
    int holes = random_between(random, 0, 2) < (is_short ? 2 : 1) ? 2 : 1;
    return (BoxPlan){FEWEST_CELLS,
                     MOST_CELLS,
                     holes,
                     .shmobles = mix == 2 ? 2 : 1,
                     .smoles = mix <= 1 ? 2 : 1,
                     .has_stot = true};
}

/* The seed alone picks the long piece, or the one that is easier to find would prevail. */
static BoxPlan long_plan_for(bool has_log, Random *random)
{
    enum { FEWEST_CELLS = 11, MOST_CELLS = 14 };
    int mix = random_between(random, 0, 2);
    return (BoxPlan){FEWEST_CELLS,
                     MOST_CELLS,
                     .holes = 1,
                     .shmobles = has_log || mix == 0,
                     .smoles = !has_log && mix == 1 ? 2 : 1,
                     .has_stot = true,
                     .has_long_shmoble = !has_log,
                     .has_log = has_log};
}

static uint32_t most_luck(const NewBoxSearch *search)
{
    if (search->has_long_piece && search->par >= LONG_PIECE_THINKING_PAR)
        return LUCK_PERCENT(LONG_PIECE_MOST_LUCK);
    return search->par >= NEW_BOX_THINKING_PAR ? LUCK_PERCENT(NEW_BOX_MOST_LUCK) : LUCK_CERTAIN;
}

/* Boxes that suit a long piece are rare, so one that nearly does is changed for a while. */
static Box next_box(NewBoxSearch *search)
{
    Random *random = &search->random;
    if (search->changes_left > 0) {
        search->changes_left--;
        return random_box_changed(search->nearest.start.box, random);
    }
    search->nearest.luck = UINT32_MAX;
    search->plan = search->has_long_piece ? long_plan_for(search->has_log, random)
                                          : plan_for(search->par, random);
    return random_box(&search->plan, random);
}

bool new_box_try(NewBoxSearch *search, Error *error)
{
    enum { CHANGES = 30 };
    Box box = next_box(search);
    search->tries++;
    Candidate chosen;
    if (!random_box_explore(&search->plan, box, &search->random, &search->graph, error) ||
        !choose(&search->graph, &search->plan, search->par, &chosen, error))
        return false;
    if (chosen.luck <= most_luck(search)) {
        search->start = chosen.start;
    } else if (search->has_long_piece && chosen.luck < search->nearest.luck) {
        search->nearest = chosen;
        search->changes_left = CHANGES;
    }
    return true;
}
