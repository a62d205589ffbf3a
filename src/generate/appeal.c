/*
 * A move looks wrong if it passes up a turn that would let a shmoble out, or takes the shmobles
 * well away from the holes, or drops a smole into the last cell before one.
 */
#include "generate/appeal.h"

#include <string.h>

#include "box/motion.h"
#include "box/signs.h"

static bool frees_a_shmoble(const Position *position, Move move)
{
    Position after = *position;
    return box_move(&after, move) == OUTCOME_DONE &&
           box_shmobles_left(&after) < box_shmobles_left(position);
}

static bool passes_up_a_rescue(const Position *position, Move move)
{
    bool could = false;
    for (Move turn = 0; move_is_turn(turn); turn++)
        could |= frees_a_shmoble(position, turn);
    return could && !frees_a_shmoble(position, move);
}

/* How many cells the nearest shmoble is from a hole, by the shortest way round the walls. */
static int way_out(const Position *position)
{
    int length = 0;
    for (Cells near = position->box.holes; !(near & box_to_rescue(position)); length++)
        near |= cells_around(near) & position->box.cells;
    return length;
}

static bool smole_is_at_a_hole(const Position *position)
{
    return position->pieces[PIECE_SMOLE] & cells_around(position->box.holes);
}

static bool hangs(const Position *position, char sign)
{
    Cells piece = position->pieces[piece_signed(sign) - PIECES];
    Cells vacant = (position->box.cells | position->box.holes) & ~box_pieces(position);
    return cells_shift(piece, (Direction)position->turn) & vacant;
}

Appeal appeal_of(const Position *start, const char *win)
{
    enum { WELL_AWAY = 3 };
    Appeal appeal = {0};
    Position line[2] = {*start, *start};
    Position *before = &line[0];
    Position *after = &line[1];
    Cells used = 0;
    bool was_passing_up = false;
    int nearest = way_out(start);
    for (; *win; win++) {
        Move move = move_signed(*win);
        *before = *after;
        box_move(after, move);
        used |= motion_swept(before, move);
        bool is_passing_up = passes_up_a_rescue(before, move);
        bool looks_wrong = is_passing_up && !was_passing_up;
        was_passing_up = is_passing_up;
        appeal.slides += !move_is_turn(move);
        if (move_is_turn(move) && !box_is_won(after)) {
            bool retreats = !frees_a_shmoble(before, move) && way_out(after) >= nearest + WELL_AWAY;
            nearest = retreats || frees_a_shmoble(before, move) ? way_out(after)
                                                                : min_int(nearest, way_out(after));
            looks_wrong |= retreats || (smole_is_at_a_hole(after) && !smole_is_at_a_hole(before));
            appeal.hangs += hangs(after, SIGN_LONG_SHMOBLE) || hangs(after, SIGN_LOG);
        }
        appeal.surprises += looks_wrong;
    }
    appeal.unused = cells_count(start->box.cells & ~used);
    return appeal;
}

bool appeal_is_good(const Quality *quality, const Position *start)
{
    enum { MOST_SLIDES_IN_A_ROW = 2, MOST_WINS = 8, MOST_UNUSED = 3, LONGEST_LESSON = 7 };
    bool spins = strstr(quality->moves, "+++++") || strstr(quality->moves, "-----");
    if (quality->wins > MOST_WINS || quality->pumps || spins ||
        quality->most_slides > MOST_SLIDES_IN_A_ROW || (box_has_stot(start) && quality->jobs == 0))
        return false;
    Appeal appeal = appeal_of(start, quality->moves);
    if (strlen(quality->moves) <= LONGEST_LESSON)
        return appeal.hangs > 0;
    return appeal.surprises > 0 && appeal.hangs > 0 && appeal.unused <= MOST_UNUSED &&
           5 * (size_t)appeal.slides <= 2 * strlen(quality->moves);
}

bool appeal_length_matters(const Position *start, const char *win, bool *matters, Error *error)
{
    bool ok = true;
    *matters = true;
    for (Cells rest = box_extras(start); ok && *matters && rest; rest &= rest - 1) {
        Cells half = cells_first(rest);
        Position shorter = *start;
        box_put(&shorter, box_whole_piece(start, half), SIGN_EMPTY);
        box_put(&shorter, half, box_sign(start, half) == SIGN_LOG ? SIGN_LOG : SIGN_SHMOBLE);
        box_settle(&shorter);
        Position end = shorter;
        *matters = !box_play(&end, span_of(win), &(Error){0}) || !box_is_won(&end);
        if (*matters && !box_is_lost(&shorter))
            ok = quality_par_differs(&shorter, (int)strlen(win), matters, error);
    }
    return ok;
}
