#include "generate/random_cell.h"

Cells random_cell(Random *random, Cells cells)
{
    return cells ? cell_numbered(cells, random_between(random, 1, cells_count(cells))) : 0;
}

Cells random_resting_cell(Random *random, const Position *position)
{
    Cells vacant = position->box.cells & ~box_pieces(position);
    return random_cell(random, vacant & ~cells_shift(vacant | position->box.holes, UP));
}
