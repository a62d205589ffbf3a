#include "game/level_records.h"

#include <stdlib.h>
#include <string.h>

#include "levels/levels.h"

void records_free(Records *records)
{
    for (size_t i = 0; i < records->count; i++) {
        buffer_free(&records->all[i].best);
        buffer_free(&records->all[i].steps);
    }
    free(records->all);
    free(records->days);
    *records = (Records){0};
}

/* Where a start's record is, or belongs. */
static size_t index_of(const Records *records, const Position *start)
{
    size_t low = 0;
    for (size_t high = records->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (box_compare(&records->all[middle].start, start) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const Record *records_find(const Records *records, const Position *start)
{
    size_t index = index_of(records, start);
    return index < records->count && box_equal(&records->all[index].start, start)
               ? &records->all[index]
               : NULL;
}

Record *records_claim(Records *records, const Position *start)
{
    size_t index = index_of(records, start);
    if (records_find(records, start))
        return &records->all[index];
    Record *all = array_reserve(records->all, &records->capacity, records->count + 1, sizeof *all);
    if (!all)
        return NULL;
    memmove(all + index + 1, all + index, (records->count++ - index) * sizeof *all);
    all[index] = (Record){.start = *start};
    records->all = all;
    return &all[index];
}

size_t records_best(const Records *records, int level)
{
    Position start = level_start(level);
    const Record *record = records_find(records, &start);
    return record ? record->best.length : 0;
}

Score records_score(const Records *records, int first_level, int count)
{
    Score score = {0};
    for (int level = first_level; level < first_level + count && records->count > 0; level++) {
        Position start = level_start(level);
        const Record *record = records_find(records, &start);
        if (!record)
            continue;
        size_t best = record->best.length;
        score.won += best > 0 || record->helped;
        score.stars += best > 0 ? level_stars(best, level_numbered(level)->par) : 0;
        score.helped += best == 0 && record->helped;
        score.unfinished += record->index > 0;
    }
    return score;
}

/* The index where a date is, or belongs. It searches from the end, where new dates usually go. */
static size_t day_index(const Records *records, Date date)
{
    size_t index = records->day_count;
    while (index > 0 && records->days[index - 1].date >= date)
        index--;
    return index;
}

const Day *records_day(const Records *records, Date date)
{
    size_t index = day_index(records, date);
    return index < records->day_count && records->days[index].date == date ? &records->days[index]
                                                                           : NULL;
}

static bool is_better(size_t moves, size_t best)
{
    return moves > 0 && (best == 0 || moves < best);
}

bool records_note_day(Records *records, Day day)
{
    size_t index = day_index(records, day.date);
    if (records_day(records, day.date)) {
        if (is_better(day.best, records->days[index].best)) {
            records->days[index] = day;
            records->days_revision = ++records->revision;
        }
        return true;
    }
    Day *days =
        array_reserve(records->days, &records->day_capacity, records->day_count + 1, sizeof day);
    if (!days)
        return false;
    memmove(days + index + 1, days + index, (records->day_count++ - index) * sizeof day);
    days[index] = day;
    records->days = days;
    records->days_revision = ++records->revision;
    return true;
}

static bool is_won_unaided(const Records *records, Date date)
{
    const Day *day = records_day(records, date);
    return day && day->best > 0;
}

int records_run(const Records *records, Date today)
{
    int run = 0;
    for (Date date = is_won_unaided(records, today) ? today : date_before(today);
         is_won_unaided(records, date); date = date_before(date))
        run++;
    return run;
}

/* Moves `from` into `to`, unless memory ran out while it was being written. */
static bool take_over(Buffer *to, Buffer *from)
{
    bool whole = !from->failed;
    buffer_free(whole ? to : from);
    if (whole)
        *to = *from;
    *from = (Buffer){0};
    return whole;
}

static Record *record_in_play(Records *records, const History *history)
{
    const Puzzle *puzzle = history->count > 0 ? history_puzzle(history) : NULL;
    return puzzle && puzzle->level ? records_claim(records, &puzzle->start) : NULL;
}

/* Undo can lead back into an earlier visit to a level, whose game is not the one to keep. */
static bool has_later_visit(const History *history)
{
    const Puzzle *present = history_puzzle(history);
    for (const Puzzle *later = present + 1; later < history->puzzles + history->puzzle_count;
         later++) {
        if (later->level == present->level)
            return true;
    }
    return false;
}

static void note_time(Records *records, Timestamp time)
{
    records->latest = time > records->latest ? time : records->latest;
}

void records_date_history(Records *records, History *history)
{
    if (history->dated_revision == history->revision)
        return;
    history->dated_revision = history->revision;
    history->changed = records->latest = clock_stamp_after(records->latest);
}

void records_note_game(Records *records, const History *history)
{
    note_time(records, history->changed);
    Record *record = history->is_only_opened ? NULL : record_in_play(records, history);
    if (!record || record->played >= history->changed || has_later_visit(history))
        return;
    bool won = box_is_won(history_position(history));
    Buffer steps = {0};
    if (!won)
        history_write_steps(history, history_puzzle(history), &steps);
    if (!take_over(&record->steps, &steps))
        return;
    record->index = won ? 0 : history->index - history_puzzle(history)->first;
    record->played = history->changed;
    record->revision = ++records->revision;
}

bool records_note_best(Records *records, const History *history)
{
    if (!box_is_won(history_position(history)))
        return false;
    bool helped = history_entry(history)->helped;
    size_t moves = helped ? 0 : history_moves_to_win(history);
    Date date = history_puzzle(history)->date;
    if (date) {
        const Day *day = records_day(records, date);
        bool is_best = is_better(moves, day ? day->best : 0);
        return records_note_day(records, (Day){date, moves}) && is_best;
    }
    Record *record = record_in_play(records, history);
    if (!record || !(helped ? !record->helped : is_better(moves, record->best.length)))
        return false;
    record->revision = ++records->revision;
    record->helped |= helped;
    if (helped)
        return false;
    Buffer line = {0};
    history_moves(history, SIZE_MAX, &line);
    return take_over(&record->best, &line);
}

/* Of two lines of one length, the first in the alphabet is kept, so that order cannot matter. */
static bool is_better_line(const Buffer *line, const Buffer *best)
{
    return line->length == best->length ? strcmp(buffer_string(line), buffer_string(best)) < 0
                                        : is_better(line->length, best->length);
}

/* Returns whether ours has changed. */
static bool merge_record(Record *ours, Record *theirs)
{
    bool has_news = theirs->helped && !ours->helped;
    ours->helped |= theirs->helped;
    if (is_better_line(&theirs->best, &ours->best))
        has_news |= take_over(&ours->best, &theirs->best);
    if (theirs->played > ours->played && take_over(&ours->steps, &theirs->steps)) {
        ours->index = theirs->index;
        ours->played = theirs->played;
        has_news = true;
    }
    return has_news;
}

bool records_merge(Records *records, Records *other)
{
    bool ok = true;
    note_time(records, other->latest);
    for (size_t i = 0; i < other->day_count; i++)
        ok &= records_note_day(records, other->days[i]);
    for (size_t i = 0; i < other->count; i++) {
        Record *ours = records_claim(records, &other->all[i].start);
        note_time(records, other->all[i].played);
        if (ours && merge_record(ours, &other->all[i]))
            ours->revision = ++records->revision;
        ok &= ours != NULL;
    }
    return ok;
}
