/*
 * Random starts are drawn until one has the par. Only the random numbers and exact distances decide
 * which, so a better solver would not change what a seed means. Any change here would.
 */
#include "generate/original_box.h"

#include "box/signs.h"
#include "generate/random_box.h"
#include "util/random.h"

/* For each par, the numbers of shmobles at which a random start often has that par. */
/* clang-format off */
static const struct {
    uint8_t fewest, most;
} SHMOBLES[ORIGINAL_BOX_HIGHEST_PAR + 1] = {
    [2] = {1, 2},    [3] = {1, 2},    [4] = {1, 3},    [5] = {2, 3},    [6] = {2, 4},
    [7] = {3, 5},    [8] = {3, 6},    [9] = {4, 7},    [10] = {5, 8},   [11] = {6, 9},
    [12] = {7, 11},  [13] = {9, 13},  [14] = {10, 14}, [15] = {12, 16}, [16] = {14, 18},
    [17] = {16, 19}, [18] = {17, 21}, [19] = {18, 22}, [20] = {19, 23}, [21] = {20, 24},
    [22] = {20, 24}, [23] = {21, 25}, [24] = {21, 25}, [25] = {21, 25}, [26] = {21, 25},
    [27] = {21, 25}, [28] = {21, 25}, [29] = {21, 25}, [30] = {21, 25},
};
/* clang-format on */

/* Piles creatures up one at a time, then makes two of them smoles. False if they do not fit. */
static bool draw_start(Random *random, int shmobles, Position *start)
{
    *start = (Position){.box = ORIGINAL_BOX};
    box_put(start, random_cell(random, ORIGINAL_CELLS), SIGN_STOT);
    for (int i = 0; i < shmobles + ORIGINAL_SMOLES; i++) {
        Cells cell = random_resting_cell(random, start);
        if (!cell)
            return false;
        box_put(start, cell, SIGN_SHMOBLE);
    }
    for (int i = 0; i < ORIGINAL_SMOLES; i++)
        box_put(start, random_cell(random, start->pieces[PIECE_SHMOBLE]), SIGN_SMOLE);
    return true;
}

/* Can the start be won at par by turns alone? This is a depth-first search of the shortest wins. */
static bool turns_reach_par(Solver *solver, const Position *start, int par, bool *reach,
                            Error *error)
{
    struct {
        Position position;
        Move next;
    } line[ORIGINAL_BOX_HIGHEST_PAR + 1] = {{*start, MOVE_CLOCKWISE}};
    int depth = 0;
    while (depth >= 0 && depth < par) {
        if (!move_is_turn(line[depth].next)) {
            depth--;
            continue;
        }
        Position position = line[depth].position;
        box_move(&position, line[depth].next++);
        int distance;
        if (!solver_distance(solver, &position, &distance, error))
            return false;
        if (depth + 1 + distance == par) {
            line[++depth].position = position;
            line[depth].next = MOVE_CLOCKWISE;
        }
    }
    *reach = depth == par;
    return true;
}

bool original_box_start(Solver *solver, int par, uint64_t seed, Position *start, Error *error)
{
    Random random = {seed};
    random.state = random_next(&random) + (uint64_t)par;
    for (;;) {
        if (!draw_start(&random, random_between(&random, SHMOBLES[par].fewest, SHMOBLES[par].most),
                        start))
            continue;
        int distance;
        bool dull = false;
        if (!solver_distance(solver, start, &distance, error) ||
            (distance == par && par >= ORIGINAL_BOX_STOT_PAR &&
             !turns_reach_par(solver, start, par, &dull, error)))
            return false;
        if (distance == par && !dull)
            return true;
    }
}
