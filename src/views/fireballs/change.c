#include "views/fireballs/change.h"

/* A quarter turn clockwise about the grid's centre. */
static Fireball turned(const Game *game, Fireball ball)
{
    ball.at = (Square){ball.at.column, (uint16_t)(fireballs_size(game) - 1 - ball.at.row)};
    ball.direction = (uint8_t)((ball.direction + 2) % FIREBALL_DIRECTIONS);
    return ball;
}

static int sides(const Game *game)
{
    return fireballs_of(game)->mirrors ? CHANGE_SIDES : 1;
}

static void add(const Game *game, GridChange *change, bool adds, Fireball ball)
{
    change->edits[change->count++] = (Edit){fireballs_of(game)->history.moment.step, adds, ball};
}

static void add_on_each_side(const Game *game, GridChange *change, bool adds, Fireball ball)
{
    for (int i = 0; i < sides(game); i++, ball = turned(game, ball))
        add(game, change, adds, ball);
}

GridChange change_adding(const Game *game, Fireball ball)
{
    GridChange change = {.count = 0};
    add_on_each_side(game, &change, true, ball);
    return change;
}

GridChange change_emptying(const Game *game, Square square)
{
    GridChange change = {.count = 0};
    add_on_each_side(game, &change, false, (Fireball){.at = square});
    return change;
}

bool change_can_pick_from(Crowd crowd)
{
    bool can = crowd.count > 0 && crowd.count <= CHANGE_LARGEST_CROWD;
    for (size_t i = 0; can && i < crowd.count; i++)
        can = crowd.balls[i].mass <= FIREBALL_MAX_MASS; /* as an edit must be, to be saved */
    return can;
}

/* Takes the picked fireball, and its mirror images, out of one square. */
static void take_out(const Game *game, GridChange *change, Square square, Fireball picked)
{
    Crowd crowd = grid_crowd(&fireballs_of(game)->history.moment.grid, square);
    unsigned taken = 0; /* a bit for each side */
    if (!change_can_pick_from(crowd))
        return;
    add(game, change, false, (Fireball){.at = square});
    for (const Fireball *ball = crowd.balls; ball < crowd.balls + crowd.count; ball++) {
        Fireball image = picked;
        int side = 0;
        for (; side < sides(game); side++, image = turned(game, image)) {
            if (!(taken >> side & 1) && square_equal(image.at, square) &&
                crowd_has((Crowd){ball, 1}, &image))
                break;
        }
        taken |= 1U << side;
        if (side == sides(game))
            add(game, change, true, *ball);
    }
}

GridChange change_of_aim(const Game *game)
{
    const Aim *aim = game_state(game, &AIM_VIEW);
    GridChange change = {.count = 0};
    Fireball image = aim->picked;
    for (int i = 0; i < sides(game) && image.mass > 0; i++, image = turned(game, image)) {
        if (i == 0 || !square_equal(image.at, aim->picked.at)) /* the centre is its own image */
            take_out(game, &change, image.at, aim->picked);
    }
    Fireball ball = aim->ball;
    ball.at = fireballs_cursor(game);
    add_on_each_side(game, &change, true, ball);
    return change;
}
