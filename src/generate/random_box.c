#include "generate/random_box.h"

#include "box/faults.h"
#include "box/signs.h"

Cells random_cell(Random *random, Cells cells)
{
    return cells ? cell_numbered(cells, random_between(random, 1, cells_count(cells))) : 0;
}

Cells random_resting_cell(Random *random, const Position *position)
{
    Cells vacant = position->box.cells & ~box_pieces(position);
    return random_cell(random, vacant & ~cells_shift(vacant | position->box.holes, UP));
}

enum { SIDE = 5, LONG_SIDE = 6, STARTS = 4, MOST_POSITIONS = 12 * 1000 };

/* The top left corners of the rectangles of a size that the cells hold. */
static Cells corners_of(Cells cells, int rows, int columns)
{
    for (int i = 1; i < rows; i++)
        cells &= cells_shift(cells, UP);
    for (int i = 1; i < columns; i++)
        cells &= cells_shift(cells, LEFT);
    return cells;
}

static bool is_roomy(Cells cells)
{
    return corners_of(cells, 3, 3) || corners_of(cells, 2, 4) || corners_of(cells, 4, 2) ||
           cells_count(corners_of(cells, 2, 2)) > 3;
}

static Cells draw_cells(const BoxPlan *plan, Random *random)
{
    int rows = random_between(random, SIDE - 1, SIDE);
    int columns = random_between(random, SIDE, LONG_SIDE);
    Cells room = cells_shift(
        cells_shift(corners_of(GRID_SQUARES, BOX_GRID + 1 - rows, BOX_GRID + 1 - columns), DOWN),
        RIGHT);
    Cells cells = random_cell(random, room);
    for (int wanted = random_between(random, plan->fewest_cells, plan->most_cells);
         cells_count(cells) < wanted;) {
        Cells cell = random_cell(random, cells_around(cells) & room & ~cells);
        if (!cell)
            break;
        if (is_roomy(cells | cell))
            room &= ~cell;
        else
            cells |= cell;
    }
    return cells;
}

Box random_box(const BoxPlan *plan, Random *random)
{
    Position empty = {.box.cells = draw_cells(plan, random)};
    for (int i = 0; i < plan->holes; i++)
        empty.box.holes |= random_cell(random, cells_around(empty.box.cells) & GRID_SQUARES &
                                                   ~empty.box.cells & ~empty.box.holes);
    bool is_good =
        cells_count(empty.box.cells) >= plan->fewest_cells && fault_first(&empty) == FAULT_COUNT;
    return is_good ? box_centred(empty).box : (Box){0};
}

Box random_box_changed(Box box, Random *random)
{
    Position empty = {.box = box};
    int change = random_between(random, 0, 5);
    if (change <= 2)
        box_put(&empty, random_cell(random, box.cells), SIGN_SOLID);
    if (change == 4)
        box_put(&empty, random_cell(random, box.holes), SIGN_SOLID);
    Cells outside = cells_around(box.cells) & GRID_SQUARES & ~box.cells & ~box.holes;
    if (change >= 2 && change <= 4)
        box_put(&empty, random_cell(random, outside), change == 4 ? SIGN_HOLE : SIGN_EMPTY);
    return fault_first(&empty) == FAULT_COUNT ? box_centred(empty).box : (Box){0};
}

bool random_box_has_all(const BoxPlan *plan, const Position *position)
{
    return cells_count(position->pieces[PIECE_SHMOBLE]) == plan->shmobles &&
           (position->pieces[PIECE_LONG_SHMOBLE] != 0) == plan->has_long_shmoble &&
           (position->pieces[PIECE_LOG] != 0) == plan->has_log;
}

bool random_box_drop(PieceKind kind, Random *random, Position *start)
{
    Cells vacant = start->box.cells & ~box_pieces(start);
    bool is_long = PIECES[kind].length > 1;
    Cells cells = random_cell(random, is_long ? vacant & cells_around(vacant) : vacant);
    if (is_long)
        cells |= random_cell(random, vacant & cells_around(cells));
    box_put(start, cells, PIECES[kind].sign);
    box_settle(start);
    return start->pieces[kind] != 0;
}

bool random_box_fill(const BoxPlan *plan, Random *random, Position *start)
{
    if (plan->has_stot)
        box_put(start, random_cell(random, start->box.cells), SIGN_STOT);
    if ((plan->has_long_shmoble && !random_box_drop(PIECE_LONG_SHMOBLE, random, start)) ||
        (plan->has_log && !random_box_drop(PIECE_LOG, random, start)))
        return false;
    for (int i = 0; i < plan->shmobles + plan->smoles; i++) {
        Cells cell = random_resting_cell(random, start);
        if (!cell)
            return false;
        box_put(start, cell, i < plan->shmobles ? SIGN_SHMOBLE : SIGN_SMOLE);
    }
    return true;
}

bool random_box_explore(const BoxPlan *plan, Box box, Random *random, Graph *graph, Error *error)
{
    graph_begin(graph, box, MOST_POSITIONS);
    for (int i = 0; i < STARTS && box.cells; i++) {
        Position start = {.box = box};
        if (random_box_fill(plan, random, &start) && !graph_add_start(graph, &start, error))
            return false;
    }
    return graph->count == 0 || graph_work(graph, SIZE_MAX, error);
}
