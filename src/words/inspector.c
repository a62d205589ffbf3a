#include "words/inspector.h"

#include <inttypes.h>

#include "words/fireballs.h"

static Phrase landing(const Game *game, const Fireball *ball, int steps)
{
    return words_square(fireball_landing(ball, game_grid_size(game), steps));
}

static void add_ball(const Game *game, const Fireball *ball, bool landed, bool flies_on,
                     Buffer *lines)
{
    buffer_format(lines, "m%" PRId64 " s%" PRId32 " d%d%s", ball->mass, ball->speed,
                  ball->direction, words_arrow(game, ball->direction));
    if (landed)
        buffer_format(lines, " from %s", landing(game, ball, -1).string);
    if (flies_on)
        buffer_format(lines, " to %s", landing(game, ball, 1).string);
    buffer_add_byte(lines, '\n');
}

void words_followed(const Game *game, Buffer *lines)
{
    const FireballHistory *history = &game->fireballs.history;
    Fireball ball;
    Square square;
    if (!fireball_history_followed(history, &ball)) {
        if (history->trail.count > 0 && history->moment.step > history->trail.last_step)
            buffer_format(lines, "@ is gone since step %" PRId64 "\n",
                          history->trail.last_step + 1);
        else if (history->trail.count > 0)
            buffer_format(lines, "@ is followed from step %" PRId64 "\n",
                          history->trail.points[0].step);
        return;
    }
    if (!square_equal(ball.at, game_cursor(game))) {
        buffer_format(lines, "@ is away, at %s\n", words_square(ball.at).string);
        return;
    }
    buffer_format(lines, "@ m%" PRId64 " s%" PRId32 " d%d%s", ball.mass, ball.speed, ball.direction,
                  words_arrow(game, ball.direction));
    int size = game_grid_size(game);
    if (ball.speed >= size)
        buffer_format(lines, "; %" PRId32 " mod %d = %d", ball.speed, size, ball.speed % size);
    buffer_add_byte(lines, '\n');
    if (fireball_history_followed_from(history, &square))
        buffer_format(lines, "o from %s; ", words_square(square).string);
    if (fireball_history_followed_to(history, &square))
        buffer_format(lines, "X to %s\n", words_square(square).string);
    else
        buffer_add(lines, span_of("it will vanish\n"));
}

void words_crowd(const Game *game, size_t most, Buffer *lines)
{
    const FireballHistory *history = &game->fireballs.history;
    Crowd here = grid_crowd(fireball_history_shown(history), game_cursor(game));
    Crowd met = grid_crowd(fireball_history_landed(history), game_cursor(game));
    size_t known = history->halfway ? here.count : crowd_count_from_step(here, met);
    size_t arrivals = met.count > 1 ? met.count : known;
    size_t total = arrivals + here.count - known;
    if (total == 0)
        buffer_add(lines, span_of("no fireball\n"));
    if (most == 0)
        return;
    size_t listed = total <= most ? total : most - 1; /* the last line counts the rest */
    for (size_t i = 0; i < listed; i++) {
        if (i < arrivals)
            add_ball(game, &met.balls[i], true, met.count == 1, lines);
        else
            add_ball(game, &here.balls[known + i - arrivals], false, true, lines);
    }
    if (listed < total)
        buffer_format(lines, listed > 0 ? "and %zu more\n" : "%zu fireballs\n", total - listed);
}

static void add_terms(Crowd crowd, bool speeds, Buffer *lines)
{
    enum { MOST_TERMS = 8 };
    for (size_t i = 0; i < crowd.count && i < MOST_TERMS; i++)
        buffer_format(lines, "%s%" PRId64, i > 0 ? " + " : "",
                      speeds ? crowd.balls[i].speed : crowd.balls[i].mass);
    if (crowd.count > MOST_TERMS)
        buffer_format(lines, " + %zu more", crowd.count - MOST_TERMS);
}

void words_merge(const Game *game, Buffer *lines)
{
    Square square = game_cursor(game);
    Crowd met = grid_crowd(fireball_history_landed(&game->fireballs.history), square);
    if (met.count < 2)
        return;
    const char *gives = game_signs(game) == SIGNS_ALL ? "→" : "->";
    Merge merge = fireball_merge(met);
    add_terms(met, false, lines);
    buffer_format(lines, " = %" PRId64 ", %s %d %s mass %" PRId64 "; ", merge.total_mass,
                  game_signs(game) == SIGNS_ALL ? "÷" : "/", FIREBALL_MASS_DIVISOR, gives,
                  merge.mass);
    if (merge.mass == 0) {
        buffer_add(lines, span_of("they vanish\n"));
        return;
    }
    buffer_add(lines, span_of("speeds "));
    add_terms(met, true, lines);
    buffer_format(lines, " %s %" PRId32 "; %s %s %s\nnext to", gives, merge.speed,
                  merge.diagonal ? "odd and even"
                  : merge.odd    ? "all odd"
                                 : "all even",
                  gives, merge.diagonal ? "1 3 5 7" : "0 2 4 6");
    for (int i = 0; i < FIREBALL_PIECES; i++) {
        Fireball piece = fireball_piece(merge, square, i);
        buffer_format(lines, " %s", landing(game, &piece, 1).string);
    }
    buffer_add_byte(lines, '\n');
}
