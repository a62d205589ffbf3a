#include "box/faults.h"

static Cells largest_part(Cells cells)
{
    Cells largest = 0;
    while (cells) {
        Cells part = cells_first(cells);
        for (Cells more; (more = cells_around(part) & cells & ~part);)
            part |= more;
        if (cells_count(part) > cells_count(largest))
            largest = part;
        cells &= ~part;
    }
    return largest;
}

static Cells shared_holes(Box box)
{
    Cells open = 0;
    Cells shared = 0;
    for (int turn = 0; turn < BOX_TURNS; turn++) {
        shared |= open & box_open_holes(box, turn);
        open |= box_open_holes(box, turn);
    }
    return shared;
}

static Cells turned(Cells cells, int turn)
{
    Cells seen = 0;
    for (; cells; cells &= cells - 1)
        seen |= cell_at(place_turned(cell_place(cells_first(cells)), turn));
    return seen;
}

Position box_set_upright(Position position)
{
    position.box =
        (Box){turned(position.box.cells, position.turn), turned(position.box.holes, position.turn)};
    FOR_KINDS (kind, 0)
        position.pieces[kind] = turned(position.pieces[kind], position.turn);
    position.turn = 0;
    return box_centred(position);
}

/* A turned copy of the original box is refused: < > ^ v would mean other directions in it. */
static bool is_turned_original(Position position)
{
    if (cells_count(position.box.cells) != ORIGINAL_CELL_COUNT)
        return false;
    for (position.turn = 1; position.turn < BOX_TURNS; position.turn++) {
        Position candidate = box_set_upright(position);
        if (box_is_original(&candidate))
            return true;
    }
    return false;
}

/* The cells that keep a long piece from being one: a lone half, or any past the second. */
static Cells misfits(const Position *position)
{
    FOR_KINDS (kind, 0) {
        Cells piece = PIECES[kind].length > 1 ? position->pieces[kind] : 0;
        Cells pair = cells_first(piece) | cells_first(cells_around(cells_first(piece)) & piece);
        if (piece != pair || cells_count(pair) == 1)
            return cells_count(pair) == 2 ? piece & ~pair : pair;
    }
    return 0;
}

Cells fault_squares(const Position *position, Fault fault)
{
    Box box = position->box;
    switch (fault) {
    case FAULT_NO_CELL:
        return box.cells ? 0 : GRID_SQUARES;
    case FAULT_SECOND_STOT:
        return position->pieces[PIECE_STOT] & (position->pieces[PIECE_STOT] - 1);
    case FAULT_HALVES:
        return misfits(position);
    case FAULT_NO_HOLE:
        return box.holes ? 0 : GRID_SQUARES;
    case FAULT_CELL_APART:
        return box.cells & ~largest_part(box.cells);
    case FAULT_HOLE_APART:
        return box.holes & ~cells_around(box.cells);
    case FAULT_HOLE_SHARED:
        return shared_holes(box);
    case FAULT_TURNED_ORIGINAL:
        return is_turned_original(*position) ? box.holes : 0;
    default:
        return box_unsupported(position);
    }
}

Fault fault_first(const Position *position)
{
    Fault fault = 0;
    while (fault < FAULT_COUNT && !fault_squares(position, fault))
        fault++;
    return fault;
}

/* The shift that centres rows or columns first..last. An odd spare square goes before them. */
static int offset(int first, int last)
{
    return (BOX_GRID - (last - first)) / 2 - first;
}

static Cells shifted(Cells cells, int bits)
{
    return bits >= 0 ? cells << bits : cells >> -bits;
}

Position box_centred(Position position)
{
    Bounds bounds = cells_bounds(position.box.cells | position.box.holes);
    int bits = offset(bounds.first.row, bounds.last.row) * BOX_ROW_BITS +
               offset(bounds.first.column, bounds.last.column);
    position.box = (Box){shifted(position.box.cells, bits), shifted(position.box.holes, bits)};
    FOR_KINDS (kind, 0)
        position.pieces[kind] = shifted(position.pieces[kind], bits);
    return position;
}
