/* The rules of the fireballs, one half step at a time. */
#ifndef SHMOBLE_FIREBALL_GRID_H
#define SHMOBLE_FIREBALL_GRID_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    FIREBALL_MAX_SIZE = 500,
    FIREBALL_MAX_COUNT = 250 * 1000,
    FIREBALL_MAX_STEPS = 1000 * 1000 * 1000,
    FIREBALL_MAX_MASS = 1000 * 1000, /* in the input; merging can make heavier ones */
    FIREBALL_MAX_SPEED = 1000 * 1000,
    FIREBALL_DIRECTIONS = 8, /* clockwise from 0, which is up */
    FIREBALL_PIECES = 4,     /* how many fireballs a merge makes */
    FIREBALL_MASS_DIVISOR = 5,
};

/* Counted from 0. Only text forms count from 1. */
typedef struct {
    uint16_t row, column;
} Square;

typedef struct {
    int64_t mass;
    int32_t speed;
    Square at;
    uint8_t direction;
} Fireball;

/* All zeros but `size` is an empty grid. A grid owns its fireballs. */
typedef struct {
    int size;
    Fireball *balls;
    size_t count;
    size_t capacity;
} Grid;

/* The fireballs that share a square: a view into a sorted grid. */
typedef struct {
    const Fireball *balls;
    size_t count;
} Crowd;

/* What a crowd adds up to, and what each of its four pieces gets. */
typedef struct {
    int64_t total_mass, total_speed;
    size_t odd; /* how many had an odd direction */
    int64_t mass;
    int32_t speed;
    bool diagonal; /* the pieces go 1 3 5 7, not 0 2 4 6 */
} Merge;

static inline bool square_equal(Square a, Square b)
{
    return a.row == b.row && a.column == b.column;
}

/* How far one square in a direction goes down, and to the right: -1, 0 or 1. */
int direction_down(int direction);
int direction_right(int direction);

/* Where a fireball lands after `steps` moves, which may be negative. */
Square fireball_landing(const Fireball *ball, int size, int steps);

Merge fireball_merge(Crowd crowd);

/* One of a merge's four pieces, by `index` in the order of their directions. */
Fireball fireball_piece(Merge merge, Square square, int index);

/* Does `here` begin with the pieces of the meeting `met`? An edit may have changed the square. */
bool fireball_has_pieces(Crowd here, Crowd met);

/* How many of `here` came out of the step in which `met` landed, and were not added since. */
size_t crowd_count_from_step(Crowd here, Crowd met);

/* Does the crowd have a fireball of this mass, speed and direction? */
bool crowd_has(Crowd crowd, const Fireball *ball);

/* Those below that return bool fail only for want of memory. */
bool grid_add(Grid *grid, Fireball ball);
bool grid_copy(Grid *copy, const Grid *grid);
void grid_free(Grid *grid);

/* Sorts by row, then column. Fireballs in one square keep their order. */
bool grid_sort(Grid *grid);

/* The first half of a step: `landed` becomes `grid` after every fireball has jumped, sorted. */
bool grid_move(const Grid *grid, Grid *landed);

/* The reverse: `grid` becomes `landed` before its fireballs jumped, sorted. */
bool grid_move_back(const Grid *landed, Grid *grid);

/* The second half: `merged` becomes `landed` after every crowd has split, still sorted. */
bool grid_merge(const Grid *landed, Grid *merged);

/* The fireballs in one square of a sorted grid. */
Crowd grid_crowd(const Grid *grid, Square square);

/* One row of a sorted grid, as a grid that borrows its fireballs. */
Grid grid_row(const Grid *grid, int row);

/* The crowd that begins at an index of a sorted grid. */
Crowd grid_crowd_at(const Grid *grid, size_t index);

/* The index of the first fireball past a square of a sorted grid. */
size_t grid_index_after(const Grid *grid, Square square);

/* The next crowd of two or more in a sorted grid, from `*index` on. Empty when there is none. */
Crowd grid_next_meeting(const Grid *grid, size_t *index);

int64_t grid_mass(const Grid *grid);

#endif
