#include "game/box_history.h"

#include <stdlib.h>
#include <string.h>

#include "box/signs.h"

enum { WAYPOINT_EVERY = 64 };

typedef struct KeptEntry {
    uint32_t moves;
    char step;
    bool helped;
    bool shown_help; /* on an attempt's first entry: any move made in it from now on is helped */
} KeptEntry;

void history_free(History *history)
{
    free(history->entries);
    free(history->waypoints);
    *history = (History){0};
}

const Entry *history_entry(const History *history)
{
    return &history->present;
}

const Position *history_position(const History *history)
{
    return &history_entry(history)->position;
}

/* How many puzzles have been opened up to an entry. */
static size_t puzzles_up_to(const History *history, size_t index)
{
    size_t count = history->puzzle_count;
    while (count > 0 && history->puzzles[count - 1].first > index)
        count--;
    return count;
}

const Puzzle *history_puzzle(const History *history)
{
    return &history->puzzles[puzzles_up_to(history, history->index) - 1];
}

Entry history_at(const History *history, size_t index)
{
    KeptEntry kept = history->entries[index];
    Entry entry = {history->puzzles[puzzles_up_to(history, index) - 1].start, kept.moves, kept.step,
                   kept.helped};
    size_t from = index - kept.moves;
    size_t waypoint = kept.moves > 0 ? (index - 1) / WAYPOINT_EVERY : 0;
    if (waypoint * WAYPOINT_EVERY > from) {
        from = waypoint * WAYPOINT_EVERY;
        entry.position = history->waypoints[waypoint];
    }
    while (from++ < index)
        box_move(&entry.position, move_signed(history->entries[from].step));
    return entry;
}

static void forget_oldest_puzzle(History *history)
{
    size_t gone = history->puzzles[1].first;
    history->count -= gone;
    history->index -= gone;
    memmove(history->entries, history->entries + gone, history->count * sizeof(KeptEntry));
    history->puzzle_count--;
    for (size_t i = 0; i < history->puzzle_count; i++) {
        history->puzzles[i] = history->puzzles[i + 1];
        history->puzzles[i].first -= gone;
    }
    for (size_t i = 0; i < history->count; i += WAYPOINT_EVERY)
        history->waypoints[i / WAYPOINT_EVERY] = history_at(history, i).position;
}

static void note_change(History *history, char step, bool is_arrival)
{
    history->is_only_opened = is_arrival;
    history->revision++;
    if (history->watcher)
        history->watcher(history->watchers_context, history, step);
}

static bool make_room(History *history, size_t index)
{
    KeptEntry *entries =
        array_reserve(history->entries, &history->capacity, index + 1, sizeof *entries);
    if (!entries)
        return false;
    history->entries = entries;
    Position *waypoints = array_reserve(history->waypoints, &history->waypoint_capacity,
                                        index / WAYPOINT_EVERY + 1, sizeof *waypoints);
    if (waypoints)
        history->waypoints = waypoints;
    return waypoints != NULL;
}

/* `opened` is the puzzle that the entry opens, if any. */
static bool add(History *history, Entry entry, const Puzzle *opened, Error *error)
{
    size_t at = history->count > 0 ? history->index + 1 : 0;
    if (!opened && at - history_puzzle(history)->first > HISTORY_MAX_STEPS)
        return error_input(
            error,
            BY_COUNT(
                HISTORY_MAX_STEPS,
                "This game has reached the limit of %d move. Undo some, or open another puzzle.",
                "This game has reached the limit of %d moves. Undo some, or open another puzzle."),
            HISTORY_MAX_STEPS);
    if (!make_room(history, at))
        return error_memory(error);
    history->puzzle_count = puzzles_up_to(history, history->index);
    if (opened) {
        history->puzzles[history->puzzle_count] = *opened;
        history->puzzles[history->puzzle_count++].first = at;
    }
    history->entries[at] = (KeptEntry){entry.moves, entry.step, entry.helped, false};
    if (at % WAYPOINT_EVERY == 0)
        history->waypoints[at / WAYPOINT_EVERY] = entry.position;
    history->present = entry;
    history->index = at;
    history->count = at + 1;
    if (history->puzzle_count > HISTORY_MAX_PUZZLES || history->index > HISTORY_MAX_STEPS)
        forget_oldest_puzzle(history);
    note_change(history, entry.step, opened != NULL);
    return true;
}

