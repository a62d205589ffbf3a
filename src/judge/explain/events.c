/*
 * An input is stepped once to note its events. It is then stepped again for each, with that event
 * spoilt: the fireballs that it concerns go astray. If the answer changes, the event is tested.
 */
#include "judge/explain/events.h"

#include "fireball/contest.h"
#include "util/common.h"

enum { MANY = 100 };

typedef struct {
    int size;
    int64_t step, steps;
    EventSet spoilt, noted;
    int meetings, vanishings; /* in this step */
    /* By square: the last step in which it was left, landed on, and met on; 0 for never. */
    int16_t left[CONTEST_MOST_SIZE][CONTEST_MOST_SIZE];
    int16_t landed[CONTEST_MOST_SIZE][CONTEST_MOST_SIZE];
    int16_t met[CONTEST_MOST_SIZE][CONTEST_MOST_SIZE];
} Stepper;

/* Returns whether the event happens and is to be spoilt. */
static bool note(Stepper *stepper, Event event, bool happens)
{
    stepper->noted |= happens ? EVENT_BIT(event) : 0;
    return happens && stepper->spoilt & EVENT_BIT(event);
}

static bool note_wraps(Stepper *stepper, const Fireball *ball, Square to)
{
    int last = stepper->size - 1;
    int row = ball->at.row + direction_down(ball->direction) * ball->speed;
    int column = ball->at.column + direction_right(ball->direction) * ball->speed;
    bool row_wraps = row != to.row;
    bool column_wraps = column != to.column;
    bool spoils = note(stepper, EVENT_WRAP, row_wraps || column_wraps);
    spoils |= note(stepper, EVENT_WRAP_BACK, row < 0 || column < 0);
    spoils |= note(stepper, EVENT_WRAP_ON, row > last || column > last);
    spoils |= note(stepper, EVENT_WRAP_TOP, row < 0);
    spoils |= note(stepper, EVENT_WRAP_LEFT, column < 0);
    spoils |= note(stepper, EVENT_WRAP_BOTTOM, row > last);
    spoils |= note(stepper, EVENT_WRAP_RIGHT, column > last);
    spoils |= note(stepper, EVENT_WRAP_CORNER, row_wraps && column_wraps);
    spoils |= note(stepper, EVENT_WRAP_TO_EDGE,
                   (row_wraps && to.row % last == 0) || (column_wraps && to.column % last == 0));
    spoils |= note(stepper, EVENT_WHOLE_LAPS, ball->speed % stepper->size == 0);
    spoils |= note(stepper, EVENT_BEYOND_N, ball->speed > stepper->size);
    spoils |= note(stepper, EVENT_FAR_BEYOND_N, ball->speed > 2 * stepper->size);
    return spoils;
}

static bool note_flight(Stepper *stepper, const Fireball *ball, Square to)
{
    int last = stepper->size - 1;
    Square from = ball->at;
    note(stepper, EVENT_MOVE, true);
    note(stepper, EVENT_LANDS_WHERE_LEFT,
         !square_equal(from, to) && stepper->left[to.row][to.column] == stepper->step);
    note(stepper, EVENT_REVISIT, stepper->landed[to.row][to.column] > 0);
    bool spoils = note_wraps(stepper, ball, to);
    spoils |= note(stepper, EVENT_FAST, ball->speed > 1);
    spoils |= note(stepper, (Event)(EVENT_WAY_0_4 + ball->direction % 4), true);
    spoils |= note(stepper, EVENT_LAST_LINE,
                   max_int(max_int(from.row, from.column), max_int(to.row, to.column)) == last);
    spoils |= note(stepper, EVENT_FIRST_LINE,
                   min_int(min_int(from.row, from.column), min_int(to.row, to.column)) == 0);
    return spoils;
}

/* These are tested by any fireball that is there, and not by an empty grid. */
static EventSet sizes_in(const Stepper *stepper)
{
    return (stepper->step > 1 ? EVENT_BIT(EVENT_SECOND_STEP) : 0) |
           (stepper->step > 2 ? EVENT_BIT(EVENT_THIRD_STEP) : 0) |
           (stepper->step > MANY ? EVENT_BIT(EVENT_MANY_STEPS) : 0) | EVENT_BIT(EVENT_LARGEST_GRID);
}

