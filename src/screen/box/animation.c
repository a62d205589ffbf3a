#include "screen/box/animation.h"

#include "box/signs.h"

enum { QUARTER_TURN_MS = 700, HALF_TURN_MS = 900, SLIDE_MS = 90, WIN_MS = 1400, PERFECT_MS = 2600 };

/* Who is who. The rules do not tell one shmoble from another, so this follows each through. */
typedef struct {
    uint8_t shades[BOX_GRID * BOX_ROW_BITS]; /* by square */
    uint8_t rescued[BOX_SQUARES];
    int rescued_count;
} Cast;

static uint8_t *shade_at(Cast *cast, Cells square)
{
    return &cast->shades[__builtin_ctzll(square)];
}

static void follow(Cast *cast, const Position *before, Move move)
{
    Cast earlier = *cast;
    for (Cells rest = move_is_turn(move) ? box_creatures(before) : 0; rest; rest &= rest - 1) {
        Cells creature = cells_first(rest);
        Cells landing = motion_landing(before, move, creature);
        *shade_at(cast, landing) = *shade_at(&earlier, creature);
        if (landing & before->box.holes && creature & before->shmobles)
            cast->rescued[cast->rescued_count++] = *shade_at(&earlier, creature);
    }
}

/* In a very long game the shades are dealt anew now and then, so that this stays quick. */
static Cast cast_at(const History *history, size_t index)
{
    enum { DEALT_EVERY = 512 };
    size_t dealt = index - history_at(history, index).moves % DEALT_EVERY;
    Position position = history_at(history, dealt).position;
    Cast cast = {.rescued_count = cells_count(history_puzzle(history)->start.shmobles) -
                                  cells_count(position.shmobles)};
    Tableau first = tableau_at_rest(&position);
    for (int i = 0; i < first.count; i++)
        *shade_at(&cast, first.figures[i].sprite.origin) = (uint8_t)first.figures[i].shade;
    while (dealt++ < index) {
        Entry next = history_at(history, dealt);
        follow(&cast, &position, move_signed(next.step));
        position = next.position;
    }
    return cast;
}

static Tableau dressed(Scene scene, Cast *cast)
{
    Tableau tableau = tableau_of(&scene);
    for (int i = 0; i < tableau.count; i++)
        tableau.figures[i].shade = *shade_at(cast, tableau.figures[i].sprite.origin);
    return tableau;
}

/* A dazed smole under the hole, unless more of the box is there. */
static void show_below(Tableau *tableau, Cells hole, int shade)
{
    Place below = place_beside(cell_place(hole), (Direction)tableau->turn);
    Cells square = cell_at(below);
    if (!((square | cells_around(square)) & tableau->box.cells))
        tableau->figures[tableau->count++] =
            (Figure){{SIGN_SMOLE, {below.row, below.column}, hole, MOOD_DAZED, 0}, shade, false};
}

/* Each smole that fell leaves a ghost where it stood, and a trail down to the hole. */
static void show_the_fallen(Tableau *tableau, const Position *before, Move turn, Cast *cast)
{
    Direction down = (Direction)tableau->turn;
    for (Cells rest = before->smoles; rest; rest &= rest - 1) {
        Cells smole = cells_first(rest);
        Cells hole = motion_landing(before, turn, smole) & before->box.holes;
        if (!hole)
            continue;
        for (Cells cell = smole; cell != hole; cell = cells_shift(cell, down))
            tableau->trail |= cell;
        if (!(hole & tableau->trail))
            show_below(tableau, hole, *shade_at(cast, smole));
        tableau->trail |= hole;
        tableau->figures[tableau->count++] =
            (Figure){{SIGN_SMOLE, point_of(smole), smole, MOOD_DAZED, 0}, .is_ghost = true};
    }
}

static Tableau tableau_after(const Position *before, Move move, Cast *cast)
{
    Position after = *before;
    box_move(&after, move);
    Cast earlier = *cast;
    follow(cast, before, move);
    Tableau tableau = dressed(scene_of(&after), cast);
    if (box_is_lost(&after)) {
        tableau.walls = INK_WALL_LOST;
        show_the_fallen(&tableau, before, move, &earlier);
    }
    return tableau;
}

Tableau stage_after_turn(const Game *game, Move turn)
{
    const History *history = &game->play.history;
    Cast cast = cast_at(history, history->index);
    return tableau_after(history_position(history), turn, &cast);
}

static int count_shmobles(const Tableau *tableau)
{
    int count = 0;
    for (int i = 0; i < tableau->count; i++)
        count += tableau->figures[i].sprite.sign == SIGN_SHMOBLE;
    return count;
}

static void celebrate(Stage *stage, const Game *game, double since_ms)
{
    const Entry *entry = history_entry(&game->play.history);
    stage->is_won = true;
    stage->is_perfect =
        !entry->helped && (int)entry->moves == history_puzzle(&game->play.history)->par;
    stage->tableau.walls = stage->is_perfect ? INK_WALL_PERFECT : INK_WALL_WON;
    double share = since_ms / (stage->is_perfect ? PERFECT_MS : WIN_MS);
    stage->will_change = share < 1;
    stage->celebration = stage->will_change ? share : 1;
}

/* A piece that is in its place already needs no ghost. */
static void show_goal(Tableau *tableau, const Position *goal, const Position *now)
{
    for (Cells rest = box_creatures(goal) | goal->stot; rest; rest &= rest - 1) {
        Cells cell = cells_first(rest);
        if (box_sign(goal, cell) != box_sign(now, cell))
            tableau->figures[tableau->count++] = (Figure){
                {box_sign(goal, cell), point_of(cell), cell, MOOD_CALM, 0}, .is_ghost = true};
    }
}

static Stage stage_of_moves(const Game *game, int64_t elapsed_ms)
{
    const History *history = &game->play.history;
    const Entry *entry = history_entry(history);
    Cast cast = cast_at(history, history->index - (entry->moves > 0));
    if (entry->moves == 0)
        return (Stage){.tableau = dressed(scene_of(&entry->position), &cast)};
    const Entry earlier = history_at(history, history->index - 1);
    const Position *before = &earlier.position;
    Move move = move_signed(entry->step);
    double whole_ms = move == MOVE_HALF    ? HALF_TURN_MS
                      : move_is_turn(move) ? QUARTER_TURN_MS
                                           : SLIDE_MS;
    double since_ms = (double)elapsed_ms - whole_ms * motion_end(before, move);
    Stage stage = {.will_change = since_ms < 0};
    if (stage.will_change) {
        stage.tableau = dressed(scene_during(before, move, (double)elapsed_ms / whole_ms), &cast);
        stage.tableau.is_moving = true;
        follow(&cast, before, move);
    } else {
        stage.tableau = tableau_after(before, move, &cast);
    }
    stage.rescued =
        cells_count(history_puzzle(history)->start.shmobles) - count_shmobles(&stage.tableau);
    for (int i = 0; i < stage.rescued; i++)
        stage.shades[i] = cast.rescued[i];
    if (!stage.will_change && box_is_won(&entry->position) && stage.rescued > 0)
        celebrate(&stage, game, since_ms);
    return stage;
}

Stage stage_of(const Game *game, int64_t elapsed_ms)
{
    Stage stage = stage_of_moves(game, elapsed_ms);
    const Position *now = history_position(&game->play.history);
    if (game->play.goal.moves > 0 && !stage.tableau.is_moving && !box_is_lost(now))
        show_goal(&stage.tableau, &game->play.goal.position, now);
    return stage;
}
