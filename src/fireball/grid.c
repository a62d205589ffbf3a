/*
 * A grid is a list of fireballs, not an array of squares. Sorting the list brings those that share
 * a square together, so a step's work follows the number of fireballs and not the area.
 */
#include "fireball/grid.h"

#include <stdlib.h>
#include <string.h>

static uint16_t wrapped(int64_t coordinate, int size)
{
    int64_t remainder = coordinate % size;
    return (uint16_t)(remainder < 0 ? remainder + size : remainder);
}

static const int ROW_STEPS[] = {-1, -1, 0, 1, 1, 1, 0, -1};
static const int COLUMN_STEPS[] = {0, 1, 1, 1, 0, -1, -1, -1};

int direction_down(int direction)
{
    return ROW_STEPS[direction];
}

int direction_right(int direction)
{
    return COLUMN_STEPS[direction];
}

Square fireball_landing(const Fireball *ball, int size, int steps)
{
    int64_t distance = (int64_t)ball->speed * steps;
    return (Square){wrapped(ball->at.row + ROW_STEPS[ball->direction] * distance, size),
                    wrapped(ball->at.column + COLUMN_STEPS[ball->direction] * distance, size)};
}

Merge fireball_merge(Crowd crowd)
{
    Merge merge = {0};
    for (size_t i = 0; i < crowd.count; i++) {
        merge.total_mass += crowd.balls[i].mass;
        merge.total_speed += crowd.balls[i].speed;
        merge.odd += crowd.balls[i].direction % 2U;
    }
    merge.mass = merge.total_mass / FIREBALL_MASS_DIVISOR;
    merge.speed = crowd.count ? (int32_t)(merge.total_speed / (int64_t)crowd.count) : 0;
    merge.diagonal = merge.odd != 0 && merge.odd != crowd.count;
    return merge;
}

Fireball fireball_piece(Merge merge, Square square, int index)
{
    return (Fireball){merge.mass, merge.speed, square, (uint8_t)(2 * index + merge.diagonal)};
}

bool fireball_has_pieces(Crowd here, Crowd met)
{
    return met.count > 1 && here.count >= FIREBALL_PIECES &&
           here.balls->mass == fireball_merge(met).mass;
}

size_t crowd_count_from_step(Crowd here, Crowd met)
{
    if (met.count == 1)
        return here.count > 0 && crowd_has(met, here.balls);
    return fireball_has_pieces(here, met) ? FIREBALL_PIECES : 0;
}

bool crowd_has(Crowd crowd, const Fireball *ball)
{
    for (size_t i = 0; i < crowd.count; i++) {
        if (crowd.balls[i].mass == ball->mass && crowd.balls[i].speed == ball->speed &&
            crowd.balls[i].direction == ball->direction)
            return true;
    }
    return false;
}

static bool reserve(Grid *grid, size_t count)
{
    if (grid->balls && count <= grid->capacity)
        return true;
    size_t capacity = count + grid->capacity / 2 + FIREBALL_PIECES;
    Fireball *balls = realloc(grid->balls, capacity * sizeof *balls);
    if (!balls)
        return false;
    grid->balls = balls;
    grid->capacity = capacity;
    return true;
}

bool grid_add(Grid *grid, Fireball ball)
{
    if (grid->count == grid->capacity && !reserve(grid, grid->count + 1))
        return false;
    grid->balls[grid->count++] = ball;
    return true;
}

bool grid_copy(Grid *copy, const Grid *grid)
{
    if (!reserve(copy, grid->count))
        return false;
    if (grid->count > 0)
        memcpy(copy->balls, grid->balls, grid->count * sizeof *grid->balls);
    copy->count = grid->count;
    copy->size = grid->size;
    return true;
}

void grid_free(Grid *grid)
{
    free(grid->balls);
    *grid = (Grid){0};
}

