#include "game/level_records.h"

#include <stdlib.h>
#include <string.h>

#include "solve/solver.h"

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

const Buffer *records_best_line(const Records *records, const Position *start)
{
    const Record *record = records_find(records, start);
    return record && record->best.length > 0 ? &record->best : NULL;
}

size_t records_best(const Records *records, const Level *level)
{
    const Record *record = records_find(records, &level->start);
    return record ? record->best.length : 0;
}

int records_par(const Records *records, const Position *start)
{
    const Record *record = records_find(records, start);
    return record && record->has_par ? record->par : DISTANCE_UNKNOWN;
}

void records_note_par(Records *records, const Position *start, int par)
{
    Record *record = records_claim(records, start);
    if (!record || (record->has_par && record->par == par))
        return;
    record->has_par = true;
    record->par = par;
    if (record->best.length > 0)
        record->revision = ++records->revision;
}

void records_find_pars(Records *records)
{
    Solver solver = {0};
    for (size_t i = 0; i < records->count; i++) {
        Position start = records->all[i].start;
        Error left_unknown;
        int par;
        if (records->all[i].best.length > 0 && !records->all[i].has_par &&
            solver_explore(&solver, &start, &left_unknown) &&
            solver_distance(&solver, &start, &par, &left_unknown))
            records_note_par(records, &start, par);
    }
    solver_free(&solver);
}

Score records_score(const Records *records, const Level *first, int count)
{
    Score score = {0};
    for (const Level *level = first; level < first + count; level++) {
        const Record *record = records_find(records, &level->start);
        score.won += box_is_won(&level->start);
        if (!record || box_is_won(&level->start))
            continue;
        size_t best = record->best.length;
        score.won += best > 0 || record->helped;
        score.stars +=
            best > 0 ? level_stars(best, record->has_par ? record->par : DISTANCE_UNKNOWN) : 0;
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
        Day *known = &records->days[index];
        if (is_better(day.best, known->best) || day.is_in_run > known->is_in_run)
            records->days_revision = ++records->revision;
        known->best = is_better(day.best, known->best) ? day.best : known->best;
        known->is_in_run |= day.is_in_run;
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

static bool is_in_run(const Records *records, Date date)
{
    const Day *day = records_day(records, date);
    return day && day->is_in_run;
}

int records_run(const Records *records, Date today)
{
    int run = 0;
    for (Date date = is_in_run(records, today) ? today : date_plus(today, -1);
         is_in_run(records, date); date = date_plus(date, -1))
        run++;
    return run;
}

int records_longest_run(const Records *records)
{
    int longest = 0;
    int run = 0;
    for (size_t i = 0; i < records->day_count; i++) {
        const Day *day = &records->days[i];
        bool follows = i > 0 && day[-1].date == date_plus(day->date, -1);
        run = day->is_in_run ? 1 + (follows ? run : 0) : 0;
        longest = max_int(longest, run);
    }
    return longest;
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
    return puzzle && (puzzle->level.number || puzzle->date) ? records_claim(records, &puzzle->start)
                                                            : NULL;
}

/* Undo can lead back into an earlier visit to a level, whose game is not the one to keep. */
static bool has_later_visit(const History *history)
{
    const Puzzle *present = history_puzzle(history);
    for (const Puzzle *later = present + 1; later < history->puzzles + history->puzzle_count;
         later++) {
        if (later->level.number && box_equal(&later->start, &present->start))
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
    bool is_kept =
        history->count > 0 && !history->is_only_opened && history_puzzle(history)->level.number;
    Record *record = is_kept ? record_in_play(records, history) : NULL;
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

static bool note_line(Records *records, const History *history)
{
    bool helped = history_entry(history)->helped;
    size_t moves = helped ? 0 : history_moves_to_win(history);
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

bool records_note_best(Records *records, const History *history)
{
    if (!box_is_won(history_position(history)))
        return false;
    bool is_best = note_line(records, history);
    Date date = history_puzzle(history)->date;
    if (!date)
        return is_best;
    /* A win that has been loaded from a save is dated already, and was not made today. */
    bool is_fresh = history->dated_revision != history->revision;
    Day won = {date, history_entry(history)->helped ? 0 : history_entry(history)->moves,
               is_fresh && date == date_today()};
    const Day *day = records_day(records, date);
    is_best = is_better(won.best, day ? day->best : 0);
    return records_note_day(records, won) && is_best;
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
    if (theirs->has_par && (!ours->has_par || theirs->par > ours->par)) { /* unknown is below any */
        ours->par = theirs->par;
        has_news = ours->has_par = true;
    }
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
