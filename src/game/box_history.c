#include "game/box_history.h"

#include <stdlib.h>
#include <string.h>

#include "box/signs.h"

enum { WAYPOINT_EVERY = 64 };

#define NO_HELP SIZE_MAX

void history_free(History *history)
{
    buffer_free(&history->steps);
    free(history->waypoints);
    *history = (History){0};
}

/* How many steps are played after so many moves of the present attempt. */
static size_t index_after(const History *history, uint32_t moves)
{
    return history->attempt + moves + (history->help < history->attempt + moves);
}

static char sign_of_move(const History *history, uint32_t number)
{
    return history->steps.bytes[index_after(history, number) - 1];
}

Entry history_at(const History *history, uint32_t moves)
{
    Entry entry = {history->waypoints[moves / WAYPOINT_EVERY], moves,
                   .helped = history->help < index_after(history, moves)};
    for (uint32_t made = moves - moves % WAYPOINT_EVERY; made < moves; made++)
        box_move(&entry.position, move_signed(sign_of_move(history, made + 1)));
    if (moves > 0)
        entry.step = sign_of_move(history, moves);
    return entry;
}

static void note_waypoint(History *history, const Position *position, uint32_t moves)
{
    if (moves % WAYPOINT_EVERY != 0)
        return;
    history->waypoints = array_reserve(history->waypoints, &history->waypoint_capacity,
                                       moves / WAYPOINT_EVERY + 1, sizeof *position);
    history->waypoints[moves / WAYPOINT_EVERY] = *position;
}

/* Makes the attempt that has an index the present one. */
static void enter_attempt(History *history, size_t index)
{
    const char *steps = buffer_string(&history->steps);
    while (index > 0 && steps[index - 1] != STEP_RESTART)
        index--;
    history->attempt = index;
    history->help = NO_HELP;
    Position position = history->puzzle.start;
    note_waypoint(history, &position, 0);
    for (uint32_t moves = 0; steps[index] && steps[index] != STEP_RESTART; index++) {
        if (steps[index] == STEP_HELPED) {
            history->help = index;
        } else {
            box_move(&position, move_signed(steps[index]));
            note_waypoint(history, &position, ++moves);
        }
    }
    history->attempt_end = index;
}

void history_go_to_move(History *history, uint32_t moves)
{
    history->index = index_after(history, moves);
    history->present = history_at(history, moves);
    history->revision++;
}

void history_go(History *history, size_t index)
{
    if (index < history->attempt || index > history->attempt_end)
        enter_attempt(history, index);
    history_go_to_move(history, (uint32_t)(index - history->attempt - (history->help < index)));
}

void history_open(History *history, Puzzle puzzle)
{
    history->puzzle = puzzle;
    history->unchanged = 0;
    buffer_clear(&history->steps);
    enter_attempt(history, 0);
    history_go(history, 0);
}

static void note_change_at(History *history, size_t index)
{
    history->unchanged = index < history->unchanged ? index : history->unchanged;
    history->revision++;
}

/* Drops what could be redone, but not the mark of help, and adds a step. */
static void add_step(History *history, char step)
{
    Buffer *steps = &history->steps;
    note_change_at(history, history->index);
    buffer_cut(steps, history->index);
    if (history->help != NO_HELP && history->help >= history->index) {
        history->help = history->index;
        buffer_add_byte(steps, STEP_HELPED);
    }
    if (steps->length >= HISTORY_MAX_STEPS && history->attempt > 0) {
        buffer_drop(steps, history->attempt);
        history->help -= history->help != NO_HELP ? history->attempt : 0;
        history->attempt = history->unchanged = 0;
    }
    buffer_add_byte(steps, step);
    history->index = history->attempt_end = steps->length;
}

void history_restart(History *history)
{
    add_step(history, STEP_RESTART);
    enter_attempt(history, history->index);
    history_go(history, history->index);
}

bool history_move(History *history, Move move, Outcome *outcome, Error *error)
{
    Entry entry = {history->present.position, history->present.moves + 1, move_sign(move),
                   history_has_had_help(history)};
    *outcome = box_move(&entry.position, move);
    if (outcome_is_refusal(*outcome))
        return true;
    if (entry.moves > HISTORY_MAX_STEPS)
        return error_input(
            error,
            BY_COUNT(
                HISTORY_MAX_STEPS,
                "This game has reached the limit of %d move. Undo some, or open another puzzle.",
                "This game has reached the limit of %d moves. Undo some, or open another puzzle."),
            HISTORY_MAX_STEPS);
    add_step(history, entry.step);
    note_waypoint(history, &entry.position, entry.moves);
    history->present = entry;
    return true;
}

bool history_play(History *history, Span steps)
{
    Error error;
    for (size_t i = 0; i < steps.length; i++) {
        Move move = move_signed(steps.at[i]);
        Outcome outcome;
        if (steps.at[i] == STEP_HELPED)
            history_mark_helped(history);
        else if (steps.at[i] == STEP_RESTART)
            history_restart(history);
        else if (move == MOVE_COUNT || box_is_lost(&history->present.position) ||
                 !history_move(history, move, &outcome, &error) || outcome_is_refusal(outcome))
            return false;
    }
    return true;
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
    size_t next = history->index + (history->index == history->help);
    if (next == history->steps.length)
        return false;
    history_go(history, next + 1);
    return true;
}

bool history_has_had_help(const History *history)
{
    return history->help != NO_HELP;
}

/* The mark goes after any moves that can be redone, since those were made without help. */
void history_mark_helped(History *history)
{
    if (history_has_had_help(history))
        return;
    history->help = history->attempt_end++;
    buffer_add_byte(&history->steps, STEP_HELPED);
    char *mark = history->steps.bytes + history->help;
    memmove(mark + 1, mark, history->steps.length - history->attempt_end);
    *mark = STEP_HELPED;
    note_change_at(history, history->help);
}

bool history_is_fresh(const History *history)
{
    return history->present.moves == 0 && !history_has_had_help(history);
}

void history_moves(const History *history, size_t most, Buffer *moves)
{
    uint32_t count = history->present.moves;
    for (uint32_t number = count > most ? count - (uint32_t)most : 0; number < count; number++)
        buffer_add_byte(moves, sign_of_move(history, number + 1));
}

size_t history_moves_to_win(const History *history)
{
    return box_shmobles_left(&history->puzzle.start) > 0 ? history->present.moves : 0;
}
