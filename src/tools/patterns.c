#include "tools/patterns.h"

#include <stdio.h>
#include <stdlib.h>

#include "solve/pattern.h"

/* A word is the creatures' cells, with the stot's bit number and the turn in the unused top row. */
enum { TURN_BITS = 2, TOP_ROW = 0xff };

static uint64_t word_of(const Position *pattern)
{
    return box_fallers(pattern) |
           (uint64_t)__builtin_ctzll(pattern->pieces[PIECE_STOT]) << TURN_BITS |
           (uint64_t)pattern->turn;
}

Position patterns_get(const Patterns *patterns, size_t number)
{
    uint64_t word = patterns->words[number];
    return (Position){ORIGINAL_BOX, .pieces[PIECE_SHMOBLE] = word & ORIGINAL_CELLS,
                      .pieces[PIECE_STOT] = (Cells)1 << ((word & TOP_ROW) >> TURN_BITS),
                      .turn = (int)(word % BOX_TURNS)};
}

static uint32_t *slot_of(const Patterns *patterns, uint64_t word)
{
    size_t slot = pattern_slot(word ^ word >> 29, patterns->slot_count);
    while (patterns->slots[slot] && patterns->words[patterns->slots[slot] - 1] != word)
        slot = (slot + 1) & (patterns->slot_count - 1);
    return &patterns->slots[slot];
}

static void insert(Patterns *patterns, uint64_t word)
{
    uint32_t *slot = slot_of(patterns, word);
    if (!*slot) {
        patterns->words[patterns->count++] = word;
        *slot = (uint32_t)patterns->count;
    }
}

static void grow(Patterns *patterns)
{
    Patterns old = *patterns;
    patterns->slot_count = old.slot_count ? 2 * old.slot_count : 1024;
    patterns->slots = xcalloc(patterns->slot_count, sizeof *patterns->slots);
    patterns->words = xcalloc(patterns->slot_count / 2, sizeof *patterns->words);
    patterns->count = 0;
    for (size_t i = 0; i < old.count; i++)
        insert(patterns, old.words[i]);
    patterns_free(&old);
}

void patterns_add(Patterns *patterns, const Position *pattern)
{
    if (cells_count(box_fallers(pattern)) < ORIGINAL_SMOLES)
        return;
    if (2 * patterns->count >= patterns->slot_count)
        grow(patterns);
    insert(patterns, word_of(pattern));
}

size_t patterns_find(const Patterns *patterns, const Position *pattern)
{
    uint32_t entry = *slot_of(patterns, word_of(pattern));
    return entry ? entry - 1 : PATTERNS_ABSENT;
}

void patterns_free(Patterns *patterns)
{
    free(patterns->words);
    free(patterns->slots);
    *patterns = (Patterns){0};
}

/*
 * The next pattern with the same stot and turn; false after the last. The piles count like an
 * odometer: the first with room gains a creature, and the full ones before it are emptied.
 */
static bool next_pattern(Position *pattern)
{
    Direction up = direction_opposite((Direction)pattern->turn);
    Cells open = ORIGINAL_CELLS & ~pattern->pieces[PIECE_STOT];
    for (Cells floors = open & ~cells_shift(open | ORIGINAL_HOLE, up); floors;
         floors &= floors - 1) {
        Cells cell = cells_first(floors);
        Cells pile = 0;
        for (; cell & pattern->pieces[PIECE_SHMOBLE]; cell = cells_shift(cell, up))
            pile |= cell;
        if (cell & open) {
            pattern->pieces[PIECE_SHMOBLE] |= cell;
            return true;
        }
        pattern->pieces[PIECE_SHMOBLE] &= ~pile;
    }
    return false;
}

void patterns_visit_all(void (*visit)(Patterns *, const Position *), Patterns *patterns)
{
    for (int turn = 0; turn < BOX_TURNS; turn++) {
        for (int cell = 1; cell <= ORIGINAL_CELL_COUNT; cell++) {
            for (Position pattern = {ORIGINAL_BOX,
                                     .pieces[PIECE_STOT] = cell_numbered(ORIGINAL_CELLS, cell),
                                     .turn = turn};
                 next_pattern(&pattern);)
                visit(patterns, &pattern);
        }
    }
}

void patterns_close(Patterns *patterns)
{
    for (size_t i = 0; i < patterns->count; i++) {
        for (Move move = 0; move < MOVE_COUNT; move++) {
            Position next = patterns_get(patterns, i);
            if (box_move(&next, move) == OUTCOME_DONE)
                patterns_add(patterns, &next);
        }
    }
}
