/*
 * There are 552 million positions, but a game does not wander among them for long. A quarter turn
 * packs the creatures into a corner, like a heap of bricks, and from its second quarter turn on,
 * every game lands on one of only 20 million positions. The table holds their exact distances.
 *
 * So the search is breadth-first, and goes no further wherever it lands on a position that the
 * table knows, or on a win. Every winning line runs into one or the other, the search reaches that
 * place by a shortest way, and the rest of the distance is exact. Hence the least total is the true
 * distance; and if the search runs dry without one, there is no win. To get the moves, search again
 * from each landing until the total that is already known turns up.
 */
#include "solve/table_solver.h"

#include <stdlib.h>

#include "box/code.h"
#include "box/signs.h"

typedef struct TableSolverNode {
    Position position;
    uint32_t parent;
    uint32_t slot;
    uint8_t depth;
    uint8_t move; /* the move that led here */
} Node;

/* The best way found out of the search: a last move from a node, to a position that is known. */
typedef struct {
    int total; /* the whole distance this way */
    size_t node;
    Move move;
    Position landing;
} Exit;

void table_solver_free(TableSolver *memory)
{
    free(memory->nodes);
    free(memory->slots);
    *memory = (TableSolver){0};
}

/* The slot that has this position, or else the empty one where it belongs. */
static size_t slot_of(const TableSolver *memory, const Position *position)
{
    size_t slots = 2 * memory->capacity;
    size_t slot = (size_t)((box_code_hash(box_code(position)) >> 32) * slots >> 32);
    while (memory->slots[slot] &&
           !box_equal(&memory->nodes[memory->slots[slot] - 1].position, position))
        slot = (slot + 1) & (slots - 1);
    return slot;
}

static void enter(TableSolver *memory, size_t index, size_t slot)
{
    memory->nodes[index].slot = (uint32_t)slot;
    memory->slots[slot] = (uint32_t)index + 1;
}

static bool grow(TableSolver *memory)
{
    enum { FIRST_CAPACITY = 1024 };
    size_t capacity = memory->capacity ? 2 * memory->capacity : FIRST_CAPACITY;
    uint32_t *slots = calloc(2 * capacity, sizeof *slots);
    Node *nodes = slots ? realloc(memory->nodes, capacity * sizeof *nodes) : NULL;
    if (!nodes) {
        free(slots);
        return false;
    }
    free(memory->slots);
    memory->slots = slots;
    memory->nodes = nodes;
    memory->capacity = capacity;
    for (size_t i = 0; i < memory->count; i++)
        enter(memory, i, slot_of(memory, &nodes[i].position));
    return true;
}

/* Queues a node, unless its position has been reached before. */
static bool visit(TableSolver *memory, Node node)
{
    if (memory->count == memory->capacity && !grow(memory))
        return false;
    size_t slot = slot_of(memory, &node.position);
    if (!memory->slots[slot]) {
        memory->nodes[memory->count] = node;
        enter(memory, memory->count++, slot);
    }
    return true;
}

/* The table holds only positions that follow a quarter turn, so other moves skip the look-up. */
static int known_distance(const Position *position, Move move)
{
    if (box_is_won(position))
        return 0;
    return move == MOVE_CLOCKWISE || move == MOVE_COUNTER ? distance_table_look_up(position)
                                                          : DISTANCE_UNKNOWN;
}

/* Searches from a position that is not won. It stops early at a total of `enough`. */
static bool search(TableSolver *memory, const Position *from, int enough, Exit *best)
{
    for (; memory->count > 0; memory->count--)
        memory->slots[memory->nodes[memory->count - 1].slot] = 0;
    *best = (Exit){.total = DISTANCE_NO_WIN};
    if (!visit(memory, (Node){.position = *from}))
        return false;
    for (size_t i = 0; i < memory->count && memory->nodes[i].depth + 1 < best->total; i++) {
        int depth = memory->nodes[i].depth + 1;
        for (Move move = 0; move < MOVE_COUNT; move++) {
            Position next = memory->nodes[i].position;
            if (box_move(&next, move) != OUTCOME_DONE)
                continue;
            int rest = known_distance(&next, move);
            if (rest == DISTANCE_UNKNOWN) {
                if (!visit(memory, (Node){next, (uint32_t)i, 0, (uint8_t)depth, (uint8_t)move}))
                    return false;
            } else if (depth + rest < best->total) {
                *best = (Exit){depth + rest, i, move, next};
                if (best->total <= enough)
                    return true;
            }
        }
    }
    return true;
}

bool table_solver_distance(TableSolver *memory, const Position *position, int *distance,
                           Error *error)
{
    Exit best = {.total = box_is_won(position) ? 0 : DISTANCE_NO_WIN};
    bool ok = box_is_won(position) || box_is_lost(position) || search(memory, position, 0, &best);
    *distance = best.total;
    return ok || error_memory(error);
}

/* Writes the signs of the moves that lead out by `exit`, and returns how many there are. */
static int write_moves(const TableSolver *memory, const Exit *exit, char *moves)
{
    const Node *node = &memory->nodes[exit->node];
    int count = node->depth + 1;
    moves[node->depth] = move_sign(exit->move);
    for (; node->depth > 0; node = &memory->nodes[node->parent])
        moves[node->depth - 1] = move_sign((Move)node->move);
    return count;
}

bool table_solver_solve(TableSolver *memory, const Position *position, Solution *solution,
                        Error *error)
{
    *solution = (Solution){.length = box_is_lost(position) ? DISTANCE_NO_WIN : 0};
    Exit leg = {.landing = *position};
    for (int written = 0; !box_is_won(&leg.landing) && solution->length != DISTANCE_NO_WIN;) {
        Position from = leg.landing;
        if (!search(memory, &from, solution->length - written, &leg))
            return error_memory(error);
        solution->length = written + leg.total;
        if (leg.total != DISTANCE_NO_WIN)
            written += write_moves(memory, &leg, solution->moves + written);
    }
    return true;
}
