#include "views/box/animation.h"

#include "box/signs.h"

enum { QUARTER_TURN_MS = 600, HALF_TURN_MS = 800, SLIDE_MS = 90, WIN_MS = 1400, PERFECT_MS = 2600 };

/* Each creature's shade. The rules do not tell creatures apart, so this tracks each one. */
typedef struct {
    uint8_t by_square[BOX_GRID * BOX_ROW_BITS];
    uint8_t rescued[BOX_SQUARES];
    int rescued_count;
} Shades;

static uint8_t *shade_at(Shades *shades, Cells square)
{
    return &shades->by_square[__builtin_ctzll(square)];
}

static void follow(Shades *shades, const Position *before, Move move)
{
    Shades earlier = *shades;
    for (Cells rest = move_is_turn(move) ? box_fallers(before) : 0; rest; rest &= rest - 1) {
        Cells creature = cells_first(rest);
        Cells landing = motion_landing(before, move, creature);
        *shade_at(shades, landing) = *shade_at(&earlier, creature);
        if (landing & before->box.holes && box_sign(before, creature) == SIGN_SHMOBLE)
            shades->rescued[shades->rescued_count++] = *shade_at(&earlier, creature);
        if (landing & before->box.holes &&
            creature == cells_first(before->pieces[PIECE_LONG_SHMOBLE]))
            shades->rescued[shades->rescued_count++] = SHADE_LONG;
    }
}

/* Finds the shades by replaying the moves. To stay quick, it reassigns them every 512 moves. */
static Shades shades_at(const History *history, uint32_t moves)
{
    enum { DEALT_EVERY = 512 };
    uint32_t dealt = moves - moves % DEALT_EVERY;
    Position position = history_at(history, dealt).position;
    Shades shades = {.rescued_count =
                         box_shmobles_left(&history->puzzle.start) - box_shmobles_left(&position)};
    BoxFrame first = box_frame_at_rest(&position);
    for (int i = 0; i < first.count; i++)
        *shade_at(&shades, first.figures[i].sprite.origin) = (uint8_t)first.figures[i].shade;
    while (dealt++ < moves) {
        Entry next = history_at(history, dealt);
        follow(&shades, &position, move_signed(next.step));
        position = next.position;
    }
    return shades;
}

static BoxFrame shaded(Scene scene, Shades *shades)
{
    BoxFrame frame = box_frame_of(&scene);
    for (int i = 0; i < frame.count; i++)
        frame.figures[i].shade = *shade_at(shades, frame.figures[i].sprite.origin);
    return frame;
}

/* Adds a dazed smole under the hole, unless more of the box is there. */
static void show_below(BoxFrame *frame, Cells hole, int shade)
{
    Place below = place_beside(cell_place(hole), (Direction)frame->turn);
    Cells square = cell_at(below);
    if (!((square | cells_around(square)) & frame->box.cells))
        frame->figures[frame->count++] = (Figure){
            {SIGN_SMOLE, {below.row, below.column}, hole, .mood = MOOD_DAZED}, shade, false};
}

/* Each smole that fell leaves a ghost where it stood, and a trail down to the hole. */
static void show_the_fallen(BoxFrame *frame, const Position *before, Move turn, Shades *shades)
{
    Direction down = (Direction)frame->turn;
    for (Cells rest = before->pieces[PIECE_SMOLE]; rest; rest &= rest - 1) {
        Cells smole = cells_first(rest);
        Cells hole = motion_landing(before, turn, smole) & before->box.holes;
        if (!hole)
            continue;
        for (Cells cell = smole; cell != hole; cell = cells_shift(cell, down))
            frame->trail |= cell;
        if (!(hole & frame->trail))
            show_below(frame, hole, *shade_at(shades, smole));
        frame->trail |= hole;
        frame->figures[frame->count++] =
            (Figure){{SIGN_SMOLE, point_of(smole), smole, .mood = MOOD_DAZED}, .is_ghost = true};
    }
}

static BoxFrame frame_after(const Position *before, Move move, Shades *shades)
{
    Position after = *before;
    box_move(&after, move);
    Shades earlier = *shades;
    follow(shades, before, move);
    BoxFrame frame = shaded(scene_of(&after), shades);
    if (box_is_lost(&after)) {
        frame.walls = INK_WALL_LOST;
        show_the_fallen(&frame, before, move, &earlier);
    }
    return frame;
}

