/*
 * Two breadth-first searches. The first goes forwards from the starts, and numbers each position
 * that it reaches. The second goes backwards from all the wins at once, so it comes to each
 * position by a shortest win. One that it never comes to has none.
 *
 * Going backwards needs the moves that lead to a position. Every slide can be slid back (rules.h),
 * so the slides that lead to it are just the slides from it. Each turn is threaded onto a list that
 * is kept by the position that it leads to. The second search reads each link once, and leaves in
 * its place where the turn leads.
 *
 * Nearly all the time would go in waiting for memory. So positions are explored in batches, and
 * what each step of a batch will need is prefetched a step ahead.
 *
 * A position takes 64 bytes at most: 16 for its code, 8 of hash table, 32 for its node, 4 for its
 * distance and 4 in the queue.
 */
#include "solve/graph.h"

#include <stdlib.h>

enum { TURNS = MOVE_DOWN, SLIDES = MOVE_COUNT - MOVE_DOWN };

/* A turn's id is its position's number * TURN_SLOTS + its move + 1. The id 0 means no turn. */
enum { TURN_SLOTS = 4 };

/* Marks a link that has been replaced by the number of the position that its turn leads to. */
enum { LEADS_TO = 1 << 30 };

typedef struct GraphNode {
    uint32_t slides[SLIDES]; /* where each slide leads; to this position itself if it is illegal */
    uint32_t last_in;        /* the latest turn found to lead here */
    uint32_t earlier[TURNS]; /* for each turn from here, the one before it in its list */
} Node;

/* A slot's low bits are a position's number + 1. The rest are hash bits, to skip most codes. */
enum { NUMBER_BITS = 22, NUMBER_MASK = (1 << NUMBER_BITS) - 1 };

enum { BATCH = 16, BATCH_MOVES = BATCH * MOVE_COUNT, FITS_IN_CACHE = 16 * 1024 };

/* Measuring or rehashing a position is CHEAPER times as fast as exploring one. */
enum { CHEAPER = 2, FIRST_CAPACITY = 256, KEPT_CAPACITY = 1 << 16 };

Position graph_position(const Graph *graph, size_t number)
{
    return box_from_code(graph->box, graph->codes[number]);
}

typedef struct {
    uint32_t slot, tag;
} Hash;

static Hash hash_of(const Graph *graph, BoxCode code)
{
    uint64_t mixed = box_code_hash(code);
    return (Hash){(uint32_t)((mixed >> 32) * graph->slot_count >> 32),
                  (uint32_t)mixed & ~(uint32_t)NUMBER_MASK};
}

/* The slot that has this code, or else the empty one where it belongs. */
static inline uint32_t *slot_of(const Graph *graph, BoxCode code, Hash hash)
{
    size_t slot = hash.slot;
    for (; graph->slots[slot]; slot = (slot + 1) & (graph->slot_count - 1)) {
        uint32_t held = graph->slots[slot] ^ hash.tag;
        if (held <= NUMBER_MASK && box_code_equal(graph->codes[held - 1], code))
            break;
    }
    return &graph->slots[slot];
}

void graph_free(Graph *graph)
{
    free(graph->codes);
    free(graph->slots);
    free(graph->nodes);
    free(graph->distances);
    free(graph->queue);
    *graph = (Graph){0};
}

void graph_begin(Graph *graph, Box box, size_t limit)
{
    if (graph->capacity > KEPT_CAPACITY)
        graph_free(graph);
    else
        free(graph->slots);
    *graph = (Graph){.box = box,
                     .limit = limit,
                     .capacity = graph->capacity,
                     .codes = graph->codes,
                     .nodes = graph->nodes,
                     .distances = graph->distances,
                     .queue = graph->queue};
}

static bool grow_arrays(Graph *graph)
{
    size_t capacity = graph->capacity ? 2 * graph->capacity : FIRST_CAPACITY;
    BoxCode *codes = realloc(graph->codes, capacity * sizeof *codes);
    if (codes)
        graph->codes = codes;
    Node *nodes = realloc(graph->nodes, capacity * sizeof *nodes);
    if (nodes)
        graph->nodes = nodes;
    uint32_t *queue = realloc(graph->queue, capacity * sizeof *queue);
    if (queue)
        graph->queue = queue;
    int32_t *distances = realloc(graph->distances, capacity * sizeof *distances);
    if (distances)
        graph->distances = distances;
    if (!codes || !nodes || !queue || !distances)
        return false;
    graph->capacity = capacity;
    return true;
}

