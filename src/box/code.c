#include "box/code.h"

#include "box/fall.h"

FALL_INLINE BoxKey pack(const Position *position, bool has_extras)
{
    uint64_t stot =
        (uint64_t)__builtin_ctzll(position->pieces[PIECE_STOT] | (Cells)1 << KEY_NO_STOT);
    BoxKey key = {position->pieces[PIECE_SHMOBLE] | (uint64_t)position->turn << KEY_TOP_BYTE,
                  position->pieces[PIECE_SMOLE] | stot << KEY_TOP_BYTE};
    if (!has_extras)
        return key;
    Cells piece = position->pieces[PIECE_LONG_SHMOBLE];
    key.shmobles |= box_extras(position) | (uint64_t)__builtin_ffsll((long long)piece)
                                               << KEY_LONG_SHMOBLE;
    key.smoles |= box_extras(position) |
                  (uint64_t)((piece & cells_shift(piece, RIGHT)) != 0) << KEY_GOES_RIGHT |
                  (uint64_t)((piece & cells_shift(piece, DOWN)) != 0) << KEY_GOES_DOWN;
    return key;
}

FALL_INLINE Position unpack(Box box, BoxKey key, bool has_extras)
{
    Cells long_pieces = has_extras ? key.shmobles & key.smoles & GRID_SQUARES : 0;
    Cells first = has_extras ? (Cells)1 << (key.shmobles >> KEY_LONG_SHMOBLE) >> 1 : 0;
    Cells long_shmoble = first | cells_shift(first, RIGHT) * (key.smoles >> KEY_GOES_RIGHT & 1) |
                         cells_shift(first, DOWN) * (key.smoles >> KEY_GOES_DOWN);
    return (Position){box,
                      {key.shmobles & GRID_SQUARES & ~long_pieces,
                       key.smoles & GRID_SQUARES & ~long_pieces,
                       (Cells)1 << (key.smoles >> KEY_TOP_BYTE & KEY_NO_STOT) & GRID_SQUARES,
                       long_shmoble, long_pieces & ~long_shmoble},
                      .turn = (int)(key.shmobles >> KEY_TOP_BYTE & (BOX_TURNS - 1))};
}

BoxKey box_key(const Position *position)
{
    return box_extras(position) ? pack(position, true) : pack(position, false);
}

Position box_from_key(Box box, BoxKey key)
{
    return unpack(box, key, true);
}

/* Makes the turn after which a side is the floor, if there is one. Returns that move's bit. */
FALL_INLINE unsigned tilt(Position position, Direction side, BoxKey *after, bool has_extras)
{
    Move turn = move_tilting(&position, side);
    if (turn == MOVE_COUNT)
        return 0;
    position.turn = (int)side;
    fall_settle(&position, side, has_extras);
    after[turn] = pack(&position, has_extras);
    return (unsigned)!(position.pieces[PIECE_SMOLE] & position.box.holes) << turn;
}

/* A slide changes nothing in the key but the number of the stot's square. */
FALL_INLINE unsigned slide(BoxKey key, Cells stot, Cells targets, Direction side, BoxKey *after)
{
    static const int STEPS[] = {
        [DOWN] = BOX_ROW_BITS, [RIGHT] = 1, [UP] = -BOX_ROW_BITS, [LEFT] = -1};
    after[move_sliding(side)] =
        (BoxKey){key.shmobles, key.smoles + ((uint64_t)STEPS[side] << KEY_TOP_BYTE)};
    return (unsigned)((cells_shift(stot, side) & targets) != 0) << move_sliding(side);
}

/* Each side is written out, so that every shift is by a constant. */
FALL_INLINE unsigned all_moves(Box box, BoxKey key, BoxKey *after, bool has_extras)
{
    Position from = unpack(box, key, has_extras);
    Cells targets = fall_slides(&from, has_extras);
    return tilt(from, DOWN, after, has_extras) | tilt(from, RIGHT, after, has_extras) |
           tilt(from, UP, after, has_extras) | tilt(from, LEFT, after, has_extras) |
           slide(key, from.pieces[PIECE_STOT], targets, DOWN, after) |
           slide(key, from.pieces[PIECE_STOT], targets, RIGHT, after) |
           slide(key, from.pieces[PIECE_STOT], targets, UP, after) |
           slide(key, from.pieces[PIECE_STOT], targets, LEFT, after);
}

unsigned box_key_moves(Box box, BoxKey key, BoxKey after[MOVE_COUNT])
{
    if (box_key_is_won(key))
        return 0;
    return key.shmobles & key.smoles & GRID_SQUARES ? all_moves(box, key, after, true)
                                                    : all_moves(box, key, after, false);
}
