/*
 * The game's own stepper cannot hold a fireball that has left the grid, which is what half of these
 * mistakes do. So this one keeps plain coordinates, and finds meetings with a hash table.
 */
#include "judge/explain/mistakes.h"

#include <stdlib.h>

#include "util/common.h"
#include "util/memory.h"

enum {
    SUMS_DIRECTIONS = 1 << 0,
    WANTS_SAME_DIRECTION = 1 << 1,
    REDUCES_SPEEDS = 1 << 2,
    DIVIDES_BY_FOUR = 1 << 3,
    DIVIDES_FIRST = 1 << 4,
    KEEPS_GHOSTS = 1 << 5,
    CATCHES = 1 << 6, /* a fireball that is landed on before it has moved stays there */
    DROPS_SIGN = 1 << 7,
    KEEPS_SIGN = 1 << 8,       /* x % N, which in C can be negative */
    ADDS_N = 1 << 9,           /* (x + N) % N, which can still be negative */
    ADDS_OR_TAKES_N = 1 << 10, /* adds or subtracts N just once */
    WRAPS_ROW_ONLY = 1 << 11,  /* when both the row and the column are off the grid */
    WRAPS_COLUMN_ONLY = 1 << 12,
    /* A fireball left off the grid flies on, as in a hash map, unless one of these is set. */
    LOSES_STRAYS = 1 << 13,
    INDEXES_FROM_END = 1 << 14, /* indexes down to -N work, as in Python's lists */
};

/* Dividing by four can make speeds grow without end. Under this, no sum of them overflows. */
enum { MOST_SPEED = 200 * 1000 };

#define WITH_STRAYS(way) (way), (way) | LOSES_STRAYS, (way) | INDEXES_FROM_END

/* clang-format off */
const Mistake MISTAKES[] = {
    {"parity", N_("It goes by the parity of the summed directions; they must be all even or all odd."),
     {SUMS_DIRECTIONS}},
    {"modulo", N_("It reduces speeds modulo N before it averages them; do that only to move."),
     {REDUCES_SPEEDS}},
    {"divisor", N_("It divides the total speed by 4; divide it by the number that met."),
     {DIVIDES_BY_FOUR}},
    {"ghosts", N_("It keeps pieces of mass 0; they vanish."), {KEEPS_GHOSTS}},
    {"wrap", N_("It wraps a negative coordinate wrongly; use (x % N + N) % N."),
     {DROPS_SIGN, KEEPS_SIGN, KEEPS_SIGN | LOSES_STRAYS}},
    {"crossing", N_("It merges before all have moved; move every fireball first."), {CATCHES}},
    {"plus-n", N_("It wraps by adding N once, which fails for speeds beyond N; use (x % N + N) % N."),
     {WITH_STRAYS(ADDS_N), WITH_STRAYS(ADDS_OR_TAKES_N)}},
    {"same-direction", N_("It asks whether the directions are the same; only their parity must be."),
     {WANTS_SAME_DIRECTION}},
    {"divide-first", N_("It divides each mass by 5 before the sum; add them up first."),
     {DIVIDES_FIRST}},
    {"one-axis", N_("It wraps a diagonal on one axis only; the row and the column may both need it."),
     {WITH_STRAYS(WRAPS_ROW_ONLY), WITH_STRAYS(WRAPS_COLUMN_ONLY)}},
    {0},
};
/* clang-format on */

typedef struct {
    int row, column;
    int mass, speed, direction;
} Ball;

/* All that has landed on a square. */
typedef struct {
    Ball first;
    int count, mass, speed, odd;
    bool directions_differ;
    size_t slot;
} Heap;

typedef struct {
    unsigned switches;
    int size;
    Ball *balls;
    Heap *heaps;
    size_t count, heap_count;
    uint32_t *slots; /* a heap's number, from 1 */
    size_t slot_count;
} Stepper;

static int wrap(const Stepper *stepper, int x)
{
    int size = stepper->size;
    if (stepper->switches & (DROPS_SIGN | KEEPS_SIGN))
        return stepper->switches & DROPS_SIGN ? abs(x % size) : x % size;
    if (stepper->switches & ADDS_OR_TAKES_N)
        return x < 0 ? x + size : x >= size ? x - size : x;
    return stepper->switches & ADDS_N ? (x + size) % size : (x % size + size) % size;
}

static bool is_outside(const Stepper *stepper, int x)
{
    return x < 0 || x >= stepper->size;
}

static void jump(const Stepper *stepper, Ball *ball)
{
    static const int ROWS[FIREBALL_DIRECTIONS] = {-1, -1, 0, 1, 1, 1, 0, -1};
    int row = ball->row + ROWS[ball->direction] * ball->speed;
    int column = ball->column + ROWS[(ball->direction + 2) % FIREBALL_DIRECTIONS] * ball->speed;
    unsigned only = is_outside(stepper, row) && is_outside(stepper, column) ? stepper->switches : 0;
    ball->row = only & WRAPS_COLUMN_ONLY ? row : wrap(stepper, row);
    ball->column = only & WRAPS_ROW_ONLY ? column : wrap(stepper, column);
    if (stepper->switches & INDEXES_FROM_END) {
        ball->row += ball->row < 0 ? stepper->size : 0;
        ball->column += ball->column < 0 ? stepper->size : 0;
    }
}

