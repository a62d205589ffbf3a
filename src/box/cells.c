#include "box/cells.h"

#include "util/common.h"

Bounds cells_bounds(Cells cells)
{
    Bounds bounds = {{BOX_GRID, BOX_GRID}, {0, 0}};
    for (; cells; cells &= cells - 1) {
        Place place = cell_place(cells_first(cells));
        bounds.first = (Place){min_int(bounds.first.row, place.row),
                               min_int(bounds.first.column, place.column)};
        bounds.last = (Place){place.row, max_int(bounds.last.column, place.column)};
    }
    return bounds;
}

Cells cell_numbered(Cells among, int number)
{
    for (int i = 1; i < number; i++)
        among &= among - 1;
    return cells_first(among);
}

int cell_number(Cells among, Cells cell)
{
    return cells_count(among & (cell - 1)) + 1;
}

Cells cell_at(Place place)
{
    if (place.row < 0 || place.row >= BOX_GRID || place.column < 0 || place.column >= BOX_GRID)
        return 0;
    return (Cells)1 << (place.row * BOX_ROW_BITS + place.column);
}

Place cell_place(Cells cell)
{
    int bit = __builtin_ctzll(cell);
    return (Place){bit / BOX_ROW_BITS, bit % BOX_ROW_BITS};
}

Place place_turned(Place place, int turn)
{
    for (int i = 0; i < (turn % BOX_TURNS + BOX_TURNS) % BOX_TURNS; i++)
        place = (Place){place.column, BOX_GRID - 1 - place.row};
    return place;
}

Place place_beside(Place place, Direction direction)
{
    static const Place STEPS[] = {
        [DOWN] = {1, 0}, [RIGHT] = {0, 1}, [UP] = {-1, 0}, [LEFT] = {0, -1}};
    return (Place){place.row + STEPS[direction].row, place.column + STEPS[direction].column};
}

Direction direction_in_box(Direction on_screen, int turn)
{
    return (Direction)(((int)on_screen + turn) % BOX_TURNS);
}

Direction direction_on_screen(Direction in_box, int turn)
{
    return direction_in_box(in_box, BOX_TURNS - turn);
}
