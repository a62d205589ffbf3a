#include "words/square.h"

#include <inttypes.h>

#include "fireball/flight.h"
#include "words/fireballs.h"

enum { MOST_TERMS = 8 };

static Crowd shown_here(const Game *game)
{
    return grid_crowd(fireball_history_shown(&game->fireballs.history), game_cursor(game));
}

static Crowd landed_here(const Game *game)
{
    return grid_crowd(fireball_history_landed(&game->fireballs.history), game_cursor(game));
}

static Phrase square_after(const Game *game, const Fireball *ball, int steps)
{
    return words_square(fireball_landing(ball, game_grid_size(game), steps));
}

static void add_laps(const Game *game, const Fireball *ball, Buffer *lines)
{
    int size = game_grid_size(game);
    if (flight_distance(ball, size) != ball->speed)
        buffer_format(lines, "shown without laps: %" PRId32 " mod %d = %d\n", ball->speed, size,
                      ball->speed % size);
}

static void add_figures(const Fireball *ball, Buffer *lines)
{
    static const char *const WAYS[FIREBALL_DIRECTIONS] = {
        "up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"};
    buffer_format(lines, "mass %" PRId64 ", speed %" PRId32 ", %s (%d)", ball->mass, ball->speed,
                  WAYS[ball->direction], ball->direction);
}

void words_fireball(const Game *game, const Fireball *ball, Buffer *lines)
{
    add_figures(ball, lines);
    buffer_format(lines, "\nlands on %s\n", square_after(game, ball, 1).string);
    add_laps(game, ball, lines);
}

Phrase words_totals(const Game *game)
{
    const Grid *grid = &game->fireballs.history.moment.grid;
    return phrase_of(
        BY_COUNT(grid->count, "%zu fireball, mass %" PRId64, "%zu fireballs, mass %" PRId64),
        grid->count, grid_mass(grid));
}

Phrase words_coming(const Grid *landed)
{
    size_t from = 0;
    Crowd first = grid_next_meeting(landed, &from);
    size_t meetings = first.count > 0;
    while (grid_next_meeting(landed, &from).count > 0)
        meetings++;
    if (meetings == 1)
        return phrase_of("Next: %zu meet at %s", first.count, words_square(first.balls->at).string);
    return meetings > 0 ? phrase_of("Next: %zu meetings", meetings) : (Phrase){{0}};
}

Phrase words_square_heading(const Game *game)
{
    Crowd met = landed_here(game);
    Square square = game_cursor(game);
    if (met.count < 2)
        return phrase_of("Row %d, column %d", square.row + 1, square.column + 1);
    return phrase_of(game->fireballs.history.halfway ? "%zu have landed on %s"
                     : fireball_merge(met).mass > 0  ? "%zu met at %s and burst"
                                                     : "%zu met at %s and fizzled",
                     met.count, words_square(square).string);
}

static void add_arrival(const Game *game, const Fireball *ball, bool flies_on, Buffer *lines)
{
    add_figures(ball, lines);
    buffer_format(lines, flies_on ? "\ncame from %s; lands on %s\n" : ", from %s\n",
                  square_after(game, ball, -1).string, square_after(game, ball, 1).string);
    add_laps(game, ball, lines);
}

void words_square_crowd(const Game *game, size_t most, Buffer *lines)
{
    Crowd here = shown_here(game);
    Crowd met = landed_here(game);
    size_t known = game->fireballs.history.halfway ? here.count : crowd_count_from_step(here, met);
    size_t arrivals = met.count > 1 ? met.count : known;
    size_t total = arrivals + here.count - known;
    Fireball followed;
    if (total == 1 && fireball_history_followed(&game->fireballs.history, &followed) &&
        square_equal(followed.at, game_cursor(game))) {
        add_laps(game, &followed, lines); /* words_following has said the rest */
        return;
    }
    if (total == 0)
        buffer_add(lines, span_of("no fireball\n"));
    for (size_t i = 0; i < total && i < most; i++) {
        if (i == arrivals && arrivals > 0)
            buffer_add(lines, span_of("Added since:\n"));
        if (i < arrivals)
            add_arrival(game, &met.balls[i], met.count == 1, lines);
        else
            words_fireball(game, &here.balls[known + i - arrivals], lines);
    }
    if (total > most)
        buffer_format(lines, "and %zu more\n", total - most);
}

