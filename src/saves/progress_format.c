#include "saves/progress_format.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "box/parse.h"
#include "box/signs.h"
#include "levels/levels.h"
#include "util/text.h"

#define SEED_PREFIX "seed="
#define DAILY_PREFIX "daily="
#define COLLECTION_PREFIX "in="

static bool take_start(Span *line, Position *start, Error *error)
{
    Buffer moves = {0};
    bool ok = box_parse(text_take_word(line), start, &moves, error);
    buffer_free(&moves);
    return ok;
}

static Record *take_record(Records *records, Span *line, Error *error)
{
    Position start;
    if (!take_start(line, &start, error))
        return NULL;
    Record *record = records_claim(records, &start);
    if (!record)
        error_memory(error);
    return record;
}

static bool take_best(Records *records, Span line, Error *error)
{
    Record *record = take_record(records, &line, error);
    if (!record)
        return false;
    Position end = record->start;
    buffer_clear(&record->best);
    return box_parse_moves(line, &record->best, error) &&
           box_play(&end, buffer_span(&record->best), error) &&
           (box_is_won(&end) || error_input(error, _("the best line does not win")));
}

static bool take_unfinished(Records *records, Span line, Timestamp time, Error *error)
{
    Record *record = take_record(records, &line, error);
    if (!record)
        return false;
    Span index_word = text_take_word(&line);
    Span steps = text_trim(line);
    size_t entries = 0;
    uint64_t index = 0;
    /* The steps are played, and so checked, only when the level is opened. */
    for (size_t i = 0; i < steps.length; i++)
        entries += steps.at[i] != STEP_HELPED;
    bool ok = error_unless_number(index_word, _("the index"), 0, entries, &index, error);
    record->index = index;
    record->played = time;
    buffer_clear(&record->steps);
    buffer_add(&record->steps, steps);
    return ok && (!record->steps.failed || error_memory(error));
}

static bool take_helped(Records *records, Span line, Error *error)
{
    Record *record = take_record(records, &line, error);
    if (record)
        record->helped = true;
    return record != NULL;
}

static bool take_par(Records *records, Span line, Error *error)
{
    Record *record = take_record(records, &line, error);
    uint64_t par = 0;
    if (!record || (!span_is(line, "?") &&
                    !error_unless_number(line, _("the par"), 1, HISTORY_MAX_STEPS, &par, error)))
        return false;
    record->has_par = true;
    record->par = par > 0 ? (int)par : DISTANCE_UNKNOWN;
    return true;
}

static bool read_level_id(Span origin, LevelId *id, Error *error)
{
    const char *colon = memchr(origin.at, ':', origin.length);
    Span collection = {origin.at, colon ? (size_t)(colon - origin.at) : 0};
    uint64_t number = 0;
    bool ok = error_unless_number(collection, _("the collection"), 0, UINT64_MAX, &id->collection,
                                  error) &&
              error_unless_number(span_after(origin, collection.length + 1), _("the level"), 1,
                                  COLLECTION_MAX_LEVELS, &number, error);
    id->number = (int)number;
    return ok;
}

static bool take_day(Records *records, Span line, Error *error)
{
    Date date;
    uint64_t best;
    if (!date_parse(text_take_word(&line), &date, error) ||
        !error_unless_number(text_take_word(&line), _("the best"), 0, HISTORY_MAX_STEPS, &best,
                             error))
        return false;
    if (line.length > 0 && !span_is(line, "run") && !span_is(line, "late"))
        return error_input(error, _("'%s' follows the best"), text_excerpt(line).string);
    Day day = {date, (uint32_t)best, line.length > 0 ? span_is(line, "run") : best > 0};
    return records_note_day(records, day) || error_memory(error);
}

static bool read_origin(Span origin, Puzzle *puzzle, Error *error)
{
    if (span_take_prefix(&origin, DAILY_PREFIX))
        return date_parse(origin, &puzzle->date, error);
    puzzle->generated = span_take_prefix(&origin, SEED_PREFIX);
    if (puzzle->generated)
        return error_unless_number(origin, _("the seed"), 0, UINT64_MAX, &puzzle->seed, error);
    if (span_take_prefix(&origin, COLLECTION_PREFIX))
        return read_level_id(origin, &puzzle->level, error);
    const Level *level =
        span_is(origin, "level") ? collection_with_start(levels_numbered(), &puzzle->start) : NULL;
    puzzle->level = (LevelId){NUMBERED_ID, level ? level->number : 0};
    return span_is(origin, "level") || span_is(origin, "own") ||
           error_input(error, _("'%s' is no origin of a puzzle"), text_excerpt(origin).string);
}

static bool take_puzzle(History *history, Span line, Error *error)
{
    Puzzle puzzle = {.par = DISTANCE_UNKNOWN};
    return take_start(&line, &puzzle.start, error) &&
           read_origin(text_take_word(&line), &puzzle, error) &&
           history_open(history, puzzle, error) &&
           history_read_steps(history, text_trim(line), error);
}

static bool take_history(History *history, Span keyword, Span line, Error *error)
{
    uint64_t index;
    if (span_is(keyword, "puzzle"))
        return take_puzzle(history, line, error);
    if (history->count == 0)
        return error_input(error, _("no puzzle comes before it"));
    if (span_is(keyword, "steps"))
        return history_read_steps(history, text_trim(line), error);
    if (!error_unless_number(line, _("the index"), 0, history->count - 1, &index, error))
        return false;
    history_go(history, index);
    return true;
}

