#include "saves/old_formats.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "box/parse.h"
#include "box/signs.h"
#include "game/progress.h"
#include "game/visit.h"
#include "solve/solver.h"
#include "util/text.h"

/*
 * Takes the next line that is no time. A file without times is dated by when it was written, scaled
 * down to come before any real time, as it may just have been restored from a backup. A journal
 * gets a short lead, since copying a folder writes its files at nearly the same time.
 */
static bool take_line(SavedFile *file, Span *keyword, Span *rest, Timestamp *time)
{
    enum { LEAD_US = 10 * 1000, LONG_BEFORE = 10 };
    Timestamp undated = (file->modified + (file->is_journal ? LEAD_US : 0)) / LONG_BEFORE + 1000;
    *time = *time ? *time + 1 : undated;
    while (save_take_line(file, keyword, rest)) {
        uint64_t nanoseconds;
        if (!span_is(*keyword, "time"))
            return true;
        if (span_to_number(*rest, &nanoseconds))
            *time = (nanoseconds / 1000 & TIMESTAMP_MICROSECONDS) | 1;
        else
            file->lost++;
    }
    return false;
}

enum { MOST_PUZZLES = 100 };

/* The one history, as a history for each of its puzzles. */
typedef struct {
    Records *records;
    History games[MOST_PUZZLES + 1];
    size_t count, present;
    bool is_only_opened;
    Timestamp time;
} OldHistory;

static size_t count_entries(Span steps)
{
    size_t entries = steps.length;
    for (const char *mark; (mark = memchr(steps.at, STEP_HELPED, steps.length)); entries--)
        steps = span_after(steps, (size_t)(mark + 1 - steps.at));
    return entries;
}

/* An old index counts the moves and the restarts, and no marks of help. */
static bool go_to_entry(History *game, uint64_t entry)
{
    if (entry > count_entries(buffer_span(&game->steps)))
        return false;
    size_t index = (size_t)entry;
    for (size_t found; (found = count_entries((Span){buffer_string(&game->steps), index})) < entry;)
        index += (size_t)entry - found;
    history_go(game, index);
    return true;
}

/* Is this the last of several games of one start? */
static bool is_last_of_several(const OldHistory *old, size_t place)
{
    size_t others[2] = {0};
    for (size_t i = 0; i < old->count; i++)
        others[i > place] +=
            i != place && box_equal(&old->games[i].puzzle.start, &old->games[place].puzzle.start);
    return others[0] > 0 && others[1] == 0;
}

/*
 * A level's own line has its latest game, unless that is in play. So the history's other games are
 * dated long before, except one that was played after the level.
 */
static void yield_game(OldHistory *old, size_t place, Timestamp opened)
{
    History *game = &old->games[place];
    bool is_played = game->puzzle.origin.kind == ORIGIN_LEVEL
                         ? place == old->present && !old->is_only_opened
                         : place == old->present || is_last_of_several(old, place);
    if (place < old->present)
        history_go(game, game->steps.length);
    visit_note_opened(old->records, &game->puzzle, opened);
    if (is_played || game->steps.length > 0)
        visit_offer_game(old->records, game, is_played ? opened : opened / 2 + place);
    if (box_is_won(&game->present.position))
        progress_note_win(old->records, game);
}

/* Does as the old history did when a step was added: drops what could be redone, and the oldest. */
static void note_step(OldHistory *old)
{
    while (old->count > old->present + 1)
        history_free(&old->games[--old->count]);
    size_t entries = 0;
    for (size_t i = 0; i < old->count; i++)
        entries += 1 + count_entries(buffer_span(&old->games[i].steps));
    while (old->count > 1 && (old->count > MOST_PUZZLES || entries > HISTORY_MAX_STEPS + 1)) {
        entries -= 1 + count_entries(buffer_span(&old->games->steps));
        yield_game(old, 0, old->time / 2);
        history_free(old->games);
        memmove(old->games, old->games + 1, --old->count * sizeof *old->games);
        old->games[old->count] = (History){0};
        old->present--;
    }
}

/* A level that is not one of ours is found among the player's by its start. */
static Origin origin_of_level(const Position *start)
{
    const Level *level = collection_with_start(levels_numbered(), start);
    return (Origin){ORIGIN_LEVEL,
                    .level = {level ? NUMBERED_ID : FIRST_FILE_ID, level ? level->number : 1}};
}

