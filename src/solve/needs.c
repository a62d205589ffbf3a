/*
 * A win needs nothing more. Any other position needs a contact if each move from it either makes
 * that contact, or leads to a position that needs it too.
 *
 * So every position begins by needing everything, and passes over the graph strike out whatever
 * some move avoids, until a pass changes nothing. A contact is struck out only by way of a real win
 * that avoids it, and each such win is found in the end, so the result is exact. All the contacts
 * are worked on at once, as bits.
 *
 * A pass goes outwards from the wins. The first therefore deals with all the shortest wins, and the
 * later ones only with the ways round.
 */
#include "solve/needs.h"

#include <stdlib.h>

/* What is left of a position's needs, now that its moves are looked at again. */
static Contacts narrowed(const Needs *needs, const Graph *graph, size_t number)
{
    Contacts left = needs->of[number];
    size_t to[MOVE_COUNT];
    graph_moves(graph, number, to);
    for (Move slide = MOVE_DOWN; slide < MOVE_COUNT; slide++)
        left &= to[slide] == GRAPH_ABSENT ? left : needs->of[to[slide]];
    for (Move turn = 0; move_is_turn(turn); turn++) {
        if (to[turn] == GRAPH_ABSENT || !(left & ~needs->of[to[turn]]))
            continue;
        Position before = graph_position(graph, number);
        Position after = graph_position(graph, to[turn]);
        left &= needs->of[to[turn]] | contacts_made(&before, &after);
    }
    return left;
}

static bool begin(Needs *needs, const Graph *graph)
{
    needs->of = calloc(graph->count, sizeof *needs->of);
    for (size_t rank = 0; needs->of && rank < graph->winnable; rank++) {
        size_t number = graph_ranked(graph, rank);
        needs->of[number] = graph_distance(graph, number) > 0 ? ~(Contacts)0 : 0;
    }
    return needs->of != NULL;
}

bool needs_work(Needs *needs, const Graph *graph, size_t budget)
{
    if (!needs->of && !begin(needs, graph))
        return false;
    for (; budget > 0 && !needs->is_done; budget--) {
        if (needs->rank == graph->winnable) {
            *needs = (Needs){needs->of, .is_done = !needs->has_changed};
            continue;
        }
        size_t number = graph_ranked(graph, needs->rank++);
        Contacts left = needs->of[number] ? narrowed(needs, graph, number) : 0;
        needs->has_changed |= left != needs->of[number];
        needs->of[number] = left;
    }
    return true;
}

void needs_free(Needs *needs)
{
    free(needs->of);
    *needs = (Needs){0};
}
