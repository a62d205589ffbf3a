/* The things that can happen in a fireball input, each of which some line of a program handles. */
#ifndef SHMOBLE_JUDGE_EXPLAIN_EVENTS_H
#define SHMOBLE_JUDGE_EXPLAIN_EVENTS_H

#include "fireball/parse.h"

/* From the simplest on. Where several could be to blame, the first is. */
typedef enum {
    EVENT_ANY_INPUT,
    EVENT_MOVE,
    EVENT_SECOND_STEP,
    EVENT_SEVERAL,
    EVENT_LANDS_WHERE_LEFT,
    EVENT_MEETING,
    EVENT_MEETING_IN_LAST_STEP,
    EVENT_MASS_REMAINDER,
    EVENT_FAST,
    EVENT_WAY_0_4, /* this and the next three are in the order of the directions */
    EVENT_WAY_1_5,
    EVENT_WAY_2_6,
    EVENT_WAY_3_7,
    EVENT_MEETING_AFTER_K,
    EVENT_THREE_MEET,
    EVENT_SHARED_ROW,
    EVENT_LAST_LINE,
    EVENT_FIRST_LINE,
    EVENT_WRAP,
    EVENT_WRAP_BACK,
    EVENT_WRAP_ON,
    EVENT_WRAP_TOP,
    EVENT_WRAP_LEFT,
    EVENT_WRAP_BOTTOM,
    EVENT_WRAP_RIGHT,
    EVENT_WRAP_TO_EDGE,
    EVENT_WRAP_CORNER,
    EVENT_WHOLE_LAPS,
    EVENT_BEYOND_N,
    EVENT_FAR_BEYOND_N,
    EVENT_LATE_MEETING,
    EVENT_REVISIT,
    EVENT_THIRD_STEP,
    EVENT_PIECES_FLY,
    EVENT_SPEED_REMAINDER,
    EVENT_SPEED_OF_MANY,
    EVENT_SPEED_WITH_LAPS,
    EVENT_ALL_EVEN,
    EVENT_ALL_ODD,
    EVENT_MIXED,
    EVENT_MANY_ALIKE,
    EVENT_MANY_MIXED,
    EVENT_FIRST_DIFFERS,
    EVENT_LAST_DIFFERS,
    EVENT_LIGHTEST,
    EVENT_VANISH,
    EVENT_TWO_MEETINGS,
    EVENT_VANISH_BESIDE_MEETING,
    EVENT_SAME_SQUARE_AGAIN,
    EVENT_CROWD,
    EVENT_ALL_VANISH,
    EVENT_ALL_VANISH_EARLY,
    EVENT_NO_FIREBALL,
    EVENT_PIECES_REUNITE,
    EVENT_HEAVY_MEETING,
    EVENT_OVERFULL,
    EVENT_LARGEST_GRID,
    EVENT_MANY_FIREBALLS,
    EVENT_MANY_STEPS,
    EVENT_COUNT
} Event;

/* A bit for each event. */
typedef uint64_t EventSet;

#define EVENT_BIT(event) ((EventSet)1 << (event))

/*
 * Only the total mass is seen, so a program can get an event wrong and still be right. An event is
 * `tested` if getting it wrong would change the answer.
 */
typedef struct {
    EventSet happen, tested;
} Events;

/* Without memory, there are none. */
Events events_of(const Problem *problem);

#endif
