#include "judge/explain/event_words.h"

/* clang-format off */
static const struct {
    const char *when, *advice;
} WORDS[EVENT_COUNT] = {
    /* TRANSLATORS: the first of each pair follows "fails when: ", and a full stop follows it. */
    [EVENT_ANY_INPUT] = {
        N_("it is given even the simplest input"),
        N_("Look at how it reads N M K and r c m s d, and at what it prints.")},
    [EVENT_MOVE] = {
        N_("one fireball makes one plain move"),
        N_("Look at how it reads r c m s d, and at the sum at the end, which must count a fireball "
        "that is alone.")},
    [EVENT_SECOND_STEP] = {
        N_("there is a second step"),
        N_("Look at what is kept and what is cleared between steps, and add the mass up only after "
        "the last.")},
    [EVENT_SEVERAL] = {
        N_("there are two fireballs, which do not meet"),
        N_("Look at the loop that reads them, and at the sum at the end.")},
    [EVENT_LANDS_WHERE_LEFT] = {
        N_("a fireball lands where another has just left"),
        N_("Look at whether it moves them in place: all must move once, into a new grid, before any "
        "merge.")},
    [EVENT_MEETING] = {
        N_("two fireballs meet"),
        N_("Look at the merge: they are replaced by four, each with a fifth of their total mass.")},
    [EVENT_MEETING_IN_LAST_STEP] = {
        N_("fireballs meet in the last step"),
        N_("Look at the loop of K steps, and at whether the mass is added up after the last merge.")},
    [EVENT_MASS_REMAINDER] = {
        N_("the mass that meets is no multiple of 5"),
        N_("Look at the division: add the masses first, then divide by 5 and round down.")},
    [EVENT_FAST] = {
        N_("a fireball has a speed above 1"),
        N_("Look at the move: it goes s squares, and touches nothing on the way.")},
    [EVENT_WAY_0_4] = {
        N_("a fireball flies in direction 0 (up) or 4 (down)"),
        N_("Look at those entries in the table of directions.")},
    [EVENT_WAY_1_5] = {
        N_("a fireball flies in direction 1 (up-right) or 5 (down-left)"),
        N_("Look at those entries in the table of directions.")},
    [EVENT_WAY_2_6] = {
        N_("a fireball flies in direction 2 (right) or 6 (left)"),
        N_("Look at those entries in the table of directions.")},
    [EVENT_WAY_3_7] = {
        N_("a fireball flies in direction 3 (down-right) or 7 (up-left)"),
        N_("Look at those entries in the table of directions.")},
    [EVENT_MEETING_AFTER_K] = {
        N_("fireballs would meet in the step after the last"),
        N_("Look at the loop, which must make exactly K steps.")},
    [EVENT_THREE_MEET] = {
        N_("three or more fireballs meet"),
        N_("Look at the test for a meeting, at the sum of all that are there, and at the number of "
        "pieces, which is always four.")},
    [EVENT_SHARED_ROW] = {
        N_("another fireball lands in the row of a meeting"),
        N_("Look at how they are grouped or sorted by square: by both the row and the column.")},
    [EVENT_LAST_LINE] = {
        N_("a fireball is in row N or column N"),
        N_("Look at the bounds of loops and arrays, and at counting from 0 or from 1.")},
    [EVENT_FIRST_LINE] = {
        N_("a fireball is in row 1 or column 1"),
        N_("Look at where loops begin, and at counting from 0 or from 1.")},
    [EVENT_WRAP] = {
        N_("a fireball crosses an edge"),
        N_("Look at the wrap: it comes in at the other side, at (x % N + N) % N if you count from 0.")},
    [EVENT_WRAP_BACK] = {
        N_("a fireball crosses the top or the left edge"),
        N_("Look at the wrap of a negative coordinate: (x % N + N) % N if you count from 0.")},
    [EVENT_WRAP_ON] = {
        N_("a fireball crosses the bottom or the right edge"),
        N_("Look at the wrap of a coordinate past N.")},
    [EVENT_WRAP_TOP] = {
        N_("a fireball crosses the top edge"),
        N_("Look at the wrap of a row that is too small.")},
    [EVENT_WRAP_LEFT] = {
        N_("a fireball crosses the left edge"),
        N_("Look at the wrap of a column that is too small.")},
    [EVENT_WRAP_BOTTOM] = {
        N_("a fireball crosses the bottom edge"),
        N_("Look at the wrap of a row that is too large.")},
    [EVENT_WRAP_RIGHT] = {
        N_("a fireball crosses the right edge"),
        N_("Look at the wrap of a column that is too large.")},
    [EVENT_WRAP_TO_EDGE] = {
        N_("a fireball wraps round to exactly the first or last row or column"),
        N_("Look at the wrap for a slip of one: < or <=, and a remainder of 0 or N.")},
    [EVENT_WRAP_CORNER] = {
        N_("a fireball crosses two edges in one move"),
        N_("Look at the wrap: the row and the column may both need it, so no else may come between "
        "them.")},
    [EVENT_WHOLE_LAPS] = {
        N_("a speed is a multiple of N, so a fireball lands on its own square"),
        N_("Look at the wrap where the remainder is 0, and at a fireball that stays where it is.")},
    [EVENT_BEYOND_N] = {
        N_("a speed is more than N"),
        N_("Look at the wrap: adding or taking away N once is not enough.")},
    [EVENT_FAR_BEYOND_N] = {
        N_("a speed is many times N"),
        N_("Look at the wrap: what is added before the remainder must be a multiple of N, and large "
        "enough for a speed of 1000.")},
    [EVENT_LATE_MEETING] = {
        N_("fireballs fly alone for a step, and meet in a later one"),
        N_("Look at what a lone fireball keeps (its new square, mass, speed and direction), and at "
        "whether the loop ends early.")},
    [EVENT_REVISIT] = {
        N_("a fireball lands where one landed in an earlier step"),
        N_("Look at whether every square is cleared after each step.")},
    [EVENT_THIRD_STEP] = {
        N_("there is a third step"),
        N_("Look at how the old and the new grid are swapped and cleared.")},
    [EVENT_PIECES_FLY] = {
        N_("the four pieces of a meeting fly on"),
        N_("Look at their speed, which is the total speed divided by how many met, and at the square"
        " that they start from.")},
    [EVENT_SPEED_REMAINDER] = {
        N_("the mean of the speeds that meet is no whole number"),
        N_("Look at the division of the total speed, which rounds down.")},
    [EVENT_SPEED_OF_MANY] = {
        N_("the pieces of three or more fireballs fly on"),
        N_("Look at the division of the total speed, which is by how many met.")},
    [EVENT_SPEED_WITH_LAPS] = {
        N_("a speed of N or more goes into a meeting, and its pieces fly on"),
        N_("Look at where a speed is reduced modulo N: do that only to move, and keep the whole "
        "speed for the mean.")},
    [EVENT_ALL_EVEN] = {
        N_("fireballs whose directions are all even meet, and their pieces fly on"),
        N_("Look at the test of parity, and at the directions that it gives, which must be 0 2 4 6.")},
    [EVENT_ALL_ODD] = {
        N_("fireballs whose directions are all odd meet, and their pieces fly on"),
        N_("Look at the test of parity: all odd gives 0 2 4 6, just as all even does.")},
    [EVENT_MIXED] = {
        N_("an odd and an even direction meet, and the pieces fly on"),
        N_("Look at the test of parity, and at the directions that it gives, which must be 1 3 5 7.")},
    [EVENT_MANY_ALIKE] = {
        N_("three or more directions of one parity meet, and the pieces fly on"),
        N_("Look at the test of parity: it is of each direction, not of their sum.")},
    [EVENT_MANY_MIXED] = {
        N_("three or more directions of mixed parity meet, and the pieces fly on"),
        N_("Look at the test of parity: it must take in every fireball, not only the first, the last"
        " or the sum.")},
    [EVENT_FIRST_DIFFERS] = {
        N_("three or more meet, only the first differs in parity, and the pieces fly on"),
        N_("Look at the loop that tests the parity: a difference, once found, must not be forgotten.")},
    [EVENT_LAST_DIFFERS] = {
        N_("three or more meet, only the last differs in parity, and the pieces fly on"),
        N_("Look at the loop that tests the parity: it must take in every fireball.")},
    [EVENT_LIGHTEST] = {
        N_("the pieces of a meeting have mass 1"),
        N_("Look at the test for vanishing: only mass 0 vanishes, which is a total under 5.")},
    [EVENT_VANISH] = {
        N_("the pieces of a meeting have mass 0"),
        N_("Look at what is done then: those that met are gone, and no piece is made.")},
    [EVENT_TWO_MEETINGS] = {
        N_("there are two meetings in one step"),
        N_("Look at whether the sums, the count and the parity flags start afresh for each square.")},
    [EVENT_VANISH_BESIDE_MEETING] = {
        N_("one meeting vanishes in the same step as another that does not"),
        N_("Look at what follows a mass of 0: the loop must go on to the other squares, with its "
        "sums reset.")},
    [EVENT_SAME_SQUARE_AGAIN] = {
        N_("there is a second meeting on one square, in a later step"),
        N_("Look at whether the sums and flags of a square are cleared after each step.")},
    [EVENT_CROWD] = {
        N_("five or more fireballs meet"),
        N_("Look at how many a square has room for.")},
    [EVENT_ALL_VANISH] = {
        N_("every fireball vanishes"),
        N_("Look at what is done with an empty list: the answer is then 0.")},
    [EVENT_ALL_VANISH_EARLY] = {
        N_("every fireball vanishes before step K"),
        N_("Look at what a step does with an empty list: it must stay empty, and the answer is 0.")},
    [EVENT_NO_FIREBALL] = {
        N_("there is no fireball at all (M is 0)"),
        N_("Look at how it reads an input of one line, and at the sum of nothing.")},
    [EVENT_PIECES_REUNITE] = {
        N_("four or more meet on the square of the last step's meeting"),
        N_("Look at pieces whose speed is a multiple of N, which all land on their own square.")},
    [EVENT_HEAVY_MEETING] = {
        N_("the mass that meets is more than 32767"),
        N_("Look at the type of the sums.")},
    [EVENT_OVERFULL] = {
        N_("there come to be more fireballs than squares"),
        N_("Look at the size of the list: there can be four for each square.")},
    [EVENT_LARGEST_GRID] = {
        N_("N is 50, the largest"),
        N_("Look at the size of the arrays, and at the work that is done for each square.")},
    [EVENT_MANY_FIREBALLS] = {
        N_("there are hundreds of fireballs"),
        N_("Look at the size of the arrays, and at loops over every pair.")},
    [EVENT_MANY_STEPS] = {
        N_("there are hundreds of steps"),
        N_("Look at what grows from step to step, and at the work that each does.")},
};
/* clang-format on */

const char *event_when(Event event)
{
    return _(WORDS[event].when);
}

const char *event_advice(Event event)
{
    return _(WORDS[event].advice);
}
