/* Writes the solver's table, as solve/distance_table.h describes it, to standard output. */
#include <stdio.h>
#include <stdlib.h>

#include "solve/distance_table.h"
#include "solve/pattern.h"
#include "tools/distances.h"
#include "util/common.h"

enum { MAX_RECORD_BYTES = 1 << TABLE_OFFSET_BITS };

static void add_landings(Patterns *landings, const Position *pattern)
{
    static const Move QUARTER_TURNS[] = {MOVE_CLOCKWISE, MOVE_COUNTER};
    for (size_t i = 0; i < COUNT_OF(QUARTER_TURNS); i++) {
        Position next = *pattern;
        box_move(&next, QUARTER_TURNS[i]);
        patterns_add(landings, &next);
    }
}

/* The patterns that any game's second or later quarter turn can land on. */
static Patterns second_landings(void)
{
    Patterns after_first = {0};
    patterns_visit_all(add_landings, &after_first);
    patterns_close(&after_first);
    Patterns landings = {0};
    for (size_t i = 0; i < after_first.count; i++) {
        Position pattern = patterns_get(&after_first, i);
        add_landings(&landings, &pattern);
    }
    patterns_free(&after_first);
    return landings;
}

/* `record` must be all zeros. */
static void write_record(uint8_t *record, const uint8_t *distances, size_t pairs)
{
    int least = BYTE_NO_WIN;
    for (size_t pair = 0; pair < pairs; pair++)
        least = min_int(least, distances[pair]);
    record[0] = (uint8_t)least;
    for (size_t pair = 0; pair < pairs; pair++) {
        int half = distances[pair] == BYTE_NO_WIN
                       ? TABLE_HALF_NO_WIN
                       : min_int(distances[pair] - least, TABLE_HALF_TOO_FAR);
        record[1 + pair / 2] |= (uint8_t)(half << 4 * (pair % 2));
    }
}

/* Writes the table of the first `count` patterns. */
static bool write_table(const Patterns *patterns, size_t count, const Distances *distances)
{
    uint64_t *slots = xcalloc(TABLE_SLOTS, sizeof *slots);
    uint8_t *records = xcalloc(MAX_RECORD_BYTES, 1);
    size_t length = 0;
    bool ok = count < TABLE_SLOTS;
    for (size_t i = 0; ok && i < count; i++) {
        Position pattern = patterns_get(patterns, i);
        size_t pairs = pattern_pairs((size_t)cells_count(pattern.pieces[PIECE_SHMOBLE]));
        size_t slot = pattern_slot(pattern_code(&pattern), TABLE_SLOTS);
        while (slots[slot] != 0)
            slot = (slot + 1) % TABLE_SLOTS;
        slots[slot] = pattern_code(&pattern) << TABLE_OFFSET_BITS | length;
        size_t start = length;
        length += 1 + (pairs + 1) / 2;
        ok = length <= MAX_RECORD_BYTES;
        if (ok)
            write_record(records + start, distances_of(distances, i), pairs);
    }
    ok = ok && fwrite(slots, sizeof *slots, TABLE_SLOTS, stdout) == TABLE_SLOTS &&
         fwrite(records, 1, length, stdout) == length && fflush(stdout) == 0;
    free(slots);
    free(records);
    return ok;
}

int main(void)
{
    Patterns patterns = second_landings();
    size_t landings = patterns.count;
    patterns_close(&patterns);
    Distances distances = distances_compute(&patterns);
    bool ok = write_table(&patterns, landings, &distances);
    distances_free(&distances);
    patterns_free(&patterns);
    if (!ok)
        fputs("make-table: the table does not fit, or cannot be written\n", stderr);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
