#include "support/plain_search.h"

#include <stdlib.h>

#include "solve/distance.h"
#include "solve/pattern.h"

/* The queue is also the list of all codes, from which the open hash table is rebuilt as it grows.
 */
typedef struct {
    uint64_t *queue, *slots;
    size_t count, slot_count;
} Search;

/* The shmobles' cells, with the turn below them and three bit numbers above. */
static uint64_t code_of(const Position *position)
{
    return position->pieces[PIECE_SHMOBLE] >> 6 | (uint64_t)position->turn |
           (uint64_t)__builtin_ctzll(position->pieces[PIECE_STOT]) << 42 |
           (uint64_t)__builtin_ctzll(position->pieces[PIECE_SMOLE]) << 48 |
           (uint64_t)(63 - __builtin_clzll(position->pieces[PIECE_SMOLE])) << 54;
}

static Position position_of(uint64_t code)
{
    return (Position){ORIGINAL_BOX,
                      {code << 6 & ORIGINAL_CELLS,
                       (Cells)1 << (code >> 48 & 63) | (Cells)1 << (code >> 54),
                       (Cells)1 << (code >> 42 & 63)},
                      .turn = (int)(code & 3)};
}

static uint64_t *slot_of(const Search *search, uint64_t code)
{
    size_t slot = pattern_slot(code ^ code >> 31, search->slot_count);
    while (search->slots[slot] && search->slots[slot] != code)
        slot = (slot + 1) & (search->slot_count - 1);
    return &search->slots[slot];
}

static void grow(Search *search)
{
    search->slot_count = search->slot_count ? 4 * search->slot_count : 1024;
    free(search->slots);
    search->slots = calloc(search->slot_count, sizeof *search->slots);
    uint64_t *queue = realloc(search->queue, search->slot_count / 2 * sizeof *queue);
    if (!search->slots || !queue)
        abort();
    search->queue = queue;
    for (size_t i = 0; i < search->count; i++)
        *slot_of(search, queue[i]) = queue[i];
}

static void visit(Search *search, uint64_t code)
{
    if (2 * search->count == search->slot_count)
        grow(search);
    uint64_t *slot = slot_of(search, code);
    if (!*slot)
        *slot = search->queue[search->count++] = code;
}

static int run(Search *search, Move moves)
{
    size_t next = 0;
    for (int depth = 1; next < search->count; depth++) {
        for (size_t end = search->count; next < end; next++) {
            Position from = position_of(search->queue[next]);
            for (Move move = 0; move < moves; move++) {
                Position to = from;
                if (box_move(&to, move) != OUTCOME_DONE)
                    continue;
                if (!to.pieces[PIECE_SHMOBLE])
                    return depth;
                visit(search, code_of(&to));
            }
        }
    }
    return DISTANCE_NO_WIN;
}

int plain_search(const Position *from, Move moves)
{
    if (!from->pieces[PIECE_SHMOBLE])
        return 0;
    Search search = {0};
    visit(&search, code_of(from));
    int distance = run(&search, moves);
    free(search.queue);
    free(search.slots);
    return distance;
}

typedef struct {
    Position *queue;
    uint32_t *slots;
    size_t count, slot_count;
} Sweep;

static uint32_t *sweep_slot(const Sweep *sweep, const Position *position)
{
    uint64_t mixed = position->pieces[PIECE_SHMOBLE] + position->pieces[PIECE_SMOLE] * 0x1003f +
                     position->pieces[PIECE_STOT] * 0x7ffff +
                     position->pieces[PIECE_LONG_SHMOBLE] * 0x3fd +
                     position->pieces[PIECE_LOG] * 0xfffd + (uint64_t)position->turn;
    size_t slot = pattern_slot(mixed ^ mixed >> 29, sweep->slot_count);
    while (sweep->slots[slot] && !box_equal(&sweep->queue[sweep->slots[slot] - 1], position))
        slot = (slot + 1) & (sweep->slot_count - 1);
    return &sweep->slots[slot];
}

static void sweep_visit(Sweep *sweep, Position position)
{
    if (2 * sweep->count == sweep->slot_count) {
        sweep->slot_count = sweep->slot_count ? 4 * sweep->slot_count : 1024;
        free(sweep->slots);
        sweep->slots = calloc(sweep->slot_count, sizeof *sweep->slots);
        Position *queue = realloc(sweep->queue, sweep->slot_count / 2 * sizeof *queue);
        if (!sweep->slots || !queue)
            abort();
        sweep->queue = queue;
        for (size_t i = 0; i < sweep->count; i++)
            *sweep_slot(sweep, &queue[i]) = (uint32_t)i + 1;
    }
    uint32_t *slot = sweep_slot(sweep, &position);
    if (!*slot) {
        sweep->queue[sweep->count++] = position;
        *slot = (uint32_t)sweep->count;
    }
}

int plain_survey(const Position *from, size_t *positions)
{
    Sweep sweep = {0};
    sweep_visit(&sweep, *from);
    int distance = DISTANCE_NO_WIN;
    size_t next = 0;
    for (int depth = 0; next < sweep.count; depth++) {
        for (size_t end = sweep.count; next < end; next++) {
            if (box_is_won(&sweep.queue[next]) && depth < distance)
                distance = depth;
            for (Move move = 0; move < MOVE_COUNT && !box_is_won(&sweep.queue[next]); move++) {
                Position to = sweep.queue[next];
                if (box_move(&to, move) == OUTCOME_DONE)
                    sweep_visit(&sweep, to);
            }
        }
    }
    *positions = sweep.count;
    free(sweep.queue);
    free(sweep.slots);
    return distance;
}

bool plain_can_avoid(const Position *from, Contacts contacts)
{
    Sweep sweep = {0};
    sweep_visit(&sweep, *from);
    size_t next = 0;
    for (; next < sweep.count && !box_is_won(&sweep.queue[next]); next++) {
        for (Move move = 0; move < MOVE_COUNT; move++) {
            Position to = sweep.queue[next];
            if (box_move(&to, move) == OUTCOME_DONE &&
                !(contacts_made(&sweep.queue[next], &to) & contacts))
                sweep_visit(&sweep, to);
        }
    }
    free(sweep.queue);
    free(sweep.slots);
    return next < sweep.count;
}
