/* Prints a start and so many random legal moves from it, on one line. */
#include <stdio.h>

#include "box/signs.h"
#include "levels/levels.h"
#include "util/random.h"

int main(int argc, char **argv)
{
    enum { WORKED_EXAMPLE = 8 };
    uint64_t count;
    if (argc != 2 || !span_to_number(span_of(argv[1]), &count))
        return 1;
    Position position = level_numbered(WORKED_EXAMPLE)->start;
    Random random = {1};
    printf("%s ", box_state(&position).string);
    while (count > 0) {
        Position next = position;
        Move move = (Move)random_between(&random, 0, MOVE_COUNT - 1);
        if (box_move(&next, move) == OUTCOME_DONE) {
            position = next;
            putchar(move_sign(move));
            count--;
        }
    }
    return puts("") == EOF;
}
