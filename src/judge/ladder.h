/* Tiny fireball inputs, each of which adds one event to those before it. */
#ifndef SHMOBLE_JUDGE_LADDER_H
#define SHMOBLE_JUDGE_LADDER_H

#include "judge/explain/events.h"
#include "judge/trials.h"

typedef struct {
    Event adds;
    const char *input;
} Rung;

/* How a stage's rungs are put into one input. If a program passes that, it skips them. */
typedef enum { JOIN_NONE, JOIN_SIDE_BY_SIDE, JOIN_IN_ONE_GRID } Joining;

typedef struct {
    Joining joining;
    Rung rungs[12]; /* one without an input ends them */
} Stage;

/* One without a rung ends the list. */
extern const Stage LADDER[];

void ladder_join(const Stage *stage, Buffer *input);

/* Runs the program up the ladder, until a rung fails. */
void ladder_climb(Trials *trials);

bool ladder_has(Span input);

#endif
