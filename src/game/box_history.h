/*
 * The history of one puzzle: a string of steps, and how many of them are played. Undo and redo
 * change only that count. A restart is a step like any move, so it is undone in the same way.
 *
 * A position is found by playing the moves again from a waypoint, which is the position after every
 * 64th move of the present attempt.
 */
#ifndef SHMOBLE_GAME_BOX_HISTORY_H
#define SHMOBLE_GAME_BOX_HISTORY_H

#include "box/rules.h"
#include "game/origin.h"
#include "solve/distance.h"
#include "util/buffer.h"

/* Past the limit, the earlier attempts are forgotten. A move past it in one attempt fails. */
enum { HISTORY_MAX_STEPS = 2 * 1000 * 1000 };

/* A step is a move's sign, or one of these. The moves of an attempt after its mark are helped. */
enum { STEP_RESTART = 'R', STEP_HELPED = '?' };

typedef struct {
    Position start;
    Origin origin;
    int par; /* a distance, which may be unknown */
} Puzzle;

/* How an attempt stands after some moves. */
typedef struct {
    Position position;
    uint32_t moves;
    char step;   /* the sign of the last of them */
    bool helped; /* that move was made after help */
} Entry;

/* All zeros is an empty history, which needs history_open before anything else. */
typedef struct {
    Puzzle puzzle;
    Buffer steps;
    size_t index; /* how many of the steps are played */
    Entry present;
    size_t attempt, attempt_end; /* where the present attempt's steps begin and end */
    size_t help;                 /* where its STEP_HELPED is; SIZE_MAX if it has none */
    Position *waypoints;
    size_t waypoint_capacity;
    uint64_t revision; /* counts the changes */
    size_t unchanged;  /* each change lowers this to the first step that it has changed */
} History;

void history_free(History *history);

/* Forgets all steps, and begins a puzzle. */
void history_open(History *history, Puzzle puzzle);

/* The present attempt after so many of its moves. */
Entry history_at(const History *history, uint32_t moves);

/* Each adds a step in place of what could have been redone, unless `outcome` is a refusal. */
void history_restart(History *history);
bool history_move(History *history, Move move, Outcome *outcome, Error *error);

/* Makes steps from the present position on. Fails at an illegal one. */
bool history_play(History *history, Span steps);

/* False when there is nowhere to go. */
bool history_undo(History *history);
bool history_redo(History *history);

/* Undoes or redoes until so many steps are played; or so many moves of this attempt. */
void history_go(History *history, size_t index);
void history_go_to_move(History *history, uint32_t moves);

/* Has this attempt been shown help? Marking it affects only the moves that are made afterwards. */
bool history_has_had_help(const History *history);
void history_mark_helped(History *history);

/* Is the attempt at its start, and has it had no help? */
bool history_is_fresh(const History *history);

/* Adds the signs of the latest moves of this attempt, `most` at most, to `moves`. */
void history_moves(const History *history, size_t most, Buffer *moves);

/* How many moves a won attempt took. A start without shmobles takes none, whatever is played. */
size_t history_moves_to_win(const History *history);

#endif