/* Makes room for all that a batch can lead to. A new hash table is left for `rehash` to fill. */
static bool make_room(Graph *graph)
{
    size_t wanted = graph->count + BATCH_MOVES + 1;
    if (wanted > graph->capacity && !grow_arrays(graph))
        return false;
    if (2 * wanted <= graph->slot_count)
        return true;
    free(graph->slots);
    graph->slot_count = graph->slot_count ? 4 * graph->slot_count : (size_t)4 * FIRST_CAPACITY;
    graph->slots = calloc(graph->slot_count, sizeof *graph->slots);
    graph->hashed = 0;
    return graph->slots != NULL;
}

static void rehash(Graph *graph, size_t most)
{
    for (; most > 0 && graph->hashed < graph->count; most--) {
        if (graph->hashed + BATCH < graph->count)
            __builtin_prefetch(
                &graph->slots[hash_of(graph, graph->codes[graph->hashed + BATCH]).slot]);
        BoxCode code = graph->codes[graph->hashed];
        Hash hash = hash_of(graph, code);
        *slot_of(graph, code, hash) = hash.tag | (uint32_t)++graph->hashed;
    }
}

/* Returns the number of the position with this code, adding the position if it is new. */
static inline uint32_t enter(Graph *graph, BoxCode code, Hash hash)
{
    uint32_t *slot = slot_of(graph, code, hash);
    if (*slot)
        return (*slot & NUMBER_MASK) - 1;
    uint32_t number = (uint32_t)graph->count++;
    bool is_won = box_code_is_won(code);
    graph->codes[number] = code;
    graph->nodes[number] = (Node){.slides = {number, number, number, number}};
    graph->distances[number] = is_won ? 0 : DISTANCE_NO_WIN;
    if (is_won)
        graph->queue[graph->winnable++] = number;
    *slot = hash.tag | (uint32_t)++graph->hashed;
    return number;
}

static bool give_up_for_memory(Graph *graph, Error *error)
{
    graph_free(graph);
    graph->phase = GRAPH_OUT_OF_MEMORY;
    return error_system(error, _("the solver ran out of memory"));
}

bool graph_add_start(Graph *graph, const Position *start, Error *error)
{
    if (!make_room(graph))
        return give_up_for_memory(graph, error);
    rehash(graph, SIZE_MAX);
    enter(graph, box_code(start), hash_of(graph, box_code(start)));
    return true;
}

/* A move that has been made, and is yet to be looked up. */
typedef struct {
    BoxCode code;
    Hash hash;
    uint32_t from;
    Move move;
} Found;

/* Adds the legal moves from a position, less the slides that are known from their other ends. */
static Found *make_moves(const Graph *graph, uint32_t number, Found *found)
{
    BoxCode after[MOVE_COUNT];
    const uint32_t *slides = graph->nodes[number].slides;
    unsigned known = (unsigned)(slides[DOWN] != number) << MOVE_DOWN |
                     (unsigned)(slides[RIGHT] != number) << MOVE_RIGHT |
                     (unsigned)(slides[UP] != number) << MOVE_UP |
                     (unsigned)(slides[LEFT] != number) << MOVE_LEFT;
    for (unsigned moves = box_code_moves(graph->box, graph->codes[number], after) & ~known; moves;
         moves &= moves - 1) {
        Move move = (Move)__builtin_ctz(moves);
        *found = (Found){after[move], hash_of(graph, after[move]), number, move};
        __builtin_prefetch(&graph->slots[found++->hash.slot]);
    }
    return found;
}

static void explore(Graph *graph)
{
    Found batch[BATCH_MOVES];
    Found *end = batch;
    for (int i = 0; i < BATCH && graph->next < graph->count; i++)
        end = make_moves(graph, (uint32_t)graph->next++, end);
    for (Found *found = batch; found < end && graph->count > FITS_IN_CACHE; found++) {
        uint32_t held = graph->slots[found->hash.slot] & NUMBER_MASK;
        uint32_t likely = held - (held > 0);
        __builtin_prefetch(&graph->codes[likely]);
        __builtin_prefetch(&graph->nodes[likely]);
    }
    for (Found *found = batch; found < end; found++) {
        uint32_t to = enter(graph, found->code, found->hash);
        Node *from = &graph->nodes[found->from];
        Node *target = &graph->nodes[to];
        if (move_is_turn(found->move)) {
            from->earlier[found->move] = target->last_in;
            target->last_in = found->from * TURN_SLOTS + found->move + 1;
        } else {
            from->slides[move_direction(found->move)] = to;
            target->slides[direction_opposite(move_direction(found->move))] = found->from;
        }
    }
}

