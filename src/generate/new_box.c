/*
 * One graph of a box gives the par and the luck of hundreds of starts at once. Only whole numbers
 * decide among them, and never the order in which the graph came upon them, so a faster graph
 * would not change what a seed means.
 */
#include "generate/new_box.h"

#include <stdlib.h>
#include <string.h>

#include "box/signs.h"
#include "generate/quality.h"
#include "solve/luck.h"

static bool comes_before(uint32_t luck, const Position *start, const Find *find)
{
    if (!find->start.box.cells || luck != find->luck)
        return !find->start.box.cells || luck < find->luck;
    return strcmp(box_state(start).string, box_state(&find->start).string) < 0;
}

bool inventor_choose(const Graph *graph, const Brief *brief, int lowest_par, int highest_par,
                     Find *find, Error *error)
{
    *find = (Find){0};
    uint32_t *luck = NULL; /* the dearest part, so it waits for a start that is worth it */
    for (size_t number = 0; graph->phase == GRAPH_DONE && number < graph->count; number++) {
        int par = graph_distance(graph, number);
        Position start = graph_position(graph, number);
        if (par < lowest_par || par > highest_par || start.turn != 0 ||
            cells_count(start.shmobles) != brief->shmobles ||
            (luck && !comes_before(luck[number], &start, find)))
            continue;
        Review review = review_of(graph, number);
        if (!review_is_good(&review, &start))
            continue;
        luck = luck ? luck : luck_of_all(graph);
        if (!luck)
            return error_memory(error);
        *find = (Find){start, par, luck[number]};
    }
    free(luck);
    bool matter = false;
    if (find->start.box.cells && !review_smoles_matter(&find->start, find->par, &matter, error))
        return false;
    if (!matter)
        *find = (Find){0};
    return true;
}

Inventor inventor_begin(int par, uint64_t seed)
{
    Random random = {seed};
    return (Inventor){par, .random = {random_next(&random) + (uint64_t)par}};
}

void inventor_free(Inventor *inventor)
{
    graph_free(&inventor->graph);
}

/* A short puzzle is seldom unlucky unless two smoles and a second hole are in the way. */
static Brief brief_for(int par, Random *random)
{
    enum { FEWEST_CELLS = 12, MOST_CELLS = 14, LONG_PAR = 9 };
    bool is_short = par >= INVENTOR_THINKING_PAR && par < LONG_PAR;
    int cast = is_short ? 0 : random_between(random, par < LONG_PAR ? 1 : 0, 3);
    int holes = random_between(random, 0, 2) < (is_short ? 2 : 1) ? 2 : 1;
    return (Brief){FEWEST_CELLS,
                   MOST_CELLS,
                   holes,
                   .shmobles = cast == 2 ? 2 : 1,
                   .smoles = cast <= 1 ? 2 : 1,
                   .has_stot = true};
}

bool inventor_try(Inventor *inventor, Error *error)
{
    int par = inventor->par;
    Brief brief = brief_for(par, &inventor->random);
    inventor->tries++;
    Find find;
    if (!random_box_explore(&brief, &inventor->random, &inventor->graph, error) ||
        !inventor_choose(&inventor->graph, &brief, par, par, &find, error))
        return false;
    if (par < INVENTOR_THINKING_PAR || find.luck <= LUCK_PERCENT(INVENTOR_MOST_LUCK))
        inventor->start = find.start;
    return true;
}

bool inventor_start(int par, uint64_t seed, Position *start, Error *error)
{
    Inventor inventor = inventor_begin(par, seed);
    bool ok = true;
    while (ok && !inventor.start.box.cells)
        ok = inventor_try(&inventor, error);
    *start = inventor.start;
    inventor_free(&inventor);
    return ok;
}
