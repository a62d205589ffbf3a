/*
 * A fireball that lands in the wrong place has the same mass. So most rungs have a witness: another
 * fireball, flying in a way that has been tried already, which it meets only if all is right.
 *
 * N is 7, which divides no round number. A slash ends a line.
 */
#include "judge/ladder.h"

#include "fireball/write.h"

/* clang-format off */
const Stage LADDER[] = {
    {JOIN_NONE, {
        {EVENT_ANY_INPUT,        "7 1 1/3 3 7 1 2"},
        {EVENT_SECOND_STEP,      "7 1 2/3 3 7 1 2"},
        {EVENT_SEVERAL,          "7 2 1/3 3 7 1 2/5 3 9 1 2"},
        {EVENT_LANDS_WHERE_LEFT, "7 2 1/3 3 10 1 2/3 4 10 1 2"},
        {EVENT_MEETING,          "7 2 1/3 3 10 1 2/3 5 15 1 6"}}},
    {JOIN_SIDE_BY_SIDE, {
        {EVENT_MASS_REMAINDER,   "7 2 1/3 3 9 1 2/3 5 9 1 6"},
        {EVENT_FAST,             "7 2 1/3 2 10 3 2/3 6 15 1 6"},
        {EVENT_WAY_0_4,          "7 2 1/2 3 10 1 4/5 3 15 2 0"},
        {EVENT_WAY_1_5,          "7 2 1/2 5 10 1 5/5 2 15 2 1"},
        {EVENT_WAY_3_7,          "7 2 1/2 3 10 1 3/5 6 15 2 7"},
        {EVENT_MEETING_AFTER_K,  "7 2 1/3 2 10 1 2/3 6 15 1 6"},
        {EVENT_THREE_MEET,       "7 3 1/2 4 10 1 4/3 3 10 1 2/3 5 15 1 6"},
        {EVENT_SHARED_ROW,       "7 3 1/2 3 10 1 4/2 5 20 1 4/4 3 15 1 0"}}},
    {JOIN_IN_ONE_GRID, {
        {EVENT_LAST_LINE,        "7 2 1/6 7 10 1 4/7 6 15 1 2"},
        {EVENT_FIRST_LINE,       "7 2 1/2 1 10 1 0/2 2 15 1 7"},
        {EVENT_WRAP,             "7 2 1/1 3 10 2 0/5 3 15 1 4"},
        {EVENT_WRAP_LEFT,        "7 2 1/3 1 10 2 6/3 5 15 1 2"},
        {EVENT_WRAP_ON,          "7 2 1/3 4 15 1 0/7 4 10 2 4"},
        {EVENT_WRAP_RIGHT,       "7 2 1/4 3 15 1 6/4 7 10 2 2"},
        {EVENT_WRAP_TO_EDGE,     "7 2 1/1 1 10 1 0/7 7 15 1 2"},
        {EVENT_WRAP_CORNER,      "7 2 1/1 7 10 2 1/5 2 15 1 4"}}},
    {JOIN_IN_ONE_GRID, {
        {EVENT_WHOLE_LAPS,       "7 2 1/1 5 10 7 0/1 6 15 1 6"},
        {EVENT_BEYOND_N,         "7 2 1/1 2 10 8 0/7 3 15 1 6"},
        {EVENT_FAR_BEYOND_N,     "7 2 1/4 4 10 1000 0/5 5 15 1000 2"}}},
    {JOIN_SIDE_BY_SIDE, {
        {EVENT_LATE_MEETING,     "7 2 2/3 1 10 2 2/5 5 15 1 0"},
        {EVENT_REVISIT,          "7 2 2/3 2 10 1 2/3 3 15 1 2"},
        {EVENT_THIRD_STEP,       "7 2 3/4 1 10 1 2/4 7 15 1 6"}}},
    /* Here one witness waits for a straight piece and one for a diagonal: only the speed counts. */
    {JOIN_SIDE_BY_SIDE, {
        {EVENT_PIECES_FLY,       "7 4 2/2 2 20 1 2/4 1 10 3 2/4 5 15 1 6/6 4 20 1 6"},
        {EVENT_SPEED_REMAINDER,  "7 4 2/3 2 20 1 2/4 2 10 2 2/4 5 15 1 6/5 5 20 1 6"},
        {EVENT_SPEED_OF_MANY,    "7 5 2/2 2 20 2 2/2 4 10 2 4/4 2 10 2 2/4 6 5 2 6/6 2 20 1 2"}}},
    {JOIN_SIDE_BY_SIDE, {
        {EVENT_ALL_EVEN,         "7 3 2/2 2 20 1 4/2 4 10 2 4/4 6 15 2 6"},
        {EVENT_ALL_ODD,          "7 3 2/2 2 10 2 3/2 6 15 2 5/6 2 20 1 0"},
        {EVENT_MIXED,            "7 3 2/2 2 10 2 3/2 4 20 1 6/4 6 15 2 6"},
        {EVENT_MANY_ALIKE,       "7 4 2/2 2 10 2 3/2 6 10 2 5/6 2 5 2 1/6 4 20 1 7"},
        {EVENT_MANY_MIXED,       "7 4 2/2 2 10 2 3/2 4 10 2 4/2 6 5 2 5/6 4 20 1 2"},
        {EVENT_FIRST_DIFFERS,    "7 4 2/2 4 10 2 4/2 6 10 2 5/6 2 5 2 1/6 4 20 1 2"},
        {EVENT_LAST_DIFFERS,     "7 4 2/2 2 10 2 3/2 6 10 2 5/4 6 5 2 6/6 4 20 1 2"}}},
    {JOIN_SIDE_BY_SIDE, {
        {EVENT_LIGHTEST,         "7 2 1/3 3 2 1 2/3 5 3 1 6"},
        {EVENT_VANISH,           "7 3 2/2 2 50 1 2/3 3 2 1 2/3 5 2 1 6"},
        {EVENT_TWO_MEETINGS,     "7 5 2/1 1 50 1 3/1 5 20 1 4/2 3 50 1 6/5 3 10 2 2/5 7 15 2 6"},
        {EVENT_VANISH_BESIDE_MEETING, "7 4 1/3 1 2 1 2/3 3 2 1 6/3 5 10 1 2/3 7 15 1 6"},
        {EVENT_SAME_SQUARE_AGAIN, "7 4 2/2 4 20 1 4/4 3 10 1 2/4 5 15 1 6/6 4 30 1 0"},
        {EVENT_CROWD,            "7 5 1/3 3 5 1 3/3 4 5 1 4/3 5 5 1 5/4 3 5 1 2/4 5 10 1 6"}}},
    {JOIN_NONE, {
        {EVENT_SPEED_WITH_LAPS,  "7 3 2/2 2 20 1 4/4 3 10 8 2/4 6 15 2 6"},
        {EVENT_ALL_VANISH,       "7 2 2/3 3 1 1 2/3 5 1 1 6"},
        {EVENT_NO_FIREBALL,      "7 0 1"}}},
    {0},
};
/* clang-format on */

