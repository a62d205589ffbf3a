/*
 * The box's history: an array of entries and an index, which undo and redo move. Opening a puzzle
 * and restarting it are entries like any move, so they are undone in the same way.
 *
 * An entry is kept in eight bytes, without its position. That is found by playing the moves again
 * from a waypoint, which is the position of every 64th entry.
 */
#ifndef SHMOBLE_GAME_BOX_HISTORY_H
#define SHMOBLE_GAME_BOX_HISTORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "box/rules.h"
#include "solve/distance.h"
#include "util/buffer.h"
#include "util/clock.h"
#include "util/date.h"
#include "util/error.h"

/* Past either limit, the oldest puzzle is forgotten. A step past the limit in one puzzle fails. */
enum { HISTORY_MAX_STEPS = 2 * 1000 * 1000, HISTORY_MAX_PUZZLES = 100 };

/* What led to an entry: a move's sign, or one of these. */
enum { STEP_OPEN = 'O', STEP_RESTART = 'R' };

/* In saved steps, this marks that help was shown: before the first helped move, or at the end. */
enum { STEP_HELPED = '?' };

/* A level, in a form that outlasts a reading of its file. */
typedef struct {
    uint64_t collection;
    int number;
} LevelId;

typedef struct {
    Position start;
    LevelId level;  /* its number is 0 for a start that is no level */
    int par;        /* a distance, which may be unknown */
    bool generated; /* the puzzle was generated from `par` and `seed` */
    uint64_t seed;
    Date date;    /* the day of a daily puzzle; otherwise 0 */
    size_t first; /* the index of the entry that opened the puzzle */
} Puzzle;

typedef struct {
    Position position;
    uint32_t moves; /* in this attempt: since the puzzle was opened or restarted */
    char step;
    bool helped; /* this move was made after help */
} Entry;

typedef struct History History;

/* Called after each change. `step` is the new entry's step, STEP_HELPED, or STEP_GO for a jump. */
typedef void Watcher(void *context, const History *history, char step);

enum { STEP_GO = 'G' };

/* All zeros is an empty history, which needs history_open before anything else. */
struct History {
    struct KeptEntry *entries;
    size_t count, capacity;
    Position *waypoints;
    size_t waypoint_capacity;
    size_t index;
    Entry present;
    Puzzle puzzles[HISTORY_MAX_PUZZLES + 1];
    size_t puzzle_count;
    uint64_t revision; /* counts the changes */
    Timestamp changed; /* the time of the latest change, as set by records_date_history */
    uint64_t dated_revision;
    bool is_only_opened; /* nothing has been done since the player came to the present puzzle */
    Watcher *watcher;    /* may be NULL */
    void *watchers_context;
};

void history_free(History *history);

/* Any entry, by its index. */
Entry history_at(const History *history, size_t index);

/* The present entry, its position, and the puzzle that it belongs to. */
const Entry *history_entry(const History *history);
const Position *history_position(const History *history);
const Puzzle *history_puzzle(const History *history);

/* Each of these adds an entry after the present one, in place of what could have been redone. */
bool history_open(History *history, Puzzle puzzle, Error *error);
bool history_restart(History *history, Error *error);

/* Adds an entry in the same way, unless `outcome` is a refusal. */
bool history_move(History *history, Move move, Outcome *outcome, Error *error);

/* False when there is nowhere to go. */
bool history_undo(History *history);
bool history_redo(History *history);

/* Notes the present puzzle's par, once it is known. */
void history_set_par(History *history, int par);

/* Moves the index to any entry. */
void history_go(History *history, size_t index);

/* Has this attempt been shown help? Marking it affects only the moves that are made afterwards. */
bool history_has_had_help(const History *history);
void history_mark_helped(History *history);

/* Adds all that was done in a puzzle, undone or not, to `steps`: the signs, and the STEP marks. */
void history_write_steps(const History *history, const Puzzle *puzzle, Buffer *steps);

/* Replays steps from history_write_steps, from the present entry. Fails at an illegal one. */
bool history_read_steps(History *history, Span steps, Error *error);

/* Adds the signs of the latest moves of this attempt, `most` at most, to `moves`. */
void history_moves(const History *history, size_t most, Buffer *moves);

/* How many moves a won attempt took. A start without shmobles takes none, whatever is played. */
size_t history_moves_to_win(const History *history);

#endif