static bool take(void *state, Span keyword, Span rest, Timestamp time, Error *error)
{
    Progress *progress = state;
    History *history = &progress->history;
    if (span_is(keyword, "best"))
        return take_best(&progress->records, rest, error);
    if (span_is(keyword, "par"))
        return take_par(&progress->records, rest, error);
    if (span_is(keyword, "helped"))
        return take_helped(&progress->records, rest, error);
    if (span_is(keyword, "daily"))
        return take_day(&progress->records, rest, error);
    if (span_is(keyword, "unfinished"))
        return take_unfinished(&progress->records, rest, time, error);
    bool is_opened = span_is(keyword, "opened");
    if (!is_opened && !span_is(keyword, "puzzle") && !span_is(keyword, "at") &&
        !span_is(keyword, "steps"))
        return save_refuse_keyword(keyword, error);
    bool ok = is_opened || take_history(history, keyword, rest, error);
    history->is_only_opened = is_opened;
    history->changed = history->count > 0 ? time : 0;
    history->dated_revision = history->revision;
    return ok;
}

static bool merge(void *state, void *other_state)
{
    Progress *progress = state;
    Progress *other = other_state;
    records_note_game(&other->records, &other->history);
    if (other->history.changed > progress->history.changed) {
        history_free(&progress->history);
        progress->history = other->history;
        other->history = (History){0};
    }
    return records_merge(&progress->records, &other->records);
}

/* A game without steps is written too: it overrules the earlier games that other files hold. */
static void write_record(const Record *record, Buffer *lines)
{
    BoxText start = box_state(&record->start);
    if (record->best.length > 0)
        buffer_format(lines, "best %s %s\n", start.string, buffer_string(&record->best));
    if (record->best.length > 0 && record->has_par)
        buffer_format(lines, record->par > 0 ? "par %s %d\n" : "par %s ?\n", start.string,
                      record->par);
    if (record->helped)
        buffer_format(lines, "helped %s\n", start.string);
    if (record->played) {
        save_write_time(record->played, lines);
        buffer_format(lines, "unfinished %s %zu %s\n", start.string, record->index,
                      buffer_string(&record->steps));
    }
}

static void write_days(const Records *records, Buffer *lines)
{
    for (size_t i = 0; i < records->day_count; i++)
        buffer_format(lines, "daily %s %u %s\n", date_text(records->days[i].date).string,
                      records->days[i].best, records->days[i].is_in_run ? "run" : "late");
}

void progress_write_records(const Records *records, uint64_t since, Buffer *lines)
{
    for (size_t i = 0; i < records->count; i++) {
        if (records->all[i].revision > since)
            write_record(&records->all[i], lines);
    }
    if (records->days_revision > since)
        write_days(records, lines);
}

static void write_opening(const Puzzle *puzzle, Buffer *lines)
{
    buffer_format(lines, "puzzle %s ", box_state(&puzzle->start).string);
    if (puzzle->date)
        buffer_format(lines, DAILY_PREFIX "%s ", date_text(puzzle->date).string);
    else if (puzzle->generated)
        buffer_format(lines, SEED_PREFIX "%" PRIu64 " ", puzzle->seed);
    else if (puzzle->level.collection != NUMBERED_ID)
        buffer_format(lines, COLLECTION_PREFIX "%" PRIu64 ":%d ", puzzle->level.collection,
                      puzzle->level.number);
    else
        buffer_format(lines, "%s ", puzzle->level.number ? "level" : "own");
}

static void write_whole_history(const History *history, Buffer *lines)
{
    for (size_t i = 0; i < history->puzzle_count; i++) {
        write_opening(&history->puzzles[i], lines);
        history_write_steps(history, &history->puzzles[i], lines);
        buffer_add_byte(lines, '\n');
    }
    buffer_format(lines, "at %zu\n", history->index);
}

void progress_write_history(const History *history, const Buffer *changes, Buffer *lines)
{
    if (history->count == 0)
        return;
    save_write_time(history->changed, lines);
    if (changes)
        buffer_add(lines, buffer_span(changes));
    else
        write_whole_history(history, lines);
    if (history->is_only_opened)
        buffer_add(lines, span_of("opened\n"));
}

/* To save space, a step is appended to the last line, unless that is an `at` line. */
void progress_write_change(const History *history, char step, Buffer *lines)
{
    if (step == STEP_GO) {
        buffer_format(lines, "at %zu\n", history->index);
        return;
    }
    if (step == STEP_OPEN)
        write_opening(history_puzzle(history), lines);
    else if (lines->length < 2 || isdigit((uint8_t)lines->bytes[lines->length - 2]))
        buffer_add(lines, span_of("steps "));
    else
        lines->length--;
    if (step != STEP_OPEN)
        buffer_add_byte(lines, step);
    buffer_add_byte(lines, '\n');
}

static void write_all(const void *state, Buffer *lines)
{
    const Progress *progress = state;
    progress_write_records(&progress->records, 0, lines);
    progress_write_history(&progress->history, NULL, lines);
}

static void clear(void *state)
{
    Progress *progress = state;
    records_free(&progress->records);
    history_free(&progress->history);
}

const SaveFormat PROGRESS_FORMAT = {
    .name = "progress",
    .version = 3,
    .state_size = sizeof(Progress),
    .take = take,
    .merge = merge,
    .write = write_all,
    .clear = clear,
};
