/*
 * No move adds a creature, so the patterns are taken in layers, fewest creatures first. Two
 * creatures are a win. Every other position starts out as having none, and is lowered to one more
 * than its best successor until nothing changes (Bellman and Ford's method). A move is worked out
 * once for a pattern, as a map of where each creature goes, and then serves all its pairs.
 */
#include "tools/distances.h"

#include <stdlib.h>
#include <string.h>

#include "solve/pattern.h"

enum { GONE = UINT8_MAX, TURN_MOVES = MOVE_DOWN, LABEL_BITS = 5 };

typedef struct {
    uint32_t pattern;
    uint32_t seen;                /* the time at which its successors were last looked at */
    uint32_t targets[MOVE_COUNT]; /* each plus one; 0 where the move is illegal or must lose */
    uint8_t maps[TURN_MOVES][PATTERN_MAX_CREATURES]; /* a slide leaves every creature in place */
} Node;

typedef struct {
    const Patterns *patterns;
    Distances distances;
    uint32_t *changed; /* for each pattern, the time at which its distances last changed */
    uint32_t time;
} Work;

uint8_t *distances_of(const Distances *distances, size_t pattern)
{
    return distances->bytes + distances->offsets[pattern];
}

void distances_free(Distances *distances)
{
    free(distances->bytes);
    free(distances->offsets);
}

static size_t creatures_in(const Patterns *patterns, size_t number)
{
    return (size_t)cells_count(patterns_get(patterns, number).pieces[PIECE_SHMOBLE]);
}

/*
 * Finds where each creature goes in a turn. The rules tell only two kinds of creature apart, so the
 * turn is played once for each bit of a creature's number, with the creatures that have that bit as
 * the smoles. The five results give the number of the creature in each cell.
 */
static void map_turn(const Position *pattern, const Cells labelled[LABEL_BITS], Move turn,
                     uint8_t *map)
{
    Position after[LABEL_BITS];
    for (int bit = 0; bit < LABEL_BITS; bit++) {
        after[bit] = *pattern;
        after[bit].pieces[PIECE_SMOLE] = labelled[bit];
        after[bit].pieces[PIECE_SHMOBLE] &= ~labelled[bit];
        box_move(&after[bit], turn);
    }
    memset(map, GONE, PATTERN_MAX_CREATURES);
    uint8_t place = 0;
    for (Cells rest = box_fallers(&after[0]); rest; rest &= rest - 1) {
        int number = 0;
        for (int bit = 0; bit < LABEL_BITS; bit++)
            number |= ((after[bit].pieces[PIECE_SMOLE] & cells_first(rest)) != 0) << bit;
        map[number] = place++;
    }
}

static Node node_of(const Patterns *patterns, size_t number)
{
    Node node = {.pattern = (uint32_t)number};
    Position pattern = patterns_get(patterns, number);
    Cells labelled[LABEL_BITS] = {0};
    unsigned creature = 0;
    for (Cells rest = pattern.pieces[PIECE_SHMOBLE]; rest; rest &= rest - 1, creature++) {
        for (int bit = 0; bit < LABEL_BITS; bit++)
            labelled[bit] |= creature >> bit & 1 ? cells_first(rest) : 0;
    }
    for (Move move = 0; move < MOVE_COUNT; move++) {
        Position next = pattern;
        size_t target = box_move(&next, move) == OUTCOME_DONE ? patterns_find(patterns, &next)
                                                              : PATTERNS_ABSENT;
        if (target == PATTERNS_ABSENT)
            continue;
        node.targets[move] = (uint32_t)target + 1;
        if (move_is_turn(move))
            map_turn(&pattern, labelled, move, node.maps[move]);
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
                *own = lowered(*own, next[pattern_pair(low, high)]);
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
    uint8_t *own = distances_of(&work->distances, node->pattern);
    size_t pairs = pattern_pairs(creatures);
    uint8_t before[PATTERN_MAX_CREATURES * PATTERN_MAX_CREATURES / 2];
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
    work->changed[node->pattern] = ++work->time;
    return true;
}

static void settle_layer(Work *work, size_t creatures)
{
    size_t count = 0;
    for (size_t i = 0; i < work->patterns->count; i++)
        count += creatures_in(work->patterns, i) == creatures;
    Node *nodes = xcalloc(count, sizeof *nodes);
    for (size_t i = 0, filled = 0; filled < count; i++) {
        if (creatures_in(work->patterns, i) == creatures)
            nodes[filled++] = node_of(work->patterns, i);
    }
    /* Sweep in alternate directions, since a change spreads far only in the sweep's direction. */
    for (bool changing = true, backwards = true; changing; backwards = !backwards) {
        changing = false;
        for (size_t i = 0; i < count; i++)
            changing |= lower(work, &nodes[backwards ? count - 1 - i : i], creatures);
    }
    free(nodes);
}

Distances distances_compute(const Patterns *patterns)
{
    Work work = {.patterns = patterns, .time = 1};
    uint32_t *offsets = xcalloc(patterns->count + 1, sizeof *offsets);
    for (size_t i = 0; i < patterns->count; i++)
        offsets[i + 1] = offsets[i] + (uint32_t)pattern_pairs(creatures_in(patterns, i));
    work.distances = (Distances){xcalloc(offsets[patterns->count], 1), offsets};
    work.changed = xcalloc(patterns->count, sizeof *work.changed);
    memset(work.distances.bytes, BYTE_NO_WIN, offsets[patterns->count]);
    for (size_t i = 0; i < patterns->count; i++) {
        if (creatures_in(patterns, i) == ORIGINAL_SMOLES) {
            *distances_of(&work.distances, i) = 0;
            work.changed[i] = work.time;
        }
    }
    for (size_t creatures = ORIGINAL_SMOLES + 1; creatures <= PATTERN_MAX_CREATURES; creatures++)
        settle_layer(&work, creatures);
    free(work.changed);
    return work.distances;
}
