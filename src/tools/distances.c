/*
 * No move adds a creature, so the shapes are taken in layers, fewest creatures first. Two creatures
 * are a win. Every other position starts out as having none, and is lowered to one more than its
 * best successor until nothing changes (Bellman and Ford's method). A move is worked out once for a
 * shape, as a map of where each creature goes, and then serves all its pairs.
 */
#include "tools/distances.h"

#include <stdlib.h>
#include <string.h>

#include "box/shape.h"
#include "box/table.h"

enum { GONE = UINT8_MAX, TURN_MOVES = MOVE_DOWN, LABEL_BITS = 5 };

typedef struct {
    uint32_t shape;
    uint32_t seen;                /* the time at which its distances were last lowered */
    uint32_t targets[MOVE_COUNT]; /* each plus one; 0 where the move is illegal or must lose */
    uint8_t maps[TURN_MOVES][SHAPE_MAX_CREATURES]; /* a slide leaves every creature in place */
} Node;

typedef struct {
    const Shapes *shapes;
    Distances distances;
    uint32_t *changed; /* for each shape, the time at which its distances last changed */
    uint32_t time;
} Work;

uint8_t *distances_of(const Distances *distances, size_t shape)
{
    return distances->bytes + distances->offsets[shape];
}

void distances_free(Distances *distances)
{
    free(distances->bytes);
    free(distances->offsets);
}

static size_t creatures_in(const Shapes *shapes, size_t number)
{
    return (size_t)cells_count(shapes_get(shapes, number).shmobles);
}

/*
 * The rules can only tell two kinds of creature apart. So the turn is played five times, and each
 * time those with one bit set in their number are the smoles: where they land spells the numbers
 * out.
 */
static void map_turn(const Position *shape, const Cells labelled[LABEL_BITS], Move turn,
                     uint8_t *map)
{
    Position after[LABEL_BITS];
    for (int bit = 0; bit < LABEL_BITS; bit++) {
        after[bit] = *shape;
        after[bit].smoles = labelled[bit];
        after[bit].shmobles &= ~labelled[bit];
        box_move(&after[bit], turn);
    }
    memset(map, GONE, SHAPE_MAX_CREATURES);
    uint8_t place = 0;
    for (Cells rest = box_creatures(&after[0]); rest; rest &= rest - 1) {
        int number = 0;
        for (int bit = 0; bit < LABEL_BITS; bit++)
            number |= ((after[bit].smoles & cells_first(rest)) != 0) << bit;
        map[number] = place++;
    }
}

static Node node_of(const Shapes *shapes, size_t number)
{
    Node node = {.shape = (uint32_t)number};
    Position shape = shapes_get(shapes, number);
    Cells labelled[LABEL_BITS] = {0};
    unsigned creature = 0;
    for (Cells rest = shape.shmobles; rest; rest &= rest - 1, creature++) {
        for (int bit = 0; bit < LABEL_BITS; bit++)
            labelled[bit] |= creature >> bit & 1 ? cells_first(rest) : 0;
    }
    for (Move move = 0; move < MOVE_COUNT; move++) {
        Position next = shape;
        size_t target =
            box_move(&next, move) == OUTCOME_DONE ? shapes_find(shapes, &next) : SHAPES_ABSENT;
        if (target == SHAPES_ABSENT)
            continue;
        node.targets[move] = (uint32_t)target + 1;
        if (move_is_turn(move))
            map_turn(&shape, labelled, move, node.maps[move]);
    }
    return node;
}

static uint8_t lowered(uint8_t own, uint8_t successor)
{
    return successor < own ? (uint8_t)(successor + 1) : own;
}

static void lower_by_turn(uint8_t *own, const uint8_t *next, const uint8_t *map, size_t creatures)
{
    for (size_t later = 1; later < creatures; later++) {
        for (size_t earlier = 0; earlier < later; earlier++, own++) {
            size_t low = map[earlier] < map[later] ? map[earlier] : map[later];
            size_t high = (size_t)map[earlier] + map[later] - low;
            if (high != GONE)
                *own = lowered(*own, next[shape_pair(low, high)]);
        }
    }
}

static void lower_by_slide(uint8_t *own, const uint8_t *next, size_t pairs)
{
    for (size_t pair = 0; pair < pairs; pair++)
        own[pair] = lowered(own[pair], next[pair]);
}

/* Looks again at those successors that have changed. Returns whether anything was lowered. */
static bool lower(Work *work, Node *node, size_t creatures)
{
    uint8_t *own = distances_of(&work->distances, node->shape);
    size_t pairs = shape_pairs(creatures);
    uint8_t before[SHAPE_MAX_CREATURES * SHAPE_MAX_CREATURES / 2];
    bool looked = false;
    for (Move move = 0; move < MOVE_COUNT; move++) {
        uint32_t target = node->targets[move];
        if (!target || work->changed[target - 1] <= node->seen)
            continue;
        if (!looked)
            memcpy(before, own, pairs);
        looked = true;
        const uint8_t *next = distances_of(&work->distances, target - 1);
        if (move_is_turn(move))
            lower_by_turn(own, next, node->maps[move], creatures);
        else
            lower_by_slide(own, next, pairs);
    }
    node->seen = work->time;
    if (!looked || !memcmp(before, own, pairs))
        return false;
    work->changed[node->shape] = ++work->time;
    return true;
}

static void settle_layer(Work *work, size_t creatures)
{
    size_t count = 0;
    for (size_t i = 0; i < work->shapes->count; i++)
        count += creatures_in(work->shapes, i) == creatures;
    Node *nodes = tool_allocate(count, sizeof *nodes);
    for (size_t i = 0, filled = 0; filled < count; i++) {
        if (creatures_in(work->shapes, i) == creatures)
            nodes[filled++] = node_of(work->shapes, i);
    }
    /* To and fro, since news travels far in a sweep only if it goes the sweep's way. */
    for (bool changing = true, backwards = true; changing; backwards = !backwards) {
        changing = false;
        for (size_t i = 0; i < count; i++)
            changing |= lower(work, &nodes[backwards ? count - 1 - i : i], creatures);
    }
    free(nodes);
}

Distances distances_compute(const Shapes *shapes)
{
    Work work = {.shapes = shapes, .time = 1};
    uint32_t *offsets = tool_allocate(shapes->count + 1, sizeof *offsets);
    for (size_t i = 0; i < shapes->count; i++)
        offsets[i + 1] = offsets[i] + (uint32_t)shape_pairs(creatures_in(shapes, i));
    work.distances = (Distances){tool_allocate(offsets[shapes->count], 1), offsets};
    work.changed = tool_allocate(shapes->count, sizeof *work.changed);
    memset(work.distances.bytes, DISTANCE_NO_WIN, offsets[shapes->count]);
    for (size_t i = 0; i < shapes->count; i++) {
        if (creatures_in(shapes, i) == BOX_SMOLES) {
            *distances_of(&work.distances, i) = 0;
            work.changed[i] = work.time;
        }
    }
    for (size_t creatures = BOX_SMOLES + 1; creatures <= SHAPE_MAX_CREATURES; creatures++)
        settle_layer(&work, creatures);
    free(work.changed);
    return work.distances;
}
