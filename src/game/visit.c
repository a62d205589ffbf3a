#include "game/visit.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "box/parse.h"
#include "box/signs.h"
#include "util/text.h"

#define GAME "game."
#define OPEN " open"

static bool is_game(const Field *field)
{
    return span_starts_with(span_of(field->name), GAME);
}

static bool read_game(const Field *field, Span *steps, size_t *index)
{
    Span rest = buffer_span(&field->value);
    uint64_t number = 0;
    *steps = (Span){rest.at, strspn(rest.at, "+-|<>^vR?")};
    rest = span_after(rest, steps->length);
    bool ok = span_take_prefix(&rest, "@") && span_to_number(text_take_word(&rest), &number) &&
              number <= steps->length;
    *index = (size_t)number;
    return ok;
}

/* Adds a history's steps from some index on, and what follows them in a value. */
static void write_game(const History *history, size_t from, Buffer *value)
{
    bool is_open = history->present.moves > 0 && !box_is_won(&history->present.position);
    buffer_add(value, span_after(buffer_span(&history->steps), from));
    buffer_format(value, "@%zu%s", history->index, is_open ? OPEN : "");
}

/* Puts a later game after what is played of `steps`. The attempts that they share come once. */
static void join(Buffer *steps, size_t *index, Span later, size_t later_index)
{
    buffer_cut(steps, *index);
    size_t same = 0;
    size_t shared = 0;
    while (same < steps->length && same < later.length && steps->bytes[same] == later.at[same])
        shared = later.at[same++] == STEP_RESTART ? same : shared;
    if (same == steps->length)
        shared = same;
    else if (steps->bytes[steps->length - 1] != STEP_RESTART)
        buffer_add_byte(steps, STEP_RESTART);
    *index = later_index < shared ? later_index : steps->length + later_index - shared;
    buffer_add(steps, span_after(later, shared));
}

/* Has a later game gone on from all that is played in this one? */
static bool is_continued(const Field *const *game, Span played)
{
    bool is = false;
    while (!is && *++game)
        is = !strncmp(buffer_string(&(*game)->value), played.at, played.length);
    return is;
}

/* A step that is illegal can only come from a damaged save, and ends the game there. */
void visit_begin(Visit *visit, const Records *records, Puzzle puzzle, History *history)
{
    Buffer steps = {0};
    size_t index = 0;
    records_free(&visit->erasures);
    const Field **games = records_list(records, box_state(&puzzle.start).string, GAME);
    for (const Field **game = games; *game; game++) {
        Span later;
        size_t later_index;
        read_game(*game, &later, &later_index);
        if (!is_continued(game, (Span){later.at, later_index}))
            join(&steps, &index, later, later_index);
        records_erase(&visit->erasures, *game);
    }
    history_open(history, puzzle);
    size_t undone = steps.length - index;
    if (history_play(history, buffer_span(&steps)) && undone <= history->steps.length)
        history_go(history, history->steps.length - undone);
    visit->revision = history->revision;
    visit->count++;
    free(games);
    buffer_free(&steps);
}

void visit_note(Visit *visit, Records *records, History *history)
{
    if (visit->revision == history->revision)
        return;
    BoxText id = box_state(&history->puzzle.start);
    Phrase name = phrase_of(GAME "%" PRIx64, visit->window);
    /* Another window may have taken this one's game up, and erased it. */
    bool is_there = records_value(records, id.string, name.string).length > 0;
    size_t kept = is_there ? history->unchanged : 0;
    Buffer rest = {0};
    write_game(history, kept, &rest);
    records_set(records, id.string, name.string, kept, buffer_span(&rest));
    records_merge(records, &visit->erasures);
    buffer_free(&rest);
    history->unchanged = history->steps.length;
    visit->revision = history->revision;
}

void visit_note_opened(Records *records, const Puzzle *puzzle, Timestamp stamp)
{
    records_offer(records, box_state(&puzzle->start).string, "opened", stamp,
                  span_of(origin_text(puzzle->origin).string));
}

void visit_note_seen(Records *records, const Puzzle *puzzle)
{
    records_set(records, box_state(&puzzle->start).string, "seen", 0, span_of("yes"));
}

void visit_offer_game(Records *records, const History *history, Timestamp stamp)
{
    Buffer value = {0};
    write_game(history, 0, &value);
    records_offer(records, box_state(&history->puzzle.start).string,
                  phrase_of(GAME "%" PRIx64, stamp).string, stamp, buffer_span(&value));
    buffer_free(&value);
}

bool visit_is_unfinished(const Field *record)
{
    const Field *latest = NULL;
    for (const Field *field = record; field; field = field->next) {
        if (is_game(field) && field->value.length > 0 && (!latest || field->stamp > latest->stamp))
            latest = field;
    }
    Span value = latest ? buffer_span(&latest->value) : span_of("");
    return value.length > strlen(OPEN) &&
           span_is(span_after(value, value.length - strlen(OPEN)), OPEN);
}

/* 0 for a record that has never been opened. */
static Timestamp last_stamp(const Field *record, bool counts_seen)
{
    Timestamp last = 0;
    for (const Field *field = record; field; field = field->next) {
        if (field->stamp > last && (counts_seen || strcmp(field->name, "seen") != 0))
            last = field->stamp;
    }
    return record_value(record, "opened").length > 0 ? last : 0;
}

const Field *visit_latest(const Records *records, Timestamp *stamp)
{
    const Field *latest = NULL;
    *stamp = 0;
    for (size_t i = 0; i < records->count; i++) {
        if (last_stamp(records->all[i].fields, true) > *stamp)
            *stamp = last_stamp(latest = records->all[i].fields, true);
    }
    return latest;
}

static int compare_played(const void *a, const void *b)
{
    Timestamp one = last_stamp(*(const Field *const *)a, false);
    Timestamp other = last_stamp(*(const Field *const *)b, false);
    return (one < other) - (one > other);
}

const Field **visit_list(const Records *records)
{
    const Field **list = xcalloc(records->count + 1, sizeof(Field *));
    size_t count = 0;
    for (size_t i = 0; i < records->count; i++) {
        if (last_stamp(records->all[i].fields, false) > 0)
            list[count++] = records->all[i].fields;
    }
    qsort(list, count, sizeof(Field *), compare_played);
    return list;
}

Puzzle visit_puzzle(const Field *record)
{
    Puzzle puzzle = {.par = DISTANCE_UNKNOWN};
    box_from_state(span_of(record->id), &puzzle.start);
    origin_read(record_value(record, "opened"), &puzzle.origin);
    return puzzle;
}

bool visit_is_valid(const Field *field)
{
    if (is_game(field))
        return field->value.length == 0 || read_game(field, &(Span){0}, &(size_t){0});
    return !strcmp(field->name, "seen") || (!strcmp(field->name, "opened") &&
                                            origin_read(buffer_span(&field->value), &(Origin){0}));
}