bool history_open(History *history, Puzzle puzzle, Error *error)
{
    return add(history, (Entry){.position = puzzle.start, .step = STEP_OPEN}, &puzzle, error);
}

bool history_restart(History *history, Error *error)
{
    Entry entry = {.position = history_puzzle(history)->start, .step = STEP_RESTART};
    return add(history, entry, NULL, error);
}

bool history_move(History *history, Move move, Outcome *outcome, Error *error)
{
    Entry entry = {.position = *history_position(history),
                   .moves = history_entry(history)->moves + 1,
                   .step = move_sign(move),
                   .helped = history_has_had_help(history)};
    *outcome = box_move(&entry.position, move);
    return outcome_is_refusal(*outcome) || add(history, entry, NULL, error);
}

bool history_undo(History *history)
{
    if (history->index == 0)
        return false;
    history_go(history, history->index - 1);
    return true;
}

bool history_redo(History *history)
{
    if (history->index + 1 == history->count)
        return false;
    history_go(history, history->index + 1);
    return true;
}

void history_set_par(History *history, int par)
{
    history->puzzles[puzzles_up_to(history, history->index) - 1].par = par;
}

void history_go(History *history, size_t index)
{
    const Puzzle *before = history_puzzle(history);
    history->index = index;
    history->present = history_at(history, index);
    note_change(history, STEP_GO, history_puzzle(history) != before);
}

static KeptEntry *start_of_attempt(const History *history)
{
    return &history->entries[history->index - history_entry(history)->moves];
}

bool history_has_had_help(const History *history)
{
    return start_of_attempt(history)->shown_help;
}

void history_mark_helped(History *history)
{
    if (history_has_had_help(history))
        return;
    start_of_attempt(history)->shown_help = true;
    note_change(history, STEP_HELPED, false);
}

void history_write_steps(const History *history, const Puzzle *puzzle, Buffer *steps)
{
    bool is_last = puzzle + 1 == history->puzzles + history->puzzle_count;
    const KeptEntry *end = history->entries + (is_last ? history->count : puzzle[1].first);
    bool mark_is_due = false;
    for (const KeptEntry *entry = history->entries + puzzle->first; entry < end; entry++) {
        if (entry->step != STEP_OPEN)
            buffer_add_byte(steps, entry->step);
        mark_is_due |= entry->shown_help;
        if (mark_is_due && (entry + 1 == end || entry[1].helped || entry[1].step == STEP_RESTART)) {
            buffer_add_byte(steps, STEP_HELPED);
            mark_is_due = false;
        }
    }
}

bool history_read_steps(History *history, Span steps, Error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < steps.length; i++) {
        Move move = move_signed(steps.at[i]);
        Outcome outcome = OUTCOME_WALL;
        if (steps.at[i] == STEP_HELPED)
            history_mark_helped(history);
        else if (steps.at[i] == STEP_RESTART)
            ok = history_restart(history, error);
        else if (move != MOVE_COUNT && !box_is_lost(history_position(history)) &&
                 !history_move(history, move, &outcome, error))
            ok = false;
        else if (outcome_is_refusal(outcome))
            ok = error_input(error, _("step %zu is no legal move"), i + 1);
    }
    return ok;
}

void history_moves(const History *history, size_t most, Buffer *moves)
{
    size_t count = history_entry(history)->moves;
    for (size_t back = count < most ? count : most; back > 0; back--)
        buffer_add_byte(moves, history->entries[history->index + 1 - back].step);
}

size_t history_moves_to_win(const History *history)
{
    return box_shmobles_left(&history_puzzle(history)->start) > 0 ? history_entry(history)->moves
                                                                  : 0;
}
