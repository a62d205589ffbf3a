/*
 * Two breadth-first searches. The first goes forwards from the starts, and numbers each position
 * that it reaches. The second goes backwards from all the wins at once, so it comes to each
 * position by a shortest win. One that it never comes to has none.
 *
 * Going backwards needs the moves that lead to a position. A slide can always be slid back, since
 * nothing hangs over the cell that the stot enters, so those are just the slides from it. Each turn
 * is threaded onto a list that is kept by the position that it leads to.
 *
 * Nearly all the time would go in waiting for memory. So positions are explored in batches, and
 * what each step of a batch will need is asked for a step ahead.
 *
 * A position takes 64 bytes at most: 16 for its key, 8 of hash table, 32 for its node, 4 for its
 * distance and 4 in the queue.
 */
#include "solve/graph.h"

#include <stdlib.h>

/* The grid leaves each word's top byte free: one holds the turn, and one the stot's place. */
typedef struct SurveyKey {
    uint64_t shmobles, smoles;
} Key;

enum { TOP_BYTE = 56, NO_STOT = 63 };

enum { TURNS = MOVE_DOWN, SLIDES = MOVE_COUNT - MOVE_DOWN };

/* A turn is known as its position's number times TURN_SLOTS, plus its move and one; 0 is none. */
enum { TURN_SLOTS = 4 };

typedef struct SurveyNode {
    uint32_t slides[SLIDES]; /* where each leads: back here, if it is illegal */
    uint32_t last_in;        /* the latest turn found to lead here */
    uint32_t earlier[TURNS]; /* for each turn from here, the one before it in its list */
} Node;

/* A slot is a position's number plus one, under bits of its hash that spare looks at keys. */
enum { NUMBER_BITS = 22, NUMBER_MASK = (1 << NUMBER_BITS) - 1 };

enum { BATCH = 16, BATCH_MOVES = BATCH * MOVE_COUNT };

/* Going backwards costs this much less a position than going forwards, and so does hashing. */
enum { CHEAPER = 2, FIRST_CAPACITY = 256, KEPT_CAPACITY = 1 << 16 };

static Key key_of(const Position *position)
{
    uint64_t stot = (uint64_t)__builtin_ctzll(position->stot | (Cells)1 << NO_STOT);
    return (Key){position->shmobles | (uint64_t)position->turn << TOP_BYTE,
                 position->smoles | stot << TOP_BYTE};
}

Position survey_position(const Survey *survey, size_t number)
{
    Key key = survey->keys[number];
    return (Position){survey->box,
                      key.shmobles & GRID_SQUARES,
                      key.smoles & GRID_SQUARES,
                      (Cells)1 << (key.smoles >> TOP_BYTE) & GRID_SQUARES,
                      (int)(key.shmobles >> TOP_BYTE),
                      0};
}

typedef struct {
    uint32_t slot, tag;
} Hash;

static Hash hash_of(const Survey *survey, Key key)
{
    uint64_t mixed = (key.shmobles ^ key.shmobles >> 29) * UINT64_C(0x9e3779b97f4a7c15) +
                     (key.smoles ^ key.smoles >> 29) * UINT64_C(0xbf58476d1ce4e5b9);
    return (Hash){(uint32_t)((mixed >> 32) * survey->slot_count >> 32),
                  (uint32_t)mixed & ~(uint32_t)NUMBER_MASK};
}

/* The slot that has this key, or else the empty one where it belongs. */
static uint32_t *slot_of(const Survey *survey, Key key, Hash hash)
{
    size_t slot = hash.slot;
    for (; survey->slots[slot]; slot = (slot + 1) & (survey->slot_count - 1)) {
        uint32_t held = survey->slots[slot] ^ hash.tag;
        if (held <= NUMBER_MASK && survey->keys[held - 1].shmobles == key.shmobles &&
            survey->keys[held - 1].smoles == key.smoles)
            break;
    }
    return &survey->slots[slot];
}

void survey_free(Survey *survey)
{
    free(survey->keys);
    free(survey->slots);
    free(survey->nodes);
    free(survey->distances);
    free(survey->queue);
    *survey = (Survey){0};
}

