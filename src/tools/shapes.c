#include "tools/shapes.h"

#include <stdio.h>
#include <stdlib.h>

#include "box/shape.h"

/* A word is the creatures' cells, with the stot's bit number and the turn in the unused top row. */
enum { TURN_BITS = 2, TOP_ROW = 0xff };

void *tool_allocate(size_t count, size_t size)
{
    void *memory = calloc(count + 1, size);
    if (!memory) {
        fputs("out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

static uint64_t word_of(const Position *shape)
{
    return box_creatures(shape) | (uint64_t)__builtin_ctzll(shape->stot) << TURN_BITS |
           (uint64_t)shape->turn;
}

Position shapes_get(const Shapes *shapes, size_t number)
{
    uint64_t word = shapes->words[number];
    return (Position){.shmobles = word & BOX_CELLS,
                      .stot = (Cells)1 << ((word & TOP_ROW) >> TURN_BITS),
                      .turn = (int)(word % BOX_TURNS)};
}

static uint32_t *slot_of(const Shapes *shapes, uint64_t word)
{
    size_t slot = shape_slot(word ^ word >> 29, shapes->slot_count);
    while (shapes->slots[slot] && shapes->words[shapes->slots[slot] - 1] != word)
        slot = (slot + 1) & (shapes->slot_count - 1);
    return &shapes->slots[slot];
}

static void insert(Shapes *shapes, uint64_t word)
{
    uint32_t *slot = slot_of(shapes, word);
    if (!*slot) {
        shapes->words[shapes->count++] = word;
        *slot = (uint32_t)shapes->count;
    }
}

static void grow(Shapes *shapes)
{
    Shapes old = *shapes;
    shapes->slot_count = old.slot_count ? 2 * old.slot_count : 1024;
    shapes->slots = tool_allocate(shapes->slot_count, sizeof *shapes->slots);
    shapes->words = tool_allocate(shapes->slot_count / 2, sizeof *shapes->words);
    shapes->count = 0;
    for (size_t i = 0; i < old.count; i++)
        insert(shapes, old.words[i]);
    shapes_free(&old);
}

void shapes_add(Shapes *shapes, const Position *shape)
{
    if (cells_count(box_creatures(shape)) < BOX_SMOLES)
        return;
    if (2 * shapes->count >= shapes->slot_count)
        grow(shapes);
    insert(shapes, word_of(shape));
}

size_t shapes_find(const Shapes *shapes, const Position *shape)
{
    uint32_t entry = *slot_of(shapes, word_of(shape));
    return entry ? entry - 1 : SHAPES_ABSENT;
}

void shapes_free(Shapes *shapes)
{
    free(shapes->words);
    free(shapes->slots);
    *shapes = (Shapes){0};
}

/*
 * The next shape with the same stot and turn; false after the last. The piles count like an
 * odometer: the first with room gains a creature, and the full ones before it are emptied.
 */
static bool next_shape(Position *shape)
{
    Direction up = direction_opposite((Direction)shape->turn);
    Cells open = BOX_CELLS & ~shape->stot;
    for (Cells floors = open & ~cells_shift(open | BOX_HOLE, up); floors; floors &= floors - 1) {
        Cells cell = cells_first(floors);
        Cells pile = 0;
        for (; cell & shape->shmobles; cell = cells_shift(cell, up))
            pile |= cell;
        if (cell & open) {
            shape->shmobles |= cell;
            return true;
        }
        shape->shmobles &= ~pile;
    }
    return false;
}

void shapes_visit_all(void (*visit)(Shapes *, const Position *), Shapes *shapes)
{
    for (int turn = 0; turn < BOX_TURNS; turn++) {
        for (int cell = 1; cell <= BOX_CELL_COUNT; cell++) {
            for (Position shape = {.stot = cell_numbered(cell), .turn = turn}; next_shape(&shape);)
                visit(shapes, &shape);
        }
    }
}

void shapes_close(Shapes *shapes)
{
    for (size_t i = 0; i < shapes->count; i++) {
        for (Move move = 0; move < MOVE_COUNT; move++) {
            Position next = shapes_get(shapes, i);
            if (box_move(&next, move) == OUTCOME_DONE)
                shapes_add(shapes, &next);
        }
    }
}
