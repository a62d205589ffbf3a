/*
 * One graph of a box gives the par and the luck of hundreds of starts at once. The choice among
 * them uses only whole numbers, and ignores the order of the graph's positions. So a change to how
 * the graph is built does not change what a seed means.
 */
#include "generate/new_box.h"

#include <stdlib.h>
#include <string.h>

#include "box/signs.h"
#include "generate/quality.h"
#include "solve/luck.h"

static bool comes_before(uint32_t luck, const Position *start, const Candidate *chosen)
{
    if (!chosen->start.box.cells || luck != chosen->luck)
        return !chosen->start.box.cells || luck < chosen->luck;
    return strcmp(box_state(start).string, box_state(&chosen->start).string) < 0;
}

bool new_box_choose(const Graph *graph, const BoxPlan *plan, int lowest_par, int highest_par,
                    Candidate *chosen, Error *error)
{
    *chosen = (Candidate){0};
    uint32_t *luck = NULL; /* slow to compute, so it is left until a start is good enough */
    for (size_t number = 0; graph->phase == GRAPH_DONE && number < graph->count; number++) {
        int par = graph_distance(graph, number);
        Position start = graph_position(graph, number);
        if (par < lowest_par || par > highest_par || start.turn != 0 ||
            box_shmobles_left(&start) != plan->shmobles ||
            (luck && !comes_before(luck[number], &start, chosen)))
            continue;
        Quality quality = quality_of(graph, number);
        if (!quality_is_good(&quality, &start))
            continue;
        luck = luck ? luck : luck_of_all(graph);
        if (!luck)
            return error_memory(error);
        *chosen = (Candidate){start, par, luck[number]};
    }
    free(luck);
    bool matter = false;
    if (chosen->start.box.cells &&
        !quality_smoles_matter(&chosen->start, chosen->par, &matter, error))
        return false;
    if (!matter)
        *chosen = (Candidate){0};
    return true;
}

NewBoxSearch new_box_begin(int par, uint64_t seed)
{
    Random random = {seed};
    return (NewBoxSearch){par, .random = {random_next(&random) + (uint64_t)par}};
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

bool new_box_try(NewBoxSearch *search, Error *error)
{
    int par = search->par;
    BoxPlan plan = plan_for(par, &search->random);
    search->tries++;
    Candidate chosen;
    if (!random_box_explore(&plan, &search->random, &search->graph, error) ||
        !new_box_choose(&search->graph, &plan, par, par, &chosen, error))
        return false;
    if (par < NEW_BOX_THINKING_PAR || chosen.luck <= LUCK_PERCENT(NEW_BOX_MOST_LUCK))
        search->start = chosen.start;
    return true;
}

bool new_box_start(int par, uint64_t seed, Position *start, Error *error)
{
    NewBoxSearch search = new_box_begin(par, seed);
    bool ok = true;
    while (ok && !search.start.box.cells)
        ok = new_box_try(&search, error);
    *start = search.start;
    new_box_free(&search);
    return ok;
}