static bool read_puzzle(OldHistory *old, Span line)
{
    Puzzle puzzle = {0};
    if (!box_from_state(text_take_word(&line), &puzzle.start))
        return false;
    Span origin = text_take_word(&line);
    if (span_is(origin, "level") ||
        span_starts_with(origin, "in=1:")) /* the path, when it was a collection */
        puzzle.origin = origin_of_level(&puzzle.start);
    else if (!origin_read(origin, &puzzle.origin))
        return false;
    if (old->count > 0) {
        History *left = &old->games[old->present];
        history_restart(left); /* which drops what could be redone */
        buffer_cut(&left->steps, left->steps.length - 1);
        history_go(left, left->steps.length);
        note_step(old);
    }
    old->present = old->count++;
    history_open(&old->games[old->present], puzzle);
    bool ok = history_play(&old->games[old->present], line);
    note_step(old);
    return ok;
}

static bool read_history(OldHistory *old, Span keyword, Span line)
{
    uint64_t index;
    if (span_is(keyword, "puzzle") || old->count == 0)
        return span_is(keyword, "puzzle") && read_puzzle(old, line);
    if (span_is(keyword, "steps")) {
        bool ok = history_play(&old->games[old->present], line);
        if (count_entries(line) > 0)
            note_step(old);
        return ok;
    }
    if (!span_to_number(line, &index))
        return span_is(keyword, "opened");
    for (size_t place = 0; place < old->count; place++) {
        if (go_to_entry(&old->games[place], index)) {
            old->present = place;
            return true;
        }
        index -= 1 + count_entries(buffer_span(&old->games[place].steps));
    }
    return false;
}

static bool read_unfinished(Records *records, Puzzle puzzle, Span line, Timestamp time)
{
    History game = {0};
    uint64_t index;
    puzzle.origin = origin_of_level(&puzzle.start);
    history_open(&game, puzzle);
    bool ok = span_to_number(text_take_word(&line), &index) && history_play(&game, line) &&
              go_to_entry(&game, index);
    visit_note_opened(records, &puzzle, 1);
    visit_offer_game(records, &game, time);
    history_free(&game);
    return ok;
}

static bool read_day(Records *records, Span line)
{
    Date date;
    uint64_t best;
    if (!date_parse(text_take_word(&line), &date, &(Error){0}) ||
        !span_to_number(text_take_word(&line), &best) || best > HISTORY_MAX_STEPS)
        return false;
    progress_note_day(
        records, date,
        (Day){true, (uint32_t)best, line.length > 0 ? span_is(line, "run") : best > 0});
    return true;
}

static bool read_record(Records *records, Span keyword, Span line, Timestamp time)
{
    if (span_is(keyword, "daily"))
        return read_day(records, line);
    Puzzle puzzle = {0};
    if (!box_from_state(text_take_word(&line), &puzzle.start))
        return false;
    if (span_is(keyword, "unfinished"))
        return read_unfinished(records, puzzle, line, time);
    /* The others are as they are now, and are checked as such. */
    Span value = span_is(keyword, "helped") ? span_of("yes")
                 : span_is(line, "?")       ? span_of("unknown")
                                            : line;
    records_offer(records, box_state(&puzzle.start).string, text_excerpt(keyword).string, 0, value);
    return true;
}

/* Stars need the par, which the first versions did not keep. */
static void find_pars(Records *records)
{
    Solver solver = {0};
    const Field **bests = records_list(records, NULL, "best");
    for (const Field **best = bests; *best; best++) {
        Position start;
        Error left_unknown;
        int par;
        if (box_from_state(span_of((*best)->id), &start) && !progress_has_par(records, &start) &&
            solver_explore(&solver, &start, &left_unknown) &&
            solver_distance(&solver, &start, &par, &left_unknown) && par != DISTANCE_UNKNOWN)
            progress_note_par(records, &start, par);
    }
    free(bests);
    solver_free(&solver);
}