void survey_begin(Survey *survey, Box box, size_t limit)
{
    if (survey->capacity > KEPT_CAPACITY)
        survey_free(survey);
    else
        free(survey->slots);
    *survey = (Survey){.box = box,
                       .limit = limit,
                       .capacity = survey->capacity,
                       .keys = survey->keys,
                       .nodes = survey->nodes,
                       .distances = survey->distances,
                       .queue = survey->queue};
}

static bool grow_arrays(Survey *survey)
{
    size_t capacity = survey->capacity ? 2 * survey->capacity : FIRST_CAPACITY;
    Key *keys = realloc(survey->keys, capacity * sizeof *keys);
    if (keys)
        survey->keys = keys;
    Node *nodes = realloc(survey->nodes, capacity * sizeof *nodes);
    if (nodes)
        survey->nodes = nodes;
    uint32_t *queue = realloc(survey->queue, capacity * sizeof *queue);
    if (queue)
        survey->queue = queue;
    int32_t *distances = realloc(survey->distances, capacity * sizeof *distances);
    if (distances)
        survey->distances = distances;
    if (!keys || !nodes || !queue || !distances)
        return false;
    survey->capacity = capacity;
    return true;
}

/* Makes room for all that a batch can lead to. A new hash table is left for `rehash` to fill. */
static bool make_room(Survey *survey)
{
    size_t wanted = survey->count + BATCH_MOVES + 1;
    if (wanted > survey->capacity && !grow_arrays(survey))
        return false;
    if (2 * wanted <= survey->slot_count)
        return true;
    free(survey->slots);
    survey->slot_count = survey->slot_count ? 4 * survey->slot_count : (size_t)4 * FIRST_CAPACITY;
    survey->slots = calloc(survey->slot_count, sizeof *survey->slots);
    survey->hashed = 0;
    return survey->slots != NULL;
}

static void rehash(Survey *survey, size_t most)
{
    for (; most > 0 && survey->hashed < survey->count; most--) {
        if (survey->hashed + BATCH < survey->count)
            __builtin_prefetch(
                &survey->slots[hash_of(survey, survey->keys[survey->hashed + BATCH]).slot]);
        Key key = survey->keys[survey->hashed];
        Hash hash = hash_of(survey, key);
        *slot_of(survey, key, hash) = hash.tag | (uint32_t)++survey->hashed;
    }
}

/* Returns the key's number, which is a new one if the key is. */
static inline uint32_t enter(Survey *survey, Key key, Hash hash)
{
    uint32_t *slot = slot_of(survey, key, hash);
    if (*slot)
        return (*slot & NUMBER_MASK) - 1;
    uint32_t number = (uint32_t)survey->count++;
    bool is_won = !(key.shmobles & GRID_SQUARES);
    survey->keys[number] = key;
    survey->nodes[number] = (Node){.slides = {number, number, number, number}};
    survey->distances[number] = is_won ? 0 : DISTANCE_NO_WIN;
    if (is_won)
        survey->queue[survey->queued++] = number;
    *slot = hash.tag | (uint32_t)++survey->hashed;
    return number;
}

static bool run_out_of_memory(Survey *survey, Error *error)
{
    survey_free(survey);
    survey->stage = SURVEY_OUT_OF_MEMORY;
    return error_system(error, "the solver ran out of memory");
}

bool survey_add_start(Survey *survey, const Position *start, Error *error)
{
    if (!make_room(survey))
        return run_out_of_memory(survey, error);
    rehash(survey, SIZE_MAX);
    enter(survey, key_of(start), hash_of(survey, key_of(start)));
    return true;
}

/* A move that has been made, and is yet to be looked up. */
typedef struct {
    Key key;
    Hash hash;
    uint32_t from;
    Move move;
} Found;

/* Adds the legal moves from a position, less the slides that are known from their other ends. */
static Found *make_moves(const Survey *survey, uint32_t number, Found *found)
{
    const Position from = survey_position(survey, number);
    Move moves = !from.shmobles ? 0 : !from.stot || box_pin(&from) ? (Move)TURNS : MOVE_COUNT;
    for (Move move = 0; move < moves; move++) {
        if (!move_is_turn(move) && survey->nodes[number].slides[move_direction(move)] != number)
            continue;
        Position next = from;
        bool is_legal = box_move(&next, move) == OUTCOME_DONE;
        *found = (Found){key_of(&next), .from = number, move};
        found += is_legal;
    }
    return found;
}

