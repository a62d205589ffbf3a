/*
 * Finds the distance of every position there is, and prints the counts by number of shmobles as
 * tab-separated values. The totals, and the start with the highest par, go to standard error.
 */
#include <stdio.h>

#include "box/signs.h"
#include "tools/distances.h"

typedef struct {
    long count, hopeless;
    int longest; /* -1 until there is a win */
    long as_long;
    Position example;
} Tally;

static void add(Tally *tally, int distance, const Position *position)
{
    tally->count++;
    if (distance == BYTE_NO_WIN) {
        tally->hopeless++;
    } else if (distance > tally->longest) {
        tally->longest = distance;
        tally->as_long = 1;
        tally->example = *position;
    } else if (distance == tally->longest) {
        tally->as_long++;
    }
}

typedef struct {
    Tally starts, positions;
} Row;

static void add_pattern(Position pattern, const uint8_t *distance, Row *row, Row *total)
{
    for (Cells later = pattern.pieces[PIECE_SHMOBLE]; later; later &= later - 1) {
        Cells before = pattern.pieces[PIECE_SHMOBLE] & (cells_first(later) - 1);
        for (Cells earlier = before; earlier; earlier &= earlier - 1, distance++) {
            Position position = pattern;
            position.pieces[PIECE_SMOLE] = cells_first(earlier) | cells_first(later);
            position.pieces[PIECE_SHMOBLE] &= ~position.pieces[PIECE_SMOLE];
            add(&row->positions, *distance, &position);
            add(&total->positions, *distance, &position);
            if (pattern.turn == 0) {
                add(&row->starts, *distance, &position);
                add(&total->starts, *distance, &position);
            }
        }
    }
}

static void print_tally(const Tally *tally)
{
    printf("\t%ld\t%ld\t", tally->count, tally->hopeless);
    if (tally->longest < 0)
        putchar('-');
    else
        printf("%d", tally->longest);
}

static void print_total(const char *what, const Tally *tally)
{
    fprintf(stderr, "%ld %s, %ld with no win; %ld with the longest win, of %d: %s at turn %d\n",
            tally->count, what, tally->hopeless, tally->as_long, tally->longest,
            box_state(&tally->example).string, tally->example.turn);
}

int main(void)
{
    Patterns patterns = {0};
    patterns_visit_all(patterns_add, &patterns);
    Distances distances = distances_compute(&patterns);
    const Row empty = {.starts.longest = -1, .positions.longest = -1};
    Row total = empty;
    puts("shmobles\tstarts\tstarts with no win\tlongest par\t"
         "positions\tpositions with no win\tlongest win");
    for (int shmobles = 0; shmobles <= ORIGINAL_MAX_SHMOBLES; shmobles++) {
        Row row = empty;
        for (size_t i = 0; i < patterns.count; i++) {
            Position pattern = patterns_get(&patterns, i);
            if (cells_count(pattern.pieces[PIECE_SHMOBLE]) == shmobles + ORIGINAL_SMOLES)
                add_pattern(pattern, distances_of(&distances, i), &row, &total);
        }
        printf("%d", shmobles);
        print_tally(&row.starts);
        print_tally(&row.positions);
        putchar('\n');
    }
    print_total("starts", &total.starts);
    print_total("positions", &total.positions);
    distances_free(&distances);
    patterns_free(&patterns);
    return fflush(stdout) != 0;
}
