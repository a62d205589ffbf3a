#include "judge/event_words.h"

/* clang-format off */
static const struct {
    const char *when, *advice;
} WORDS[EVENT_COUNT] = {
    [EVENT_ANY_INPUT] = {
        "it is given even the simplest input",
        "Look at how it reads N M K and r c m s d, and at what it prints."},
    [EVENT_MOVE] = {
        "one fireball makes one plain move",
        "Look at how it reads r c m s d, and at the sum at the end, which must count a fireball "
        "that is alone."},
    [EVENT_SECOND_STEP] = {
        "there is a second step",
        "Look at what is kept and what is cleared between steps, and add the mass up only after "
        "the last."},
    [EVENT_SEVERAL] = {
        "there are two fireballs, which do not meet",
        "Look at the loop that reads them, and at the sum at the end."},
    [EVENT_LANDS_WHERE_LEFT] = {
        "a fireball lands where another has just left",
        "Look at whether it moves them in place: all must move once, into a new grid, before any "
        "merge."},
    [EVENT_MEETING] = {
        "two fireballs meet",
        "Look at the merge: they are replaced by four, each with a fifth of their total mass."},
    [EVENT_MEETING_IN_LAST_STEP] = {
        "fireballs meet in the last step",
        "Look at the loop of K steps, and at whether the mass is added up after the last merge."},
    [EVENT_MASS_REMAINDER] = {
        "the mass that meets is no multiple of 5",
        "Look at the division: add the masses first, then divide by 5 and round down."},
    [EVENT_FAST] = {
        "a fireball has a speed above 1",
        "Look at the move: it goes s squares, and touches nothing on the way."},
    [EVENT_WAY_0_4] = {
        "a fireball flies in direction 0 (up) or 4 (down)",
        "Look at those entries in the table of directions."},
    [EVENT_WAY_1_5] = {
        "a fireball flies in direction 1 (up-right) or 5 (down-left)",
        "Look at those entries in the table of directions."},
    [EVENT_WAY_2_6] = {
        "a fireball flies in direction 2 (right) or 6 (left)",
        "Look at those entries in the table of directions."},
    [EVENT_WAY_3_7] = {
        "a fireball flies in direction 3 (down-right) or 7 (up-left)",
        "Look at those entries in the table of directions."},
    [EVENT_MEETING_AFTER_K] = {
        "fireballs would meet in the step after the last",
        "Look at the loop, which must make exactly K steps."},
    [EVENT_THREE_MEET] = {
        "three or more fireballs meet",
        "Look at the test for a meeting, at the sum of all that are there, and at the number of "
        "pieces, which is always four."},
    [EVENT_SHARED_ROW] = {
        "another fireball lands in the row of a meeting",
        "Look at how they are grouped or sorted by square: by both the row and the column."},
    [EVENT_LAST_LINE] = {
        "a fireball is in row N or column N",
        "Look at the bounds of loops and arrays, and at counting from 0 or from 1."},
    [EVENT_FIRST_LINE] = {
        "a fireball is in row 1 or column 1",
        "Look at where loops begin, and at counting from 0 or from 1."},
    [EVENT_WRAP] = {
        "a fireball crosses an edge",
        "Look at the wrap: it comes in at the other side, at (x % N + N) % N if you count from 0."},
    [EVENT_WRAP_BACK] = {
        "a fireball crosses the top or the left edge",
        "Look at the wrap of a negative coordinate: (x % N + N) % N if you count from 0."},
    [EVENT_WRAP_ON] = {
        "a fireball crosses the bottom or the right edge",
        "Look at the wrap of a coordinate past N."},
    [EVENT_WRAP_TOP] = {
        "a fireball crosses the top edge",
        "Look at the wrap of a row that is too small."},
    [EVENT_WRAP_LEFT] = {
        "a fireball crosses the left edge",
        "Look at the wrap of a column that is too small."},
    [EVENT_WRAP_BOTTOM] = {
        "a fireball crosses the bottom edge",
        "Look at the wrap of a row that is too large."},
    [EVENT_WRAP_RIGHT] = {
        "a fireball crosses the right edge",
        "Look at the wrap of a column that is too large."},
    [EVENT_WRAP_TO_EDGE] = {
        "a fireball wraps round to exactly the first or last row or column",
        "Look at the wrap for a slip of one: < or <=, and a remainder of 0 or N."},
    [EVENT_WRAP_CORNER] = {
        "a fireball crosses two edges in one move",
        "Look at the wrap: the row and the column may both need it, so no else may come between "
        "them."},
    [EVENT_WHOLE_LAPS] = {
        "a speed is a multiple of N, so a fireball lands on its own square",
        "Look at the wrap where the remainder is 0, and at a fireball that stays where it is."},
    [EVENT_BEYOND_N] = {
        "a speed is more than N",
        "Look at the wrap: adding or taking away N once is not enough."},
    [EVENT_FAR_BEYOND_N] = {
        "a speed is many times N",
        "Look at the wrap: what is added before the remainder must be a multiple of N, and large "
        "enough for a speed of 1000."},
    [EVENT_LATE_MEETING] = {
        "fireballs fly alone for a step, and meet in a later one",
        "Look at what a lone fireball keeps (its new square, mass, speed and direction), and at "
        "whether the loop ends early."},
    [EVENT_REVISIT] = {
        "a fireball lands where one landed in an earlier step",
        "Look at whether every square is cleared after each step."},
    [EVENT_THIRD_STEP] = {
        "there is a third step",
        "Look at how the old and the new grid are swapped and cleared."},
    [EVENT_PIECES_FLY] = {
        "the four pieces of a meeting fly on",
        "Look at their speed, which is the total speed divided by how many met, and at the square"
        " that they start from."},
    [EVENT_SPEED_REMAINDER] = {
        "the mean of the speeds that meet is no whole number",
        "Look at the division of the total speed, which rounds down."},
    [EVENT_SPEED_OF_MANY] = {
        "the pieces of three or more fireballs fly on",
        "Look at the division of the total speed, which is by how many met."},
    [EVENT_SPEED_WITH_LAPS] = {
        "a speed of N or more goes into a meeting, and its pieces fly on",
        "Look at where a speed is reduced modulo N: do that only to move, and keep the whole "
        "speed for the mean."},
    [EVENT_ALL_EVEN] = {
        "fireballs whose directions are all even meet, and their pieces fly on",
        "Look at the test of parity, and at the directions that it gives, which must be 0 2 4 6."},
    [EVENT_ALL_ODD] = {
        "fireballs whose directions are all odd meet, and their pieces fly on",
        "Look at the test of parity: all odd gives 0 2 4 6, just as all even does."},
    [EVENT_MIXED] = {
        "an odd and an even direction meet, and the pieces fly on",
        "Look at the test of parity, and at the directions that it gives, which must be 1 3 5 7."},
    [EVENT_MANY_ALIKE] = {
        "three or more directions of one parity meet, and the pieces fly on",
        "Look at the test of parity: it is of each direction, not of their sum."},
    [EVENT_MANY_MIXED] = {
        "three or more directions of mixed parity meet, and the pieces fly on",
        "Look at the test of parity: it must take in every fireball, not only the first, the last"
        " or the sum."},
    [EVENT_FIRST_DIFFERS] = {
        "three or more meet, only the first differs in parity, and the pieces fly on",
        "Look at the loop that tests the parity: a difference, once found, must not be forgotten."},
    [EVENT_LAST_DIFFERS] = {
        "three or more meet, only the last differs in parity, and the pieces fly on",
        "Look at the loop that tests the parity: it must take in every fireball."},
    [EVENT_LIGHTEST] = {
        "the pieces of a meeting have mass 1",
        "Look at the test for vanishing: only mass 0 vanishes, which is a total under 5."},
    [EVENT_VANISH] = {
        "the pieces of a meeting have mass 0",
        "Look at what is done then: those that met are gone, and no piece is made."},
    [EVENT_TWO_MEETINGS] = {
        "there are two meetings in one step",
        "Look at whether the sums, the count and the parity flags start afresh for each square."},
    [EVENT_VANISH_BESIDE_MEETING] = {
        "one meeting vanishes in the same step as another that does not",
        "Look at what follows a mass of 0: the loop must go on to the other squares, with its "
        "sums reset."},
    [EVENT_SAME_SQUARE_AGAIN] = {
        "there is a second meeting on one square, in a later step",
        "Look at whether the sums and flags of a square are cleared after each step."},
    [EVENT_CROWD] = {
        "five or more fireballs meet",
        "Look at how many a square has room for."},
    [EVENT_ALL_VANISH] = {
        "every fireball vanishes",
        "Look at what is done with an empty list: the answer is then 0."},
    [EVENT_ALL_VANISH_EARLY] = {
        "every fireball vanishes before step K",
        "Look at what a step does with an empty list: it must stay empty, and the answer is 0."},
    [EVENT_NO_FIREBALL] = {
        "there is no fireball at all (M is 0)",
        "Look at how it reads an input of one line, and at the sum of nothing."},
    [EVENT_PIECES_REUNITE] = {
        "four or more meet on the square of the last step's meeting",
        "Look at pieces whose speed is a multiple of N, which all land on their own square."},
    [EVENT_HEAVY_MEETING] = {
        "the mass that meets is more than 32767",
        "Look at the type of the sums."},
    [EVENT_OVERFULL] = {
        "there come to be more fireballs than squares",
        "Look at the size of the list: there can be four for each square."},
    [EVENT_LARGEST_GRID] = {
        "N is 50, the largest",
        "Look at the size of the arrays, and at the work that is done for each square."},
    [EVENT_MANY_FIREBALLS] = {
        "there are hundreds of fireballs",
        "Look at the size of the arrays, and at loops over every pair."},
    [EVENT_MANY_STEPS] = {
        "there are hundreds of steps",
        "Look at what grows from step to step, and at the work that each does."},
};
/* clang-format on */

const char *event_when(Event event)
{
    return WORDS[event].when;
}

const char *event_advice(Event event)
{
    return WORDS[event].advice;
}