/* Those that go astray do so by different distances, or they would meet all the same. */
static void fly(Stepper *stepper, Grid *grid)
{
    for (size_t i = 0; i < grid->count; i++)
        stepper->left[grid->balls[i].at.row][grid->balls[i].at.column] = (int16_t)stepper->step;
    int strays = 0;
    for (Fireball *ball = grid->balls; ball < grid->balls + grid->count; ball++) {
        Square to = fireball_landing(ball, stepper->size, 1);
        if (note_flight(stepper, ball, to))
            to.column =
                (uint16_t)((to.column + 1 + strays++ % (stepper->size - 1)) % stepper->size);
        ball->at = to;
        if (stepper->spoilt & sizes_in(stepper))
            ball->mass += FIREBALL_MASS_DIVISOR;
    }
    for (size_t i = 0; i < grid->count; i++)
        stepper->landed[grid->balls[i].at.row][grid->balls[i].at.column] = (int16_t)stepper->step;
}

static void note_kind_of_meeting(Stepper *stepper, Crowd crowd, const Merge *merge)
{
    enum { HEAVY = INT16_MAX };
    Square at = crowd.balls->at;
    int16_t *met = &stepper->met[at.row][at.column];
    note(stepper, EVENT_MEETING, true);
    note(stepper, EVENT_MEETING_IN_LAST_STEP, stepper->step == stepper->steps);
    note(stepper, EVENT_LATE_MEETING, stepper->step > 1);
    note(stepper, EVENT_MASS_REMAINDER, merge->total_mass % FIREBALL_MASS_DIVISOR != 0);
    note(stepper, EVENT_THREE_MEET, crowd.count > 2);
    note(stepper, EVENT_CROWD, crowd.count > FIREBALL_PIECES);
    note(stepper, EVENT_LIGHTEST, merge->mass == 1);
    note(stepper, EVENT_HEAVY_MEETING, merge->total_mass > HEAVY);
    note(stepper, EVENT_SAME_SQUARE_AGAIN, *met > 0);
    note(stepper, EVENT_PIECES_REUNITE,
         *met > 0 && *met == stepper->step - 1 && crowd.count >= FIREBALL_PIECES);
    *met = (int16_t)stepper->step;
    stepper->meetings++;
    stepper->vanishings += merge->mass == 0;
    note(stepper, EVENT_VANISH_BESIDE_MEETING,
         stepper->vanishings > 0 && stepper->vanishings < stepper->meetings);
}

static bool alone_in_its_parity(Crowd crowd, const Merge *merge, size_t index)
{
    return (crowd.balls[index].direction % 2 ? merge->odd : crowd.count - merge->odd) == 1;
}

/* A spoilt speed is one too high, and spoilt directions are the other four. */
static void note_pieces(Stepper *stepper, Crowd crowd, Merge *merge)
{
    bool is_many = crowd.count > 2;
    bool has_laps = false;
    for (size_t i = 0; i < crowd.count; i++)
        has_laps |= crowd.balls[i].speed >= stepper->size;
    bool speeds = note(stepper, EVENT_PIECES_FLY, true);
    speeds |= note(stepper, EVENT_SPEED_REMAINDER,
                   merge->speed * (int64_t)crowd.count != merge->total_speed);
    speeds |= note(stepper, EVENT_SPEED_OF_MANY, is_many);
    speeds |= note(stepper, EVENT_SPEED_WITH_LAPS, has_laps);
    speeds |= note(stepper, EVENT_TWO_MEETINGS, stepper->meetings > 1);
    bool turns = note(stepper, EVENT_ALL_EVEN, merge->odd == 0);
    turns |= note(stepper, EVENT_ALL_ODD, merge->odd == crowd.count);
    turns |= note(stepper, EVENT_MIXED, merge->diagonal);
    turns |= note(stepper, merge->diagonal ? EVENT_MANY_MIXED : EVENT_MANY_ALIKE, is_many);
    turns |= note(stepper, EVENT_FIRST_DIFFERS, is_many && alone_in_its_parity(crowd, merge, 0));
    turns |= note(stepper, EVENT_LAST_DIFFERS,
                  is_many && alone_in_its_parity(crowd, merge, crowd.count - 1));
    merge->speed += speeds;
    merge->diagonal ^= turns;
}