void old_read_progress(SavedFile *file, Records *records)
{
    OldHistory *old = xcalloc(1, sizeof *old);
    Timestamp time = 0;
    old->records = records;
    for (Span keyword, line; take_line(file, &keyword, &line, &time);) {
        bool is_history = span_is(keyword, "puzzle") || span_is(keyword, "steps") ||
                          span_is(keyword, "at") || span_is(keyword, "opened");
        if (is_history) {
            old->time = time + 1;
            old->is_only_opened = span_is(keyword, "opened");
        }
        file->lost += !(is_history ? read_history(old, keyword, text_trim(line))
                                   : read_record(records, keyword, text_trim(line), time));
    }
    for (size_t place = 0; place < old->count; place++)
        yield_game(old, place, old->time - (place == old->present ? 0 : old->count - place));
    for (size_t place = 0; place < old->count; place++)
        history_free(&old->games[place]);
    free(old);
    find_pars(records);
}

/* Keeps only so many of the lines, which end in tabs. */
static bool keep_lines(Buffer *lines, Span count_word)
{
    uint64_t count;
    size_t length = 0;
    if (!span_to_number(count_word, &count))
        return false;
    for (; count > 0 && length < lines->length; length++)
        count -= lines->bytes[length] == '\t';
    buffer_cut(lines, length);
    return true;
}

static void add_line(Buffer *lines, Span keyword, Span rest)
{
    buffer_add(lines, (Span){keyword.at, span_before(keyword, rest).length + rest.length});
    buffer_add_byte(lines, '\t');
}

enum { INPUT, EDITS, STEP, CURSOR, DRAFTS, LISTS };

static void yield_panels(Buffer *lists, Timestamp grid_time, Timestamp time, Records *records)
{
    Phrase name = phrase_of(lists[EDITS].length > 0 ? "grid.%" PRIx64 : "grid", grid_time);
    for (int list = EDITS; list <= CURSOR; list++)
        buffer_add(&lists[INPUT], buffer_span(&lists[list]));
    if (lists[INPUT].length > 0)
        records_offer(records, "fireballs", name.string, grid_time,
                      (Span){lists[INPUT].bytes, lists[INPUT].length - 1});
    for (Span rest = buffer_span(&lists[DRAFTS]); text_take_word(&rest).length > 0; time++) {
        Span rows = text_take_word(&rest);
        Position original = box_from_cells(rows);
        records_offer(records,
                      rows.length == ORIGINAL_CELL_COUNT ? box_grid(&original).string
                                                         : phrase_of_span(rows).string,
                      "draft", time, span_of("yes"));
    }
}

void old_read_panels(SavedFile *file, Records *records)
{
    Buffer lists[LISTS] = {{0}};
    Timestamp time = 0;
    Timestamp grid_time = 0;
    Timestamp drafts_time = 0;
    for (Span word, rest; take_line(file, &word, &rest, &time);) {
        int list = span_is(word, "ball") || span_is(word, "grid")      ? INPUT
                   : span_is(word, "add") || span_is(word, "remove")   ? EDITS
                   : span_is(word, "edits")                            ? EDITS
                   : span_is(word, "step")                             ? STEP
                   : span_is(word, "cursor")                           ? CURSOR
                   : span_is(word, "draft") || span_is(word, "drafts") ? DRAFTS
                                                                       : LISTS;
        for (int old = INPUT; old <= CURSOR; old++) {
            if (span_is(word, "grid") || (old == list && list >= STEP))
                buffer_clear(&lists[old]);
        }
        if (span_is(word, "edits") || span_is(word, "drafts"))
            file->lost += !keep_lines(&lists[list], rest);
        else if (list != LISTS)
            add_line(&lists[list], word, rest);
        else if (span_is(word, "zoom") || span_is(word, "view") || span_is(word, "tune"))
            records_offer(records, "panels", phrase_of_span(word).string, time,
                          span_is(word, "zoom") && rest.length == 0 ? span_of("on") : rest);
        else
            file->lost++;
        grid_time = list <= CURSOR ? time : grid_time;
        drafts_time = list == DRAFTS ? time : drafts_time;
    }
    yield_panels(lists, grid_time, drafts_time, records);
    for (int list = 0; list < LISTS; list++)
        buffer_free(&lists[list]);
}

void old_read_history(SavedFile *file, Records *records)
{
    Timestamp time = 0;
    for (Span keyword, line; take_line(file, &keyword, &line, &time);) {
        time = time > records->latest ? time : records->latest + 1;
        if (span_is(keyword, "line"))
            records_offer(records, phrase_of("%" PRIu64, time).string, "line", time, line);
    }
}
