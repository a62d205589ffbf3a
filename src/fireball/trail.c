#include "fireball/trail.h"

#include <stdlib.h>
#include <string.h>

#include "util/buffer.h"

Fireball trail_heir(Fireball ball, Crowd met)
{
    return met.count > 1 ? fireball_piece(fireball_merge(met), ball.at, ball.direction / 2) : ball;
}

void trail_free(Trail *trail)
{
    free(trail->points);
    *trail = (Trail){0};
}

static void insert(Trail *trail, size_t index, Waypoint point)
{
    trail->points = array_reserve(trail->points, &trail->capacity, trail->count + 1, sizeof point);
    memmove(trail->points + index + 1, trail->points + index,
            (trail->count++ - index) * sizeof point);
    trail->points[index] = point;
}

void trail_begin(Trail *trail, int64_t step, Fireball ball)
{
    trail_free(trail);
    trail->last_step = step;
    insert(trail, 0, (Waypoint){step, ball});
}

static Fireball flown(Waypoint point, int size, int64_t step)
{
    point.ball.at = fireball_landing(&point.ball, size, (int)((step - point.step) % size));
    return point.ball;
}

bool trail_at(const Trail *trail, int size, int64_t step, Fireball *ball)
{
    size_t count = step > trail->last_step ? 0 : trail->count;
    while (count > 0 && trail->points[count - 1].step > step)
        count--;
    if (count > 0)
        *ball = flown(trail->points[count - 1], size, step);
    return count > 0;
}

/* Extends the trail one step back. A piece is traced to the heaviest fireball of its merge. */
static void extend_back(Trail *trail, const Moment *moment)
{
    Fireball first = trail->points[0].ball;
    Crowd met = grid_crowd(&moment->landed, first.at);
    Crowd here = grid_crowd(&moment->grid, first.at);
    bool is_piece =
        fireball_has_pieces(here, met) && crowd_has((Crowd){here.balls, FIREBALL_PIECES}, &first);
    if (met.count == 1 ? !crowd_has(met, &first) : !is_piece)
        return; /* it was added by hand */
    Waypoint point = {moment->step, met.balls[0]};
    for (size_t i = 1; i < met.count; i++)
        point.ball = met.balls[i].mass > point.ball.mass ? met.balls[i] : point.ball;
    insert(trail, 0,
           (Waypoint){moment->step - 1, flown(point, moment->grid.size, moment->step - 1)});
}

void trail_extend(Trail *trail, const Moment *moment)
{
    if (trail->count > 0 && moment->step == trail->points[0].step)
        extend_back(trail, moment);
    if (trail->count == 0 || trail->has_ended || moment->step <= trail->last_step)
        return;
    Fireball ball = flown(trail->points[trail->count - 1], moment->grid.size, moment->step);
    Crowd met = grid_crowd(&moment->landed, ball.at);
    ball = trail_heir(ball, met);
    trail->has_ended = !crowd_has(grid_crowd(&moment->grid, ball.at), &ball);
    trail->last_step = moment->step - trail->has_ended;
    if (!trail->has_ended && met.count > 1)
        insert(trail, trail->count, (Waypoint){moment->step, ball});
}