BoxFrame animation_after_turn(const Game *game, Move turn)
{
    const History *history = &game->play.history;
    Shades shades = shades_at(history, history->present.moves);
    BoxFrame frame = frame_after(game_position(game), turn, &shades);
    if (game_is_still(game))
        box_frame_hold_still(&frame);
    return frame;
}

static int count_shmobles(const BoxFrame *frame)
{
    int count = 0;
    bool has_long = false;
    for (int i = 0; i < frame->count; i++) {
        count += frame->figures[i].sprite.sign == SIGN_SHMOBLE;
        has_long |= frame->figures[i].sprite.sign == SIGN_LONG_SHMOBLE;
    }
    return count + has_long;
}

static void celebrate(Animation *animation, const Game *game, double since_ms)
{
    const Entry *entry = game_entry(game);
    animation->is_won = true;
    animation->is_perfect = !entry->helped && (int)entry->moves == game_puzzle(game)->par;
    animation->frame.walls = animation->is_perfect ? INK_WALL_PERFECT : INK_WALL_WON;
    double share = since_ms / (animation->is_perfect ? PERFECT_MS : WIN_MS);
    animation->will_change = share < 1;
    animation->celebration = animation->will_change ? share : 1;
}

/* A piece that is in its place already has a ghost only if it takes part in the goal's contact. */
static void show_goal(BoxFrame *frame, const Goal *goal, const Position *now)
{
    const Position *then = &goal->position;
    Direction down = (Direction)then->turn;
    Cells above = goal->kind == GOAL_LINE_UP ? 0 : then->pieces[goal->contact.piece];
    if (goal->contact.way < CONTACT_PROPPED)
        above &= cells_shift(then->pieces[goal->contact.way], direction_opposite(down));
    for (Cells rest = box_pieces(then); rest; rest &= rest - 1) {
        Cells cell = cells_first(rest);
        if (box_whole_piece(then, cell) &
            (~now->pieces[box_kind(then, cell)] | above | cells_shift(above, down)))
            frame->figures[frame->count++] = (Figure){sprite_of(then, cell), .is_ghost = true};
    }
}

static Animation animation_of_moves(const Game *game, int64_t elapsed_ms)
{
    const History *history = &game->play.history;
    const Entry *entry = &history->present;
    Shades shades = shades_at(history, entry->moves - (entry->moves > 0));
    if (entry->moves == 0)
        return (Animation){.frame = shaded(scene_of(&entry->position), &shades)};
    const Entry earlier = history_at(history, entry->moves - 1);
    const Position *before = &earlier.position;
    Move move = move_signed(entry->step);
    double whole_ms = move == MOVE_HALF    ? HALF_TURN_MS
                      : move_is_turn(move) ? QUARTER_TURN_MS
                                           : SLIDE_MS;
    double time_ms = (double)elapsed_ms;
    if (game_is_still(game) && move_is_turn(move)) { /* only the fall is seen */
        whole_ms = QUARTER_TURN_MS;
        time_ms += whole_ms * MOTION_FALL_BEGINS + 1;
    }
    double since_ms = time_ms - whole_ms * motion_end(before, move);
    Animation animation = {.will_change = since_ms < 0};
    if (animation.will_change) {
        animation.frame = shaded(scene_during(before, move, time_ms / whole_ms), &shades);
        animation.frame.is_moving = true;
        follow(&shades, before, move);
    } else {
        animation.frame = frame_after(before, move, &shades);
    }
    animation.rescued =
        box_shmobles_left(&history->puzzle.start) - count_shmobles(&animation.frame);
    for (int i = 0; i < animation.rescued; i++)
        animation.shades[i] = shades.rescued[i];
    if (!animation.will_change && box_is_won(&entry->position) && animation.rescued > 0)
        celebrate(&animation, game, since_ms);
    return animation;
}

Animation animation_at(const Game *game, int64_t elapsed_ms)
{
    Animation animation = animation_of_moves(game, elapsed_ms);
    const Position *now = game_position(game);
    if (game->play.goal.moves > 0 && game->play.shows_goal && !animation.frame.is_moving &&
        !box_is_lost(now))
        show_goal(&animation.frame, &game->play.goal, now);
    if (game_is_still(game))
        box_frame_hold_still(&animation.frame);
    return animation;
}
