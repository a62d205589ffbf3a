/* All that there is to draw of the fireballs at one instant: a function of the game and a time. */
#ifndef SHMOBLE_VIEWS_FIREBALLS_PICTURE_SIGHT_H
#define SHMOBLE_VIEWS_FIREBALLS_PICTURE_SIGHT_H

#include "fireball/flight.h"
#include "views/fireballs/state.h"

enum { SIGHT_MOST_WAYS = 8 };

/* The followed fireball, @, or where it came from, o, or where it will land, X. */
typedef struct {
    Spot at;
    char sign;
} Mark;

/* It points into itself, so it is not copied. */
typedef struct {
    Flight flight;
    const Grid *met;  /* at rest, the latest landing, which shows where some have fizzled out */
    const Grid *next; /* the landing that is to come, or is under way; empty if it is not shown */
    int64_t heavy;    /* the mass of a fireball that is drawn at full size */
    Fireball ways[SIGHT_MOST_WAYS]; /* those whose ways are marked */
    Mark marks[3];
    int way_count, mark_count;
    bool is_moving;
    bool is_quiet; /* the panel lacks the focus, and shows only the fireballs themselves */
    Square cursor;
    Grid own, none;
    Moment preview; /* while a fireball is aimed, the grid with it in */
} Sight;

void sight_at(const Game *game, int64_t elapsed_ms, Sight *sight);
void sight_free(Sight *sight);

/* Any sorted grid at rest, as a panel without the focus shows it. There is nothing to free. */
void sight_of_grid(const Grid *grid, Sight *sight);

/* The mass that is drawn at full size. It comes from the input and its edits, so it is the same at
 * every step. */
int64_t sight_heavy_mass(const Game *game);

/* A mass from 0 to 1, for a size or a shade. */
double sight_weight(const Sight *sight, int64_t mass);

#endif
