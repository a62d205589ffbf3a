#include "generate/better_start.h"

#include "box/signs.h"
#include "generate/quality.h"
#include "generate/random_box.h"

/* A longer win is seldom more fun, and the least luck nearly always lies with the longest. */
enum { HIGHEST_PAR = 16 };

enum { OTHER_STARTS = 40, MOST_POSITIONS = 500 * 1000, SLICE = 4000 };

/* Not every arrangement can be reached from the given one, so the graph begins with others too. */
bool better_start_begin(BetterStart *search, const Position *start, Random *random, Error *error)
{
    BoxPlan plan = random_box_plan_of(start);
    *search = (BetterStart){.best = *start, .par = DISTANCE_NO_WIN};
    graph_begin(&search->graph, start->box, MOST_POSITIONS);
    bool ok = graph_add_start(&search->graph, start, error);
    for (int i = 0; ok && i < OTHER_STARTS; i++) {
        Position other = {.box = start->box};
        if (random_box_fill(&plan, random, &other))
            ok = graph_add_start(&search->graph, &other, error);
    }
    return ok;
}

static void consider(BetterStart *search, size_t number)
{
    const uint32_t *luck = search->luck.of;
    Position start = graph_position(&search->graph, number);
    int par = graph_distance(&search->graph, number);
    bool is_less_lucky = search->par == DISTANCE_NO_WIN || luck[number] < luck[search->best_number];
    if (par < 1 || par > (number == 0 ? QUALITY_LONGEST_WIN : HIGHEST_PAR) || start.turn != 0 ||
        !box_same_pieces(&start, &search->best) || (search->is_good && !is_less_lucky))
        return;
    Quality quality = quality_of(&search->graph, number);
    bool is_good = quality_is_good(&quality, &start);
    if (is_good == search->is_good ? !is_less_lucky : !is_good)
        return;
    search->best = start;
    search->best_number = number;
    search->par = par;
    search->is_good = is_good;
}

bool better_start_work(BetterStart *search, Error *error)
{
    Graph *graph = &search->graph;
    if (!graph_is_over(graph))
        return graph_work(graph, SLICE, error);
    search->is_too_large = graph->phase != GRAPH_DONE;
    if (!search->is_too_large && !search->luck.is_done)
        return luck_work(&search->luck, graph, SLICE) || error_memory(error);
    for (int i = 0; i < SLICE / 4 && !search->is_too_large && search->next < graph->count; i++)
        consider(search, search->next++);
    search->is_done = search->is_too_large || search->next == graph->count;
    return true;
}

void better_start_free(BetterStart *search)
{
    graph_free(&search->graph);
    luck_free(&search->luck);
}