static Buffer text_of(const Rung *rung)
{
    Buffer text = {0};
    for (const char *next = rung->input; *next; next++)
        buffer_add_byte(&text, (char)(*next == '/' ? '\n' : *next));
    buffer_add_byte(&text, '\n');
    return text;
}

void ladder_join(const Stage *stage, Buffer *input)
{
    enum { RUNG_SIZE = 7, IN_A_ROW = 3 };
    bool is_apart = stage->joining == JOIN_SIDE_BY_SIDE;
    Problem all = {.grid.size = is_apart ? IN_A_ROW * RUNG_SIZE : RUNG_SIZE};
    Error never;
    bool ok = true;
    for (int i = 0; ok && stage->rungs[i].input; i++) {
        Buffer text = text_of(&stage->rungs[i]);
        Problem one = {0};
        ok = fireball_parse(buffer_span(&text), &one, &never);
        all.steps = one.steps > all.steps ? one.steps : all.steps;
        for (size_t j = 0; ok && j < one.grid.count; j++) {
            Fireball ball = one.grid.balls[j];
            if (is_apart)
                ball.at = (Square){(uint16_t)(ball.at.row + i / IN_A_ROW * RUNG_SIZE),
                                   (uint16_t)(ball.at.column + i % IN_A_ROW * RUNG_SIZE)};
            ok = grid_add(&all.grid, ball);
        }
        grid_free(&one.grid);
        buffer_free(&text);
    }
    memory_require(ok && grid_sort(&all.grid) &&
                   fireball_write_input(&all.grid, all.steps, input, &never));
    grid_free(&all.grid);
}

/* A joined input may fail though each of its rungs passes. A later rung may still show why. */
void ladder_climb(Trials *trials)
{
    Buffer unexplained = {0};
    bool goes_on = true;
    for (const Stage *stage = LADDER; goes_on && stage->rungs[0].input; stage++) {
        Buffer joined = {0};
        if (stage->joining != JOIN_NONE)
            ladder_join(stage, &joined);
        const Trial *trial = joined.length > 0 ? trials_try(trials, buffer_span(&joined)) : NULL;
        bool skips = trial && trial->verdict == VERDICT_RIGHT && unexplained.length == 0;
        if (trial && trial->verdict != VERDICT_RIGHT && unexplained.length == 0)
            buffer_add(&unexplained, buffer_span(&joined));
        buffer_free(&joined);
        for (const Rung *rung = stage->rungs; goes_on && !skips && rung->input; rung++) {
            Buffer text = text_of(rung);
            goes_on = trials_passes(trials, &text);
        }
    }
    if (goes_on && unexplained.length > 0)
        trials_passes(trials, &unexplained);
    buffer_free(&unexplained);
}

bool ladder_has(Span input)
{
    bool has = false;
    for (const Stage *stage = LADDER; stage->rungs[0].input; stage++) {
        for (const Rung *rung = stage->rungs; rung->input; rung++) {
            Buffer text = text_of(rung);
            has |= span_equals(buffer_span(&text), input);
            buffer_free(&text);
        }
    }
    return has;
}