/* A counting sort on one coordinate, which keeps the order of equals. */
static void sort_by(const Grid *grid, const Fireball *from, Fireball *to, bool by_row)
{
    uint32_t next[FIREBALL_MAX_SIZE + 1];
    memset(next, 0, ((size_t)grid->size + 1) * sizeof *next);
    for (size_t i = 0; i < grid->count; i++)
        next[(by_row ? from[i].at.row : from[i].at.column) + 1]++;
    for (int i = 0; i < grid->size; i++)
        next[i + 1] += next[i];
    for (size_t i = 0; i < grid->count; i++)
        to[next[by_row ? from[i].at.row : from[i].at.column]++] = from[i];
}

bool grid_sort(Grid *grid)
{
    Fireball *spare = calloc(grid->count + 1, sizeof *spare);
    if (!spare)
        return false;
    sort_by(grid, grid->balls, spare, false);
    sort_by(grid, spare, grid->balls, true);
    free(spare);
    return true;
}

static bool move_by(const Grid *grid, int steps, Grid *landed)
{
    if (!grid_copy(landed, grid))
        return false;
    for (size_t i = 0; i < landed->count; i++)
        landed->balls[i].at = fireball_landing(&landed->balls[i], landed->size, steps);
    return grid_sort(landed);
}

bool grid_move(const Grid *grid, Grid *landed)
{
    return move_by(grid, 1, landed);
}

bool grid_move_back(const Grid *landed, Grid *grid)
{
    return move_by(landed, -1, grid);
}

static int order_of(Square square)
{
    return square.row * FIREBALL_MAX_SIZE + square.column;
}

/* The fireballs in `square`, given the index of the first. */
static Crowd crowd_from(const Grid *grid, size_t index, Square square)
{
    size_t end = index;
    while (end < grid->count && square_equal(grid->balls[end].at, square))
        end++;
    return (Crowd){end > index ? &grid->balls[index] : NULL, end - index};
}

static bool add_pieces(Grid *grid, Square square, Merge merge)
{
    for (int i = 0; i < FIREBALL_PIECES && merge.mass > 0; i++) {
        if (!grid_add(grid, fireball_piece(merge, square, i)))
            return false;
    }
    return true;
}

bool grid_merge(const Grid *landed, Grid *merged)
{
    merged->size = landed->size;
    merged->count = 0;
    for (size_t i = 0; i < landed->count;) {
        Fireball first = landed->balls[i];
        Crowd crowd = crowd_from(landed, i, first.at);
        if (!(crowd.count == 1 ? grid_add(merged, first)
                               : add_pieces(merged, first.at, fireball_merge(crowd))))
            return false;
        i += crowd.count;
    }
    return true;
}

/* The index of the first fireball that is no earlier than `order`. */
static size_t index_from(const Grid *grid, int order)
{
    size_t low = 0;
    size_t high = grid->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (order_of(grid->balls[middle].at) < order)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Crowd grid_crowd(const Grid *grid, Square square)
{
    return crowd_from(grid, index_from(grid, order_of(square)), square);
}

Grid grid_row(const Grid *grid, int row)
{
    size_t first = index_from(grid, row * FIREBALL_MAX_SIZE);
    size_t count = index_from(grid, (row + 1) * FIREBALL_MAX_SIZE) - first;
    return (Grid){grid->size, count > 0 ? &grid->balls[first] : NULL, count, 0};
}

Crowd grid_crowd_at(const Grid *grid, size_t index)
{
    return crowd_from(grid, index, grid->balls[index].at);
}

size_t grid_index_after(const Grid *grid, Square square)
{
    return index_from(grid, order_of(square) + 1);
}

Crowd grid_next_meeting(const Grid *grid, size_t *index)
{
    while (*index < grid->count) {
        Crowd crowd = crowd_from(grid, *index, grid->balls[*index].at);
        *index += crowd.count;
        if (crowd.count > 1)
            return crowd;
    }
    return (Crowd){0};
}

int64_t grid_mass(const Grid *grid)
{
    int64_t mass = 0;
    for (size_t i = 0; i < grid->count; i++)
        mass += grid->balls[i].mass;
    return mass;
}
