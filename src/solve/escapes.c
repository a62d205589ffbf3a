/*
 * A piece can escape if some move takes it to a hole, or to a place from which it can. That is
 * applied to every position, the latest found first, until a pass changes nothing.
 */
#include "solve/escapes.h"

#include <stdlib.h>

#include "box/motion.h"

static Cells escaping(const Escapes *escapes, const Graph *graph, size_t number)
{
    Position position = graph_position(graph, number);
    Cells found = escapes->of[number];
    for (Move move = 0; move < MOVE_COUNT && box_fallers(&position) & ~found; move++) {
        Position after = position;
        if (box_move(&after, move) != OUTCOME_DONE)
            continue;
        size_t next = graph_find(graph, &after);
        Cells ways_out = position.box.holes | (next == GRAPH_ABSENT ? 0 : escapes->of[next]);
        for (Cells rest = box_fallers(&position) & ~found; rest; rest &= rest - 1) {
            Cells cell = cells_first(rest);
            if ((move_is_turn(move) ? motion_landing(&position, move, cell) : cell) & ways_out)
                found |= box_whole_piece(&position, cell);
        }
    }
    return found;
}

bool escapes_work(Escapes *escapes, const Graph *graph, size_t budget)
{
    if (!escapes->of) {
        *escapes = (Escapes){calloc(graph->count, sizeof(Cells)), .left = graph->count};
        if (!escapes->of)
            return false;
    }
    for (; budget > 0 && !escapes->is_done; budget--) {
        size_t number = --escapes->left;
        Cells found = escaping(escapes, graph, number);
        escapes->has_changed |= found != escapes->of[number];
        escapes->of[number] = found;
        if (escapes->left == 0)
            *escapes = (Escapes){escapes->of, !escapes->has_changed, .left = graph->count};
    }
    return true;
}

void escapes_free(Escapes *escapes)
{
    free(escapes->of);
    *escapes = (Escapes){0};
}
