#include "views/fireballs/picture/sight.h"

#include <math.h>

#include "views/fireballs/change.h"

enum {
    FLIGHT_MS = 650,
    BURST_MS = 650,
    FASTEST_PACE_MS = 150,  /* a run that is any faster could not be followed */
    MOST_IN_MOTION = 20000, /* more fireballs than this neither fly nor show their next landing */
};

/* Turns the time since a stride into a time of the flight. False once the stride is over. */
static bool time_stride(Stride stride, bool is_halfway, Flight *flight, int64_t elapsed_ms)
{
    size_t from = 0;
    bool has_meeting = grid_next_meeting(flight->landed, &from).count > 0;
    bool flies = stride.halves != 1 || is_halfway;
    bool bursts = has_meeting && stride.halves != -1 && !is_halfway;
    double flight_ms = flies * FLIGHT_MS;
    double burst_ms = bursts * BURST_MS;
    double whole_ms = flight_ms + burst_ms;
    double ms = (double)elapsed_ms * (stride.pace_ms ? whole_ms / stride.pace_ms : 1);
    if (ms >= whole_ms)
        return false;
    ms = stride.halves < 0 ? whole_ms - ms : ms;
    if (ms >= flight_ms) {
        flight->time = 1 + (bursts ? (ms - flight_ms) / burst_ms : 0);
        return true;
    }
    double share = ms / flight_ms;
    flight->time = stride.pace_ms ? share : share * share * (3 - 2 * share);
    return true;
}

/* A stride forwards ends in a landing that the history has, and undo flies the next one back. */
static bool find_motion(const Game *game, int64_t elapsed_ms, Sight *sight)
{
    const FireballHistory *history = &fireballs_of(game)->history;
    Stride stride = fireballs_of(game)->stride;
    const Grid *landed = fireball_history_landed(history);
    if (elapsed_ms > FLIGHT_MS + BURST_MS || stride.halves == 0 ||
        (stride.pace_ms && stride.pace_ms < FASTEST_PACE_MS) ||
        landed->count + history->moment.grid.count > (size_t)2 * MOST_IN_MOTION)
        return false;
    Flight flight = stride.halves > 0 ? (Flight){&sight->own, landed, 0}
                                      : (Flight){&history->moment.grid, &sight->own, 0};
    if (!(stride.halves > 0 ? grid_move_back(landed, &sight->own)
                            : grid_move(&history->moment.grid, &sight->own)) ||
        !time_stride(stride, history->halfway, &flight, elapsed_ms))
        return false;
    sight->flight = flight;
    sight->next = flight.time < 1 ? flight.landed : &sight->none;
    return true;
}

static void find_rest(const Game *game, Sight *sight)
{
    const FireballHistory *history = &fireballs_of(game)->history;
    const Grid *grid = &history->moment.grid;
    GridChange aimed = fireballs_aimed(game) ? change_of_aim(game) : (GridChange){.count = 0};
    if (aimed.count > 0 &&
        fireball_history_preview(history, aimed.edits, aimed.count, &sight->preview))
        grid = &sight->preview.grid;
    sight->flight = (Flight){grid, &history->ahead, history->halfway};
    if (history->halfway) {
        sight->next = &history->ahead;
        return;
    }
    sight->met = &history->moment.landed;
    if (!sight->is_quiet && grid->count <= MOST_IN_MOTION && grid_move(grid, &sight->own))
        sight->next = &sight->own;
    Crowd chosen = grid->count <= SIGHT_MOST_WAYS ? (Crowd){grid->balls, grid->count}
                                                  : grid_crowd(grid, sight->cursor);
    for (; (size_t)sight->way_count < chosen.count && sight->way_count < SIGHT_MOST_WAYS;
         sight->way_count++)
        sight->ways[sight->way_count] = chosen.balls[sight->way_count];
}

static void add_mark(Sight *sight, Square square, char sign)
{
    sight->marks[sight->mark_count++] = (Mark){{square.row, square.column}, sign};
}

static void find_marks(const Game *game, Sight *sight)
{
    const FireballHistory *history = &fireballs_of(game)->history;
    int size = fireballs_size(game);
    Fireball ball;
    Square square;
    if (sight->is_moving) {
        bool has_stepped = fireballs_of(game)->stride.halves > 0 && !history->halfway;
        if (trail_at(&history->trail, size, history->moment.step - has_stepped, &ball))
            sight->marks[sight->mark_count++] =
                (Mark){flight_spot(&ball, size, fmin(sight->flight.time, 1)), '@'};
        return;
    }
    if (!fireball_history_followed(history, &ball))
        return;
    if (fireball_history_followed_from(history, &square))
        add_mark(sight, square, 'o');
    if (fireball_history_followed_to(history, &square))
        add_mark(sight, square, 'X');
    add_mark(sight, ball.at, '@');
}

static int64_t heavy_in(const Grid *grid)
{
    enum { SAMPLES = 100, LEAST = 20 };
    int64_t heavy = LEAST;
    for (size_t i = 0; i < grid->count; i += 1 + grid->count / SAMPLES)
        heavy = grid->balls[i].mass > heavy ? grid->balls[i].mass : heavy;
    return heavy;
}

int64_t sight_heavy_mass(const Game *game)
{
    const Episode *episode = fireball_history_episode(&fireballs_of(game)->history);
    int64_t heavy = heavy_in(&episode->source->problem.grid);
    for (size_t i = 0; i < episode->edit_count; i++) {
        int64_t mass = episode->source->edits[i].ball.mass;
        heavy = mass > heavy ? mass : heavy;
    }
    return heavy;
}

void sight_of_grid(const Grid *grid, Sight *sight)
{
    *sight = (Sight){
        {grid, &sight->none, 0}, &sight->none, &sight->none, heavy_in(grid), .is_quiet = true};
}

void sight_at(const Game *game, int64_t elapsed_ms, Sight *sight)
{
    *sight = (Sight){.met = &sight->none,
                     .next = &sight->none,
                     .heavy = sight_heavy_mass(game),
                     .is_quiet = game->display.focus != PANEL_FIREBALLS,
                     .cursor = fireballs_cursor(game)};
    sight->is_moving = find_motion(game, elapsed_ms, sight);
    if (!sight->is_moving)
        find_rest(game, sight);
    if (sight->is_quiet)
        sight->way_count = 0;
    else
        find_marks(game, sight);
}

void sight_free(Sight *sight)
{
    grid_free(&sight->own);
    moment_free(&sight->preview);
}

double sight_weight(const Sight *sight, int64_t mass)
{
    return fmin(sqrt((double)mass / (double)sight->heavy), 1);
}
