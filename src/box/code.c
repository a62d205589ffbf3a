#include "box/code.h"

#include "box/fall.h"

FALL_INLINE BoxCode pack(const Position *position, bool has_extras)
{
    uint64_t stot =
        (uint64_t)__builtin_ctzll(position->pieces[PIECE_STOT] | (Cells)1 << CODE_NO_STOT);
    BoxCode code = {position->pieces[PIECE_SHMOBLE] | (uint64_t)position->turn << CODE_TOP_BYTE,
                    position->pieces[PIECE_SMOLE] | stot << CODE_TOP_BYTE};
    if (!has_extras)
        return code;
    Cells piece = position->pieces[PIECE_LONG_SHMOBLE];
    code.shmobles |= box_extras(position) | (uint64_t)__builtin_ffsll((long long)piece)
                                                << CODE_LONG_SHMOBLE;
    code.smoles |= box_extras(position) |
                   (uint64_t)((piece & cells_shift(piece, RIGHT)) != 0) << CODE_GOES_RIGHT |
                   (uint64_t)((piece & cells_shift(piece, DOWN)) != 0) << CODE_GOES_DOWN;
    return code;
}

FALL_INLINE Position unpack(Box box, BoxCode code, bool has_extras)
{
    Cells long_pieces = has_extras ? code.shmobles & code.smoles & GRID_SQUARES : 0;
    Cells first = has_extras ? (Cells)1 << (code.shmobles >> CODE_LONG_SHMOBLE) >> 1 : 0;
    Cells long_shmoble = first | cells_shift(first, RIGHT) * (code.smoles >> CODE_GOES_RIGHT & 1) |
                         cells_shift(first, DOWN) * (code.smoles >> CODE_GOES_DOWN);
    return (Position){box,
                      {code.shmobles & GRID_SQUARES & ~long_pieces,
                       code.smoles & GRID_SQUARES & ~long_pieces,
                       (Cells)1 << (code.smoles >> CODE_TOP_BYTE & CODE_NO_STOT) & GRID_SQUARES,
                       long_shmoble, long_pieces & ~long_shmoble},
                      .turn = (int)(code.shmobles >> CODE_TOP_BYTE & (BOX_TURNS - 1))};
}

BoxCode box_code(const Position *position)
{
    return box_extras(position) ? pack(position, true) : pack(position, false);
}

Position box_from_code(Box box, BoxCode code)
{
    return unpack(box, code, true);
}

/* Makes the turn after which a side is the floor, if there is one. Returns that move's bit. */
FALL_INLINE unsigned tilt(Position position, Direction side, BoxCode *after, bool has_extras)
{
    Move turn = move_tilting(&position, side);
    if (turn == MOVE_COUNT)
        return 0;
    position.turn = (int)side;
    fall_settle(&position, side, has_extras);
    after[turn] = pack(&position, has_extras);
    return (unsigned)!(position.pieces[PIECE_SMOLE] & position.box.holes) << turn;
}

/* A slide changes nothing in the code but the number of the stot's square. */
FALL_INLINE unsigned slide(BoxCode code, Cells stot, Cells targets, Direction side, BoxCode *after)
{
    static const int STEPS[] = {
        [DOWN] = BOX_ROW_BITS, [RIGHT] = 1, [UP] = -BOX_ROW_BITS, [LEFT] = -1};
    after[move_sliding(side)] =
        (BoxCode){code.shmobles, code.smoles + ((uint64_t)STEPS[side] << CODE_TOP_BYTE)};
    return (unsigned)((cells_shift(stot, side) & targets) != 0) << move_sliding(side);
}

/* Each side is written out, so that every shift is by a constant. */
FALL_INLINE unsigned all_moves(Box box, BoxCode code, BoxCode *after, bool has_extras)
{
    Position from = unpack(box, code, has_extras);
    Cells targets = fall_slides(&from, has_extras);
    return tilt(from, DOWN, after, has_extras) | tilt(from, RIGHT, after, has_extras) |
           tilt(from, UP, after, has_extras) | tilt(from, LEFT, after, has_extras) |
           slide(code, from.pieces[PIECE_STOT], targets, DOWN, after) |
           slide(code, from.pieces[PIECE_STOT], targets, RIGHT, after) |
           slide(code, from.pieces[PIECE_STOT], targets, UP, after) |
           slide(code, from.pieces[PIECE_STOT], targets, LEFT, after);
}

unsigned box_code_moves(Box box, BoxCode code, BoxCode after[MOVE_COUNT])
{
    if (box_code_is_won(code))
        return 0;
    return code.shmobles & code.smoles & GRID_SQUARES ? all_moves(box, code, after, true)
                                                      : all_moves(box, code, after, false);
}
