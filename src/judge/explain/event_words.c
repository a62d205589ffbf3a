#include "judge/explain/event_words.h"

/* clang-format off */
static const char *const WORDS[EVENT_COUNT] = {
    /* TRANSLATORS: each of these follows "fails when: ", and a full stop follows it. */
    [EVENT_ANY_INPUT] = N_("it is given even the simplest input"),
    [EVENT_MOVE] = N_("one fireball makes one plain move"),
    [EVENT_SECOND_STEP] = N_("there is a second step"),
    [EVENT_SEVERAL] = N_("there are two fireballs, which do not meet"),
    [EVENT_LANDS_WHERE_LEFT] = N_("a fireball lands where another has just left"),
    [EVENT_MEETING] = N_("two fireballs meet"),
    [EVENT_MEETING_IN_LAST_STEP] = N_("fireballs meet in the last step"),
    [EVENT_MASS_REMAINDER] = N_("the mass that meets is no multiple of 5"),
    [EVENT_FAST] = N_("a fireball has a speed above 1"),
    [EVENT_WAY_0_4] = N_("a fireball flies in direction 0 (up) or 4 (down)"),
    [EVENT_WAY_1_5] = N_("a fireball flies in direction 1 (up-right) or 5 (down-left)"),
    [EVENT_WAY_2_6] = N_("a fireball flies in direction 2 (right) or 6 (left)"),
    [EVENT_WAY_3_7] = N_("a fireball flies in direction 3 (down-right) or 7 (up-left)"),
    [EVENT_MEETING_AFTER_K] = N_("fireballs would meet in the step after the last"),
    [EVENT_THREE_MEET] = N_("three or more fireballs meet"),
    [EVENT_SHARED_ROW] = N_("another fireball lands in the row of a meeting"),
    [EVENT_LAST_LINE] = N_("a fireball is in row N or column N"),
    [EVENT_FIRST_LINE] = N_("a fireball is in row 1 or column 1"),
    [EVENT_WRAP] = N_("a fireball crosses an edge"),
    [EVENT_WRAP_BACK] = N_("a fireball crosses the top or the left edge"),
    [EVENT_WRAP_ON] = N_("a fireball crosses the bottom or the right edge"),
    [EVENT_WRAP_TOP] = N_("a fireball crosses the top edge"),
    [EVENT_WRAP_LEFT] = N_("a fireball crosses the left edge"),
    [EVENT_WRAP_BOTTOM] = N_("a fireball crosses the bottom edge"),
    [EVENT_WRAP_RIGHT] = N_("a fireball crosses the right edge"),
    [EVENT_WRAP_TO_EDGE] = N_("a fireball wraps round to exactly the first or last row or column"),
    [EVENT_WRAP_CORNER] = N_("a fireball crosses two edges in one move"),
    [EVENT_WHOLE_LAPS] = N_("a speed is a multiple of N, so a fireball lands on its own square"),
    [EVENT_BEYOND_N] = N_("a speed is more than N"),
    [EVENT_FAR_BEYOND_N] = N_("a speed is many times N"),
    [EVENT_LATE_MEETING] = N_("fireballs fly alone for a step, and meet in a later one"),
    [EVENT_REVISIT] = N_("a fireball lands where one landed in an earlier step"),
    [EVENT_THIRD_STEP] = N_("there is a third step"),
    [EVENT_PIECES_FLY] = N_("the four pieces of a meeting fly on"),
    [EVENT_SPEED_REMAINDER] = N_("the mean of the speeds that meet is no whole number"),
    [EVENT_SPEED_OF_MANY] = N_("the pieces of three or more fireballs fly on"),
    [EVENT_SPEED_WITH_LAPS] = N_("a speed of N or more goes into a meeting, and its pieces fly on"),
    [EVENT_ALL_EVEN] = N_("fireballs whose directions are all even meet, and their pieces fly on"),
    [EVENT_ALL_ODD] = N_("fireballs whose directions are all odd meet, and their pieces fly on"),
    [EVENT_MIXED] = N_("an odd and an even direction meet, and the pieces fly on"),
    [EVENT_MANY_ALIKE] = N_("three or more directions of one parity meet, and the pieces fly on"),
    [EVENT_MANY_MIXED] = N_("three or more directions of mixed parity meet, and the pieces fly on"),
    [EVENT_FIRST_DIFFERS] =
        N_("three or more meet, only the first differs in parity, and the pieces fly on"),
    [EVENT_LAST_DIFFERS] =
        N_("three or more meet, only the last differs in parity, and the pieces fly on"),
    [EVENT_LIGHTEST] = N_("the pieces of a meeting have mass 1"),
    [EVENT_VANISH] = N_("the pieces of a meeting have mass 0"),
    [EVENT_TWO_MEETINGS] = N_("there are two meetings in one step"),
    [EVENT_VANISH_BESIDE_MEETING] =
        N_("one meeting vanishes in the same step as another that does not"),
    [EVENT_SAME_SQUARE_AGAIN] = N_("there is a second meeting on one square, in a later step"),
    [EVENT_CROWD] = N_("five or more fireballs meet"),
    [EVENT_ALL_VANISH] = N_("every fireball vanishes"),
    [EVENT_ALL_VANISH_EARLY] = N_("every fireball vanishes before step K"),
    [EVENT_NO_FIREBALL] = N_("there is no fireball at all (M is 0)"),
    [EVENT_PIECES_REUNITE] = N_("four or more meet on the square of the last step's meeting"),
    [EVENT_HEAVY_MEETING] = N_("the mass that meets is more than 32767"),
    [EVENT_OVERFULL] = N_("there come to be more fireballs than squares"),
    [EVENT_LARGEST_GRID] = N_("N is 50, the largest"),
    [EVENT_MANY_FIREBALLS] = N_("there are hundreds of fireballs"),
    [EVENT_MANY_STEPS] = N_("there are hundreds of steps"),
};
/* clang-format on */

const char *event_when(Event event)
{
    return _(WORDS[event]);
}
