/*
 * A puzzle earns its score by its needs, and by an exit that must be refused. It loses for the
 * wrong size, for cells that a shortest win leaves untouched, and for a win that walks the stot, or
 * pumps or spins the box.
 *
 * Most starts are far below the bar. So the dear measures come last, and each is taken only for a
 * start that could still clear it.
 */
#include "generate/merit.h"

#include <stdlib.h>
#include <string.h>

#include "box/faults.h"
#include "box/motion.h"
#include "box/signs.h"

enum { MOST_FOR_NEEDS = 800, FOR_A_REFUSED_EXIT = 250 };
enum { CELL_COST = 45, UNUSED_CELL_COST = 100, PADDING_COST = 70 };

/* What it costs to miss a condition: for each move of par, each need, and each eighth more luck. */
enum { PAR_COST = 70, NEED_COST = 200, LUCK_COST = 20 };

static int worth_of(Contacts needs)
{
    int worth = 0;
    for (; needs; needs &= needs - 1)
        worth += contact_worth(contacts_first(needs));
    return min_int(worth, MOST_FOR_NEEDS);
}

/* Is there a turn that lets a shmoble out and keeps the smoles in, and yet leaves no win? */
static bool has_false_exit(const Graph *graph, size_t number, const Position *position)
{
    size_t to[MOVE_COUNT];
    graph_moves(graph, number, to);
    for (Move turn = 0; move_is_turn(turn); turn++) {
        Position after = *position;
        if (to[turn] == GRAPH_ABSENT && box_move(&after, turn) == OUTCOME_DONE &&
            box_shmobles_left(&after) < box_shmobles_left(position))
            return true;
    }
    return false;
}

/* What one shortest win adds to the score. It is FOR_A_REFUSED_EXIT at most. */
static int score_of_win(const Graph *graph, size_t number, bool *refuses)
{
    int par = graph_distance(graph, number);
    int slides = 0;
    int padding = 0;
    Cells unused = graph->box.cells;
    int alike = 0;
    Move last[2] = {MOVE_HALF, MOVE_HALF};
    for (int i = 0; i < par; i++) {
        Position position = graph_position(graph, number);
        *refuses = *refuses || has_false_exit(graph, number, &position);
        Move move = graph_best_move(graph, &number);
        bool pumps =
            move == last[1] && move != last[0] && move + last[0] == MOVE_CLOCKWISE + MOVE_COUNTER;
        slides += !move_is_turn(move);
        alike = move == last[0] ? alike + 1 : 1;
        padding +=
            pumps || alike > BOX_TURNS - 1 || (!move_is_turn(move) && !move_is_turn(last[0]));
        unused &= ~motion_swept(&position, move);
        last[1] = last[0];
        last[0] = move;
    }
    padding += max_int(slides - par * 3 / 10, 0);
    return FOR_A_REFUSED_EXIT * *refuses - PADDING_COST * padding -
           UNUSED_CELL_COST * cells_count(unused);
}

static int cost_of_luck(uint32_t luck, const Wish *wish)
{
    int cost = 0;
    for (uint32_t allowed = wish->most_luck; allowed < luck; allowed += allowed / 8)
        cost += LUCK_COST;
    return cost;
}

static bool is_better(const Merit *merit, const Merit *than)
{
    if (merit->score != than->score || !than->start.box.cells)
        return merit->score > than->score;
    return strcmp(box_state(&merit->start).string, box_state(&than->start).string) < 0;
}

typedef struct {
    const Graph *graph;
    const Wish *wish;
    Position first;
    Needs needs;
    Luck luck;
} Search;

/* Makes a position the best, if it is better. False without memory. */
static bool consider(Search *search, size_t number, Merit *best)
{
    const Graph *graph = search->graph;
    const Wish *wish = search->wish;
    int par = graph_distance(graph, number);
    int missed = PAR_COST * max_int(wish->lowest_par - par, 0);
    int score = -CELL_COST * abs(cells_count(graph->box.cells) - wish->cells);
    if (par == 0 || par > wish->highest_par ||
        score - missed + MOST_FOR_NEEDS + FOR_A_REFUSED_EXIT < best->score)
        return true;
    Position start = graph_position(graph, number);
    if ((wish->keeps_box && start.turn != 0) || !box_same_pieces(&start, &search->first))
        return true;
    if (!needs_work(&search->needs, graph, SIZE_MAX))
        return false;
    Contacts needs = search->needs.of[number];
    for (int i = 0; i < wish->taken_count; i++) {
        if (needs == wish->taken[i])
            return true;
    }
    missed += NEED_COST * max_int(MERIT_FEWEST_NEEDS - contacts_count(needs),
                                  contacts_count(wish->needs & ~needs));
    score += worth_of(needs);
    if (score - missed + FOR_A_REFUSED_EXIT < best->score)
        return true;
    bool refusal = false;
    score += score_of_win(graph, number, &refusal);
    missed += NEED_COST * (wish->refusal && !refusal);
    if (score - missed < best->score)
        return true;
    if (!luck_work(&search->luck, graph, SIZE_MAX))
        return false;
    uint32_t luck = search->luck.of[number];
    missed += cost_of_luck(luck, wish);
    Merit merit = {wish->keeps_box ? start : box_set_upright(start),
                   par,
                   luck,
                   needs,
                   refusal,
                   score - missed,
                   missed == 0};
    if (is_better(&merit, best))
        *best = merit;
    return true;
}

bool merit_find_best(const Graph *graph, size_t count, const Wish *wish, int bar, Merit *best)
{
    Search search = {graph, wish, .first = graph_position(graph, 0)};
    bool ok = true;
    *best = (Merit){.score = bar};
    for (size_t rank = graph->winnable; ok && rank-- > 0;) /* the longest are likely to be best */
        ok = graph_ranked(graph, rank) >= count ||
             consider(&search, graph_ranked(graph, rank), best);
    needs_free(&search.needs);
    luck_free(&search.luck);
    return ok;
}