static void explore(Survey *survey)
{
    Found batch[BATCH_MOVES + 1];
    Found *end = batch;
    for (int i = 0; i < BATCH && survey->next < survey->count; i++)
        end = make_moves(survey, (uint32_t)survey->next++, end);
    for (Found *found = batch; found < end; found++) {
        found->hash = hash_of(survey, found->key);
        __builtin_prefetch(&survey->slots[found->hash.slot]);
    }
    for (Found *found = batch; found < end; found++) {
        uint32_t held = survey->slots[found->hash.slot] & NUMBER_MASK;
        uint32_t likely = held - (held > 0);
        __builtin_prefetch(&survey->keys[likely]);
        __builtin_prefetch(&survey->nodes[likely]);
    }
    for (Found *found = batch; found < end; found++) {
        uint32_t to = enter(survey, found->key, found->hash);
        Node *from = &survey->nodes[found->from];
        Node *target = &survey->nodes[to];
        if (move_is_turn(found->move)) {
            from->earlier[found->move] = target->last_in;
            target->last_in = found->from * TURN_SLOTS + found->move + 1;
        } else {
            from->slides[move_direction(found->move)] = to;
            target->slides[direction_opposite(move_direction(found->move))] = found->from;
        }
    }
}

/* Whether a position is new cannot be guessed, so this does not branch on it. */
static inline void reach(Survey *survey, uint32_t number, int32_t distance)
{
    bool is_new = survey->distances[number] == DISTANCE_NO_WIN;
    survey->distances[number] = is_new ? distance : survey->distances[number];
    survey->queue[survey->queued] = number;
    survey->queued += is_new;
}

static void measure(Survey *survey, size_t most)
{
    for (; most > 0 && survey->next < survey->queued; most--) {
        if (survey->next + BATCH < survey->queued) {
            __builtin_prefetch(&survey->nodes[survey->queue[survey->next + BATCH]]);
            __builtin_prefetch(
                &survey->nodes[survey->nodes[survey->queue[survey->next + BATCH / 2]].last_in /
                               TURN_SLOTS]);
        }
        uint32_t number = survey->queue[survey->next++];
        const Node *node = &survey->nodes[number];
        int32_t further = survey->distances[number] + 1;
        for (int i = 0; i < SLIDES; i++)
            reach(survey, node->slides[i], further);
        for (uint32_t turn = node->last_in; turn;
             turn = survey->nodes[turn / TURN_SLOTS].earlier[turn % TURN_SLOTS - 1])
            reach(survey, turn / TURN_SLOTS, further);
    }
    if (survey->next == survey->queued)
        survey->stage = SURVEY_DONE;
}

bool survey_is_over(const Survey *survey)
{
    return survey->stage >= SURVEY_DONE;
}

bool survey_work(Survey *survey, size_t budget, Error *error)
{
    for (size_t spent = 0; spent < budget && !survey_is_over(survey); spent += BATCH) {
        if (survey->stage == SURVEY_MEASURING) {
            measure(survey, (size_t)CHEAPER * BATCH);
        } else if (survey->hashed < survey->count) {
            rehash(survey, (size_t)CHEAPER * BATCH);
        } else if (survey->count > survey->limit) {
            if (survey->capacity > KEPT_CAPACITY)
                survey_free(survey);
            survey->stage = SURVEY_TOO_LARGE;
        } else if (survey->next == survey->count) {
            survey->stage = SURVEY_MEASURING;
            survey->next = 0;
        } else if (!make_room(survey)) {
            return run_out_of_memory(survey, error);
        } else if (survey->hashed == survey->count) {
            explore(survey);
        }
    }
    return true;
}

size_t survey_find(const Survey *survey, const Position *position)
{
    if (box_is_lost(position) || position->box.cells != survey->box.cells ||
        position->box.holes != survey->box.holes)
        return SURVEY_ABSENT;
    Key key = key_of(position);
    uint32_t held = *slot_of(survey, key, hash_of(survey, key)) & NUMBER_MASK;
    return held ? held - 1 : SURVEY_ABSENT;
}

int survey_distance(const Survey *survey, size_t number)
{
    return survey->distances[number];
}