static bool merge_all(Stepper *stepper, const Grid *landed, Grid *merged)
{
    bool ok = true;
    merged->count = 0;
    stepper->meetings = stepper->vanishings = 0;
    for (size_t index = 0; ok && index < landed->count;) {
        Crowd crowd = grid_crowd_at(landed, index);
        index += crowd.count;
        if (crowd.count == 1) {
            ok = grid_add(merged, *crowd.balls);
            continue;
        }
        Merge merge = fireball_merge(crowd);
        note_kind_of_meeting(stepper, crowd, &merge);
        note(stepper, EVENT_SHARED_ROW, grid_row(landed, crowd.balls->at.row).count > crowd.count);
        note(stepper, EVENT_TWO_MEETINGS, stepper->meetings > 1);
        if (merge.mass == 0 && !note(stepper, EVENT_VANISH, true))
            continue;
        if (stepper->step < stepper->steps)
            note_pieces(stepper, crowd, &merge);
        for (int i = 0; ok && i < FIREBALL_PIECES; i++)
            ok = grid_add(merged, fireball_piece(merge, crowd.balls->at, i));
    }
    return ok;
}

static void note_sizes(Stepper *stepper, const Problem *problem)
{
    note(stepper, EVENT_ANY_INPUT, true);
    note(stepper, EVENT_NO_FIREBALL, problem->grid.count == 0);
    note(stepper, EVENT_SEVERAL, problem->grid.count > 1);
    note(stepper, EVENT_MANY_FIREBALLS, problem->grid.count > MANY);
    note(stepper, EVENT_LARGEST_GRID, problem->grid.size == CONTEST_MOST_SIZE);
    note(stepper, EVENT_SECOND_STEP, problem->steps > 1);
    note(stepper, EVENT_THIRD_STEP, problem->steps > 2);
    note(stepper, EVENT_MANY_STEPS, problem->steps > MANY);
}

/* Returns the answer, or -1 without memory. */
static int64_t execution(const Problem *problem, EventSet spoilt, EventSet *noted)
{
    Stepper stepper = {problem->grid.size, .steps = problem->steps, .spoilt = spoilt};
    Grid grid = {0};
    Grid other = {.size = stepper.size};
    bool ok = grid_copy(&grid, &problem->grid);
    note_sizes(&stepper, problem);
    for (stepper.step = 1; ok && stepper.step <= stepper.steps && grid.count > 0; stepper.step++) {
        fly(&stepper, &grid);
        ok = grid_sort(&grid) && merge_all(&stepper, &grid, &other) && grid_copy(&grid, &other);
        note(&stepper, EVENT_OVERFULL, grid.count > (size_t)stepper.size * (size_t)stepper.size);
        note(&stepper, EVENT_ALL_VANISH, grid.count == 0);
        note(&stepper, EVENT_ALL_VANISH_EARLY, grid.count == 0 && stepper.step < stepper.steps);
    }
    ok = ok && grid_move(&grid, &other);
    note(&stepper, EVENT_MEETING_AFTER_K, ok && grid_next_meeting(&other, &(size_t){0}).count > 0);
    int64_t mass = ok ? grid_mass(&grid) : -1;
    *noted = ok ? stepper.noted : 0;
    grid_free(&grid);
    grid_free(&other);
    return mass;
}

Events events_of(const Problem *problem)
{
    enum { TOO_BUSY_FOR_LUCK = 200 }; /* in flights: past this, any slip changes the answer */
    Events events = {0};
    int64_t answer = execution(problem, 0, &events.happen);
    bool is_busy = (int64_t)problem->grid.count * problem->steps > TOO_BUSY_FOR_LUCK;
    for (Event event = 0; event < EVENT_COUNT; event++) {
        if (events.happen & EVENT_BIT(event) &&
            (is_busy || execution(problem, EVENT_BIT(event), &(EventSet){0}) != answer))
            events.tested |= EVENT_BIT(event);
    }
    return events;
}