/* Queues a position if it is new. There is no branch, since the processor could not predict it. */
static inline void reach(Graph *graph, uint32_t number, int32_t distance)
{
    bool is_new = graph->distances[number] == DISTANCE_NO_WIN;
    graph->distances[number] = is_new ? distance : graph->distances[number];
    graph->queue[graph->winnable] = number;
    graph->winnable += is_new;
}

static void measure(Graph *graph, size_t most)
{
    for (; most > 0 && graph->next < graph->winnable; most--) {
        if (graph->next + BATCH < graph->winnable) {
            __builtin_prefetch(&graph->nodes[graph->queue[graph->next + BATCH]]);
            __builtin_prefetch(
                &graph->nodes[graph->nodes[graph->queue[graph->next + BATCH / 2]].last_in /
                              TURN_SLOTS]);
        }
        uint32_t number = graph->queue[graph->next++];
        const Node *node = &graph->nodes[number];
        int32_t further = graph->distances[number] + 1;
        for (int i = 0; i < SLIDES; i++)
            reach(graph, node->slides[i], further);
        for (uint32_t turn = node->last_in; turn;) {
            uint32_t *link = &graph->nodes[turn / TURN_SLOTS].earlier[turn % TURN_SLOTS - 1];
            reach(graph, turn / TURN_SLOTS, further);
            turn = *link;
            *link = LEADS_TO | number;
        }
    }
    if (graph->next == graph->winnable)
        graph->phase = GRAPH_DONE;
}

bool graph_is_over(const Graph *graph)
{
    return graph->phase >= GRAPH_DONE;
}

bool graph_work(Graph *graph, size_t budget, Error *error)
{
    for (size_t spent = 0; spent < budget && !graph_is_over(graph); spent += BATCH) {
        if (graph->phase == GRAPH_MEASURING) {
            measure(graph, (size_t)CHEAPER * BATCH);
        } else if (graph->hashed < graph->count) {
            rehash(graph, (size_t)CHEAPER * BATCH);
        } else if (graph->count > graph->limit) {
            if (graph->capacity > KEPT_CAPACITY)
                graph_free(graph);
            graph->phase = GRAPH_TOO_LARGE;
        } else if (graph->next == graph->count) {
            graph->phase = GRAPH_MEASURING;
            graph->next = 0;
        } else if (!make_room(graph)) {
            return give_up_for_memory(graph, error);
        } else if (graph->hashed == graph->count) {
            explore(graph);
        }
    }
    return true;
}

size_t graph_find(const Graph *graph, const Position *position)
{
    if (box_is_lost(position) || !box_same_shape(position->box, graph->box))
        return GRAPH_ABSENT;
    BoxCode code = box_code(position);
    uint32_t held = *slot_of(graph, code, hash_of(graph, code)) & NUMBER_MASK;
    return held ? held - 1 : GRAPH_ABSENT;
}

void graph_moves(const Graph *graph, size_t number, size_t to[MOVE_COUNT])
{
    const Node *node = &graph->nodes[number];
    for (int i = 0; i < TURNS; i++)
        to[i] = node->earlier[i] & LEADS_TO ? node->earlier[i] & NUMBER_MASK : GRAPH_ABSENT;
    for (int i = 0; i < SLIDES; i++)
        to[TURNS + i] = node->slides[i] != number ? node->slides[i] : GRAPH_ABSENT;
}

Move graph_best_move(const Graph *graph, size_t *number)
{
    size_t to[MOVE_COUNT];
    Move move = 0;
    graph_moves(graph, *number, to);
    while (to[move] == GRAPH_ABSENT || graph->distances[to[move]] >= graph->distances[*number])
        move++;
    *number = to[move];
    return move;
}

int graph_shmobles_left(const Graph *graph, size_t number)
{
    return box_code_shmobles_left(graph->codes[number]);
}