static uint32_t *slot_of(const Stepper *stepper, const Ball *ball)
{
    size_t slot =
        ((uint32_t)ball->row * 0x9e3779b1U + (uint32_t)ball->column) % stepper->slot_count;
    for (uint32_t number; (number = stepper->slots[slot]) != 0;
         slot = (slot + 1) % stepper->slot_count) {
        if (stepper->heaps[number - 1].first.row == ball->row &&
            stepper->heaps[number - 1].first.column == ball->column)
            break;
    }
    return &stepper->slots[slot];
}

static void land(Stepper *stepper, const Ball *ball)
{
    uint32_t *slot = slot_of(stepper, ball);
    if (*slot == 0) {
        stepper->heaps[stepper->heap_count++] =
            (Heap){*ball, .slot = (size_t)(slot - stepper->slots)};
        *slot = (uint32_t)stepper->heap_count;
    }
    Heap *heap = &stepper->heaps[*slot - 1];
    heap->count++;
    heap->mass += stepper->switches & DIVIDES_FIRST
                      ? ball->mass - ball->mass % FIREBALL_MASS_DIVISOR
                      : ball->mass;
    heap->speed += stepper->switches & REDUCES_SPEEDS ? ball->speed % stepper->size : ball->speed;
    heap->odd += ball->direction % 2;
    heap->directions_differ |= ball->direction != heap->first.direction;
}

/* Returns false where the program would crash. */
static bool move_all(Stepper *stepper)
{
    stepper->heap_count = 0;
    for (Ball *ball = stepper->balls; ball < stepper->balls + stepper->count; ball++) {
        if (!(stepper->switches & CATCHES && *slot_of(stepper, ball)))
            jump(stepper, ball);
        bool is_stray = is_outside(stepper, ball->row) || is_outside(stepper, ball->column);
        if (is_stray && stepper->switches & INDEXES_FROM_END)
            return false;
        if (!is_stray || !(stepper->switches & LOSES_STRAYS))
            land(stepper, ball);
    }
    return true;
}

static void split(Stepper *stepper, const Heap *heap)
{
    unsigned switches = stepper->switches;
    bool diagonal = switches & SUMS_DIRECTIONS        ? heap->odd % 2
                    : switches & WANTS_SAME_DIRECTION ? heap->directions_differ
                                                      : heap->odd % heap->count != 0;
    Ball piece = heap->first;
    piece.mass = heap->mass / FIREBALL_MASS_DIVISOR;
    piece.speed = heap->speed / (switches & DIVIDES_BY_FOUR ? FIREBALL_PIECES : heap->count);
    piece.speed = min_int(piece.speed, MOST_SPEED);
    for (int i = 0; i < FIREBALL_PIECES && (piece.mass > 0 || switches & KEEPS_GHOSTS); i++) {
        piece.direction = 2 * i + diagonal;
        stepper->balls[stepper->count++] = piece;
    }
}

static int in_reading_order(const void *first, const void *second)
{
    const Ball *a = &((const Heap *)first)->first;
    const Ball *b = &((const Heap *)second)->first;
    return a->row != b->row ? a->row - b->row : a->column - b->column;
}

static void merge_all(Stepper *stepper)
{
    stepper->count = 0;
    if (stepper->switches & CATCHES)
        qsort(stepper->heaps, stepper->heap_count, sizeof(Heap), in_reading_order);
    for (const Heap *heap = stepper->heaps; heap < stepper->heaps + stepper->heap_count; heap++) {
        stepper->slots[heap->slot] = 0;
        if (heap->count == 1)
            stepper->balls[stepper->count++] = heap->first;
        else
            split(stepper, heap);
    }
}

/* Makes room for a step, in which the fireballs at most double. */
static void make_room(Stepper *stepper)
{
    size_t most = 2 * stepper->count + 1;
    if (stepper->balls && most <= stepper->slot_count)
        return;
    stepper->balls = array_reserve(stepper->balls, &stepper->slot_count, 2 * most, sizeof(Ball));
    free(stepper->heaps);
    free(stepper->slots);
    stepper->heaps = xcalloc(stepper->slot_count, sizeof(Heap));
    stepper->slots = xcalloc(stepper->slot_count, sizeof(uint32_t));
}

static int64_t execution(Stepper *stepper, const Problem *problem)
{
    make_room(stepper);
    for (size_t i = 0; i < problem->grid.count; i++) {
        const Fireball *ball = &problem->grid.balls[i];
        stepper->balls[i] =
            (Ball){ball->at.row, ball->at.column, (int)ball->mass, ball->speed, ball->direction};
    }
    for (int64_t step = 0; step < problem->steps; step++) {
        make_room(stepper);
        if (!move_all(stepper))
            return MISTAKE_CRASHES;
        merge_all(stepper);
    }
    int64_t mass = 0;
    for (size_t i = 0; i < stepper->count; i++)
        mass += stepper->balls[i].mass;
    return mass;
}

int64_t mistake_answer(const Problem *problem, unsigned switches)
{
    Stepper stepper = {switches, problem->grid.size, .count = problem->grid.count};
    int64_t answer = execution(&stepper, problem);
    free(stepper.balls);
    free(stepper.heaps);
    free(stepper.slots);
    return answer;
}
