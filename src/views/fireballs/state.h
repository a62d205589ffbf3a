/* What the fireballs' two views hold: the stepper, and the one that aims a new fireball. */
#ifndef SHMOBLE_VIEWS_FIREBALLS_STATE_H
#define SHMOBLE_VIEWS_FIREBALLS_STATE_H

#include "commands/command.h"
#include "views/fireballs/history.h"

#define CONTEXT_AIM "aim"

/* The latest half step or step, forwards or back, for the screen to show in motion. */
typedef struct {
    int halves;      /* from -2 to 2; 0 if the fireballs jumped further, or not at all */
    int pace_ms;     /* how long a step of a run takes; 0 outside a run */
    int64_t left_at; /* in half steps, where the fireballs were when they set out */
    uint64_t left_revision;
} Stride;

/* How the fireballs stood when they were last put into the save. */
typedef struct {
    uint64_t revision;
    Phrase place;              /* the step and the cursor */
    Phrase name;               /* of the field that the grid was put into */
    uint64_t source;           /* the serial of that grid's input */
    size_t edits_at, place_at; /* where those parts of its value begin */
} Noted;

typedef struct {
    FireballHistory history;
    Stride stride;
    Square cursor;     /* the square that the inspector describes */
    bool cursor_moved; /* the player has moved the cursor, so it does not jump to meetings */
    int scroll;        /* the inspector's top line */
    bool mirrors;      /* each change is made four times, turned about the centre */
    Phrase remark;     /* lines to show beside one input */
    uint64_t remarked; /* that input's serial */
    Noted noted;
} Fireballs;

typedef struct {
    Fireball ball;   /* the one that is being aimed, or was last */
    Fireball picked; /* what it was, if it has been picked up from the grid; otherwise of mass 0 */
} Aim;

extern const View FIREBALLS_VIEW, AIM_VIEW;

#define fireballs_of(game) GAME_STATE(game, &FIREBALLS_VIEW, Fireballs)

/* The fireball that is being aimed, or NULL. */
static inline const Fireball *fireballs_aimed(const Game *game)
{
    return game_is_open(game, &AIM_VIEW) ? &GAME_STATE(game, &AIM_VIEW, Aim)->ball : NULL;
}

/* The grid's N. */
static inline int fireballs_size(const Game *game)
{
    return fireballs_of(game)->history.moment.grid.size;
}

/* Where the inspector's cursor is. Always on the grid, though that may have changed under it. */
static inline Square fireballs_cursor(const Game *game)
{
    Square cursor = fireballs_of(game)->cursor;
    int last = fireballs_size(game) - 1;
    return (Square){(uint16_t)min_int(cursor.row, last), (uint16_t)min_int(cursor.column, last)};
}

#endif
