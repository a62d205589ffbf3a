/*
 * A step in motion: where everything is at any time between the grid before and the grid after. At
 * time 0 nothing has moved, at 1 all have landed, and at 2 the meetings have burst.
 */
#ifndef SHMOBLE_FIREBALL_FLIGHT_H
#define SHMOBLE_FIREBALL_FLIGHT_H

#include "fireball/grid.h"

/* It borrows both grids, which are sorted. Time 0 needs only `before`, and 1 to 2 only `landed`. */
typedef struct {
    const Grid *before, *landed;
    double time;
} Flight;

/* In squares, from the middle of the first one. It may lie beyond the grid, and then wraps. */
typedef struct {
    double row, column;
} Spot;

typedef enum {
    SPARK_BALL,
    SPARK_PIECES, /* the four pieces of a burst as one thing; `ball` is the first of them */
    SPARK_HEAP,   /* any other crowd as one thing; `ball` has the total mass */
    SPARK_BURST,
    SPARK_FIZZLE
} SparkKind;

/* One thing to draw. */
typedef struct {
    SparkKind kind;
    Spot at;
    Fireball ball;
    double crowding; /* from 0 to 1: how much room it must leave for others in its square */
    double ahead;    /* from -1 to 1: how far it stands off the middle, along its direction */
    double age;      /* of a burst or a fizzle, from 0 to 1 */
} Spark;

typedef void SparkFunction(void *context, const Spark *spark);

/* Calls `take` for each thing. A crowd that is not flying is one thing if it is over `most_apart`.
 */
void flight_visit(Flight flight, size_t most_apart, SparkFunction *take, void *context);

/* How many squares a fireball is seen to fly: its speed, without the whole laps of one over N. */
int flight_distance(const Fireball *ball, int size);

/* Where it is after a share of that flight. */
Spot flight_spot(const Fireball *ball, int size, double share);

#endif
