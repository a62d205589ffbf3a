/*
 * All creatures start to fall together and with the same acceleration, so one number, the depth,
 * says how far each has come: that far, or as far as it can go. A creature never has less far to go
 * than the one under it, so none overtakes another.
 */
#include "box/motion.h"

#include <math.h>
#include <stdlib.h>

#include "box/signs.h"
#include "util/common.h"

/* The share of a turn's time in which the box rotates. Creatures fall in the rest. */
static const double ROTATING = MOTION_FALL_BEGINS;

/* The share of a turn's time that a landing takes, and the most height that it squashes away. */
static const double LANDING = 0.11;
static const double SQUASH = 0.25;

/* The longest possible fall, in cells. It ends with just enough time left for the landing. */
static const double DEEPEST = BOX_GRID - 1;

Point point_of(Cells cell)
{
    Place place = cell_place(cell);
    return (Point){place.row, place.column};
}

static Point moved(Point point, Direction direction, double distance)
{
    Place step = place_beside((Place){0, 0}, direction);
    return (Point){point.row + step.row * distance, point.column + step.column * distance};
}

Sprite sprite_of(const Position *position, Cells cell)
{
    Sprite sprite = {box_sign(position, cell), point_of(cell), cell, .mood = MOOD_CALM};
    for (Direction side = DOWN; side <= LEFT; side++) {
        if (cells_shift(cell, side) & box_whole_piece(position, cell)) {
            sprite.is_half = true;
            sprite.mate = side;
        }
    }
    return sprite;
}

Point sprite_middle(const Sprite *sprite)
{
    return moved(sprite->at, sprite->mate, sprite->is_half ? 0.5 : 0);
}

/* How many cells a piece has to fall. The rear half of one that leaves follows into the hole. */
static int fall_length(const Position *position, Cells piece)
{
    Place from = cell_place(piece);
    Place to = cell_place(box_landing(position, piece));
    return abs(to.row - from.row) + abs(to.column - from.column);
}

/* When a fall of so many cells is over. */
static double landing_time(double length)
{
    return ROTATING + (1 - ROTATING - LANDING) * sqrt(length / DEEPEST);
}

/* A position that has just been turned, after its creatures have fallen `depth` cells. */
static Scene falling(const Position *position, double depth)
{
    Bounds bounds = cells_bounds(position->box.cells);
    Scene scene = {.box = position->box,
                   .centre = {(bounds.first.row + bounds.last.row) / 2.0,
                              (bounds.first.column + bounds.last.column) / 2.0},
                   .turn = position->turn};
    for (Cells rest = box_pieces(position); rest; rest &= rest - 1) {
        Cells cell = cells_first(rest);
        double length = fall_length(position, cell);
        if (depth >= length && box_landing(position, cell) & position->box.holes)
            continue;
        Sprite sprite = sprite_of(position, cell);
        sprite.at = moved(sprite.at, (Direction)position->turn, fmin(depth, length));
        sprite.mood = depth > 0 && depth < length ? MOOD_FALLING : MOOD_CALM;
        scene.sprites[scene.count++] = sprite;
    }
    return scene;
}

static int quarters(Move turn)
{
    return turn == MOVE_COUNTER ? -1 : (int)turn + 1;
}

/* The position when the box has stopped turning and nothing has fallen yet. */
static Position turned(const Position *before, Move turn)
{
    Position position = *before;
    position.turn = (before->turn + quarters(turn) + BOX_TURNS) % BOX_TURNS;
    return position;
}

Cells motion_landing(const Position *before, Move turn, Cells creature)
{
    Position position = turned(before, turn);
    return box_landing(&position, creature);
}

Scene scene_of(const Position *position)
{
    Scene scene = falling(position, 0);
    for (Sprite *sprite = scene.sprites; sprite < scene.sprites + scene.count; sprite++) {
        for (Move turn = 0; move_is_turn(turn) && sprite_role(sprite) == ROLE_SMOLE; turn++) {
            bool drops = motion_landing(position, turn, sprite->origin) & position->box.holes;
            if (drops && box_to_rescue(position) && !box_is_lost(position))
                sprite->mood = MOOD_ALARMED;
        }
    }
    return scene;
}

