#include "game/progress.h"

#include <stdlib.h>
#include <string.h>

#include "box/parse.h"
#include "box/signs.h"
#include "game/visit.h"

#define WITH_HELP "with-help"

static const Field *record_of(const Records *records, const Position *start)
{
    return records_find(records, box_state(start).string);
}

static bool note(Records *records, const Position *start, const char *name, Span value)
{
    return records_offer(records, box_state(start).string, name, 0, value);
}

Span progress_best(const Records *records, const Position *start)
{
    return record_value(record_of(records, start), "best");
}

static int par_in(Span value)
{
    uint64_t par;
    return span_to_number(value, &par) && par <= HISTORY_MAX_STEPS ? (int)par
           : span_is(value, "none")                                ? DISTANCE_NO_WIN
                                                                   : DISTANCE_UNKNOWN;
}

bool progress_has_par(const Records *records, const Position *start)
{
    return record_value(record_of(records, start), "par").length > 0;
}

int progress_par(const Records *records, const Position *start)
{
    return par_in(record_value(record_of(records, start), "par"));
}

void progress_note_par(Records *records, const Position *start, int par)
{
    Phrase value = phrase_of(par == DISTANCE_UNKNOWN  ? "unknown"
                             : par == DISTANCE_NO_WIN ? "none"
                                                      : "%d",
                             par);
    note(records, start, "par", span_of(value.string));
}

Score progress_score(const Records *records, const Position *start)
{
    if (box_is_won(start))
        return (Score){.won = 1};
    const Field *record = record_of(records, start);
    size_t best = record_value(record, "best").length;
    bool helped = record_value(record, "helped").length > 0;
    return (Score){best > 0 || helped,
                   best > 0 ? level_stars(best, par_in(record_value(record, "par"))) : 0,
                   best == 0 && helped, visit_is_unfinished(record)};
}

Score progress_total(const Records *records, const Level *first, int count)
{
    Score total = {0};
    for (const Level *level = first; level < first + count; level++) {
        Score score = progress_score(records, &level->start);
        total = (Score){total.won + score.won, total.stars + score.stars,
                        total.helped + score.helped, total.unfinished + score.unfinished};
    }
    return total;
}

bool progress_knows_piece(const Records *records, PieceKind kind)
{
    for (const Record *record = records->all; record < records->all + records->count; record++) {
        if (strchr(record->id, PIECES[kind].sign) &&
            (record_value(record->fields, "best").length > 0 ||
             record_value(record->fields, "helped").length > 0))
            return true;
    }
    return false;
}

const Level *progress_first_open(const Records *records, const Level *first, int count)
{
    for (const Level *level = first; level < first + count; level++) {
        if (!progress_score(records, &level->start).won)
            return level;
    }
    return NULL;
}

const Level *progress_open_on_path(const Records *records)
{
    return progress_first_open(records, levels_numbered()->levels, levels_path_length());
}

bool progress_note_win(Records *records, const History *history)
{
    const Position *start = &history->puzzle.start;
    size_t moves = history_moves_to_win(history);
    size_t best = progress_best(records, start).length;
    if (history->present.helped)
        note(records, start, "helped", span_of("yes"));
    if (history->present.helped || moves == 0 || (best > 0 && moves >= best))
        return false;
    Buffer line = {0};
    history_moves(history, SIZE_MAX, &line);
    note(records, start, "best", buffer_span(&line));
    buffer_free(&line);
    return true;
}

Day progress_day(const Records *records, Date date)
{
    const Field *record = records_find(records, date_text(date).string);
    Span won = record_value(record, "won");
    return (Day){won.length > 0, (uint32_t)max_int(par_in(won), 0),
                 record_value(record, "streak").length > 0};
}

void progress_note_day(Records *records, Date date, Day day)
{
    Phrase won = phrase_of(day.best > 0 ? "%u" : WITH_HELP, day.best);
    records_offer(records, date_text(date).string, "won", 0, span_of(won.string));
    if (day.is_in_streak)
        records_offer(records, date_text(date).string, "streak", 0, span_of("yes"));
}

PuzzleSpec progress_day_spec(const Records *records, Date date)
{
    return spec_of_day(date,
                       progress_day_start(records, date, &(Position){0}) ||
                           (date >= SPEC_FIRST_BRED_DAY && !progress_day(records, date).is_won));
}

bool progress_day_start(const Records *records, Date date, Position *start)
{
    Span state = records_value(records, date_text(date).string, "bred");
    return state.length > 0 && box_from_state(state, start);
}

void progress_note_day_start(Records *records, Date date, const Position *start)
{
    records_offer(records, date_text(date).string, "bred", 0, span_of(box_state(start).string));
}

static int streak_up_to(const Records *records, Date last)
{
    int days = 0;
    for (; progress_day(records, last).is_in_streak; last = date_plus(last, -1))
        days++;
    return days;
}

int progress_streak(const Records *records, Date today)
{
    return streak_up_to(records,
                        progress_day(records, today).is_in_streak ? today : date_plus(today, -1));
}

static bool read_date(const char *id, Date *date)
{
    return date_parse(span_of(id), date, &(Error){0}) && !strcmp(id, date_text(*date).string);
}

int progress_longest_streak(const Records *records)
{
    int longest = 0;
    const Field **days = records_list(records, NULL, "streak");
    for (const Field **day = days; *day; day++) {
        Date date;
        if (read_date((*day)->id, &date) && !progress_day(records, date_plus(date, 1)).is_in_streak)
            longest = max_int(longest, streak_up_to(records, date));
    }
    free(days);
    return longest;
}

bool progress_is_valid(const Field *field)
{
    Span name = span_of(field->name);
    Span value = buffer_span(&field->value);
    Position position;
    Error error;
    if (span_is(name, "bred"))
        return read_date(field->id, &(Date){0}) && box_from_state(value, &position);
    if (span_is(name, "won") || span_is(name, "streak"))
        return read_date(field->id, &(Date){0}) &&
               (span_is(name, "won") ? par_in(value) > 0 || span_is(value, WITH_HELP)
                                     : span_is(value, "yes"));
    if (!box_from_state(span_of(field->id), &position))
        return false;
    if (span_is(name, "best"))
        return value.length > 0 && strspn(value.at, "+-|<>^v") == value.length &&
               box_play(&position, value, &error) && box_is_won(&position);
    if (span_is(name, "par"))
        return par_in(value) != DISTANCE_UNKNOWN || span_is(value, "unknown");
    return span_is(name, "helped") ? span_is(value, "yes") : visit_is_valid(field);
}