/* "(24 + 17) ÷ 5 = 8.2", to two places. Past some terms, the total stands for them. */
static Phrase division(const Game *game, Crowd met, bool of_speeds, int64_t divisor)
{
    Merge merge = fireball_merge(met);
    int64_t total = of_speeds ? merge.total_speed : merge.total_mass;
    Phrase sum = met.count > MOST_TERMS ? phrase_of("%" PRId64 " in all", total) : (Phrase){{0}};
    for (size_t i = 0; i < met.count && met.count <= MOST_TERMS; i++)
        phrase_add(&sum,
                   i + 1 == met.count ? "%" PRId64 ")"
                   : i                ? "%" PRId64 " + "
                                      : "(%" PRId64 " + ",
                   of_speeds ? met.balls[i].speed : met.balls[i].mass);
    phrase_add(&sum, " %s %" PRId64 " = %" PRId64, game_signs(game) == SIGNS_ALL ? "÷" : "/",
               divisor, total / divisor);
    int64_t hundredths = total % divisor * 100 / divisor;
    if (total % divisor * 10 % divisor != 0)
        phrase_add(&sum, total % divisor * 100 % divisor ? ".%02d..." : ".%02d", (int)hundredths);
    else if (hundredths > 0)
        phrase_add(&sum, ".%d", (int)hundredths / 10);
    return sum;
}

static Phrase directions_of(Crowd met)
{
    unsigned seen = 0;
    for (size_t i = 0; i < met.count; i++)
        seen |= 1U << met.balls[i].direction;
    Phrase list = {{0}};
    for (size_t i = 0; i < met.count && met.count <= MOST_TERMS; i++)
        phrase_add(&list, i ? ", %d" : "%d", met.balls[i].direction);
    for (int way = 0; way < FIREBALL_DIRECTIONS && met.count > MOST_TERMS; way++) {
        if (seen >> way & 1)
            phrase_add(&list, *list.string ? ", %d" : "%d", way);
    }
    return list;
}

void words_square_merge(const Game *game, Buffer *lines)
{
    Crowd met = landed_here(game);
    if (met.count < 2)
        return;
    Merge merge = fireball_merge(met);
    buffer_format(lines,
                  merge.mass == 0 ? "A fifth of the mass: %s, down to %" PRId64 ", so they vanish\n"
                  : merge.total_mass % FIREBALL_MASS_DIVISOR
                      ? "A fifth of the mass each: %s, down to %" PRId64 "\n"
                      : "A fifth of the mass each: %s\n",
                  division(game, met, false, FIREBALL_MASS_DIVISOR).string, merge.mass);
    if (merge.mass == 0)
        return;
    buffer_format(lines,
                  merge.total_speed % (int64_t)met.count ? "The mean speed: %s, down to %" PRId32
                                                           "\n"
                                                         : "The mean speed: %s\n",
                  division(game, met, true, (int64_t)met.count).string, merge.speed);
    buffer_format(lines,
                  merge.diagonal ? "Directions %s mix odd and even, so the four fly diagonally\n"
                  : merge.odd    ? "Directions %s are all odd, so the four fly straight\n"
                                 : "Directions %s are all even, so the four fly straight\n",
                  directions_of(met).string);
}

void words_following(const Game *game, Buffer *lines)
{
    const FireballHistory *history = &game->fireballs.history;
    Fireball ball;
    Square square;
    if (!fireball_history_followed(history, &ball)) {
        if (history->trail.count > 0 && history->moment.step > history->trail.last_step)
            buffer_format(lines, "The one that you followed is gone since step %" PRId64 "\n",
                          history->trail.last_step + 1);
        else if (history->trail.count > 0)
            buffer_format(lines, "One is followed from step %" PRId64 "\n",
                          history->trail.points[0].step);
        return;
    }
    buffer_format(lines, "Following @ at %s: ", words_square(ball.at).string);
    add_figures(&ball, lines);
    buffer_add_byte(lines, '\n');
    if (fireball_history_followed_from(history, &square))
        buffer_format(lines, "o came from %s; ", words_square(square).string);
    if (fireball_history_followed_to(history, &square))
        buffer_format(lines, "X lands on %s\n", words_square(square).string);
    else
        buffer_add(lines, span_of("it will vanish\n"));
}