static int longest_fall(const Position *position)
{
    int longest = 0;
    for (Cells rest = box_fallers(position); rest; rest &= rest - 1)
        longest = max_int(longest, fall_length(position, cells_first(rest)));
    return longest;
}

Cells motion_swept(const Position *before, Move move)
{
    Position after = *before;
    box_move(&after, move);
    Cells swept = box_pieces(before) | box_pieces(&after);
    for (Cells rest = move_is_turn(move) ? box_fallers(before) : 0; rest; rest &= rest - 1) {
        Cells landing = motion_landing(before, move, cells_first(rest));
        for (Cells cell = cells_first(rest); cell != landing;
             cell = cells_shift(cell, (Direction)after.turn))
            swept |= cell;
    }
    return swept;
}

double motion_end(const Position *before, Move move)
{
    if (!move_is_turn(move))
        return 1;
    Position position = turned(before, move);
    int longest = longest_fall(&position);
    return longest > 0 ? landing_time(longest) + LANDING : ROTATING;
}

static Scene falling_at(const Position *position, double time)
{
    double share = (time - ROTATING) / (1 - ROTATING - LANDING);
    Scene scene = falling(position, DEEPEST * share * share);
    for (Sprite *sprite = scene.sprites; sprite < scene.sprites + scene.count; sprite++) {
        int length = fall_length(position, sprite->origin);
        double landed = (time - landing_time(length)) / LANDING;
        if (length > 0 && landed >= 0 && landed < 1 && time < 1) {
            sprite->mood = MOOD_LANDING;
            sprite->squash = sprite->is_half ? 0 : SQUASH * sin(landed * M_PI);
        }
    }
    return scene;
}

/* From 0 to 1, starting and stopping gently. */
static double eased(double time)
{
    return time * time * (3 - 2 * time);
}

Scene scene_during(const Position *before, Move move, double time)
{
    if (move_is_turn(move) && time >= ROTATING) {
        Position position = turned(before, move);
        return falling_at(&position, time);
    }
    Scene scene = scene_of(before);
    if (move_is_turn(move)) {
        scene.turn += quarters(move) * eased(time / ROTATING);
        return scene;
    }
    for (int i = 0; i < scene.count; i++) {
        if (scene.sprites[i].sign == SIGN_STOT)
            scene.sprites[i].at = moved(scene.sprites[i].at, move_direction(move), eased(time));
    }
    return scene;
}

int scene_step_count(const Position *before, Move move)
{
    if (!move_is_turn(move))
        return 1;
    Position position = turned(before, move);
    return (move == MOVE_HALF) + 1 + longest_fall(&position);
}

Scene scene_step(const Position *before, Move move, int step)
{
    if (!move_is_turn(move))
        return scene_during(before, move, 1);
    int depth = step - (move == MOVE_HALF);
    Position position = turned(before, depth < 0 ? MOVE_CLOCKWISE : move);
    return falling(&position, max_int(depth, 0));
}

/* The sine of an angle in quarter turns. It is exact at whole ones, where the box is at rest. */
static double sine(double angle)
{
    double value = sin(angle * M_PI / 2);
    return angle == round(angle) ? round(value) : value;
}

Point scene_project(const Scene *scene, Point point)
{
    double across = sine(scene->turn);
    double along = sine(scene->turn + 1);
    double row = point.row - scene->centre.row;
    double column = point.column - scene->centre.column;
    return (Point){scene->centre.row + row * along + column * across,
                   scene->centre.column + column * along - row * across};
}

int scene_walls(const Scene *scene, Wall walls[SCENE_MAX_WALLS])
{
    int count = 0;
    for (Cells rest = scene->box.cells; rest; rest &= rest - 1) {
        for (Direction side = DOWN; side <= LEFT; side++) {
            if (cells_shift(cells_first(rest), side) & (scene->box.cells | scene->box.holes))
                continue;
            Point middle = moved(point_of(cells_first(rest)), side, 0.5);
            Direction along = direction_in_box(side, 1);
            walls[count++] = (Wall){moved(middle, along, -0.5), moved(middle, along, 0.5)};
        }
    }
    return count;
}
