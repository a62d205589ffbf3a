#include "words/inspector.h"

#include "words/fireballs.h"

static Phrase landing(const Game *game, const Fireball *ball, int steps)
{
    return words_square(fireball_landing(ball, game_grid_size(game), steps));
}

static Phrase figures_of(const Game *game, const Fireball *ball)
{
    return phrase_of("m%lld s%d d%d%s", (long long)ball->mass, ball->speed, ball->direction,
                     words_arrow(game, ball->direction));
}

/* The ball has landed, or flies on, or both. */
static void add_ball(const Game *game, const Fireball *ball, bool landed, bool flies_on,
                     Buffer *lines)
{
    buffer_format(lines,
                  /* TRANSLATORS: in these three, a fireball such as "m5 s2 d3" and then squares. */
                  !landed    ? _("%s to %s\n")
                  : flies_on ? _("%s from %s to %s\n")
                             : _("%s from %s\n"),
                  figures_of(game, ball).string, landing(game, ball, landed ? -1 : 1).string,
                  landing(game, ball, 1).string);
}

void words_followed(const Game *game, Buffer *lines)
{
    const FireballHistory *history = &game->fireballs.history;
    Fireball ball;
    Square square;
    if (!fireball_history_followed(history, &ball)) {
        if (history->trail.count > 0 && history->moment.step > history->trail.last_step)
            buffer_format(lines, _("@ is gone since step %lld\n"),
                          (long long)history->trail.last_step + 1);
        else if (history->trail.count > 0)
            buffer_format(lines, _("@ is followed from step %lld\n"),
                          (long long)history->trail.points[0].step);
        return;
    }
    if (!square_equal(ball.at, game_cursor(game))) {
        buffer_format(lines, _("@ is away, at %s\n"), words_square(ball.at).string);
        return;
    }
    buffer_format(lines, "@ %s", figures_of(game, &ball).string);
    int size = game_grid_size(game);
    if (ball.speed >= size)
        buffer_format(lines, "; %d mod %d = %d", ball.speed, size, ball.speed % size);
    buffer_add_byte(lines, '\n');
    if (fireball_history_followed_from(history, &square))
        buffer_format(lines, "%s; ", phrase_of(_("o from %s"), words_square(square).string).string);
    if (fireball_history_followed_to(history, &square))
        buffer_format(lines, _("X to %s\n"), words_square(square).string);
    else
        buffer_add(lines, span_of(_("it will vanish\n")));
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
        buffer_add(lines, span_of(_("no fireball\n")));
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
        buffer_format(lines,
                      listed > 0 ? _("and %zu more\n")
                                 : BY_COUNT(total, "%zu fireball\n", "%zu fireballs\n"),
                      total - listed);
}

static Phrase terms_of(Crowd crowd, bool speeds)
{
    enum { MOST_TERMS = 8 };
    Phrase terms = {{0}};
    for (size_t i = 0; i < crowd.count && i < MOST_TERMS; i++)
        phrase_add(&terms, "%s%lld", i > 0 ? " + " : "",
                   (long long)(speeds ? crowd.balls[i].speed : crowd.balls[i].mass));
    if (crowd.count <= MOST_TERMS)
        return terms;
    /* TRANSLATORS: %s is the beginning of a long sum. */
    return phrase_of(_("%s + %zu more"), terms.string, crowd.count - MOST_TERMS);
}

void words_merge(const Game *game, Buffer *lines)
{
    Square square = game_cursor(game);
    Crowd met = grid_crowd(fireball_history_landed(&game->fireballs.history), square);
    if (met.count < 2)
        return;
    const char *gives = game_signs(game) == SIGNS_ALL ? "→" : "->";
    Merge merge = fireball_merge(met);
    buffer_format(lines, "%s = %lld, %s %d %s %s; ", terms_of(met, false).string,
                  (long long)merge.total_mass, game_signs(game) == SIGNS_ALL ? "÷" : "/",
                  FIREBALL_MASS_DIVISOR, gives,
                  phrase_of(_("mass %lld"), (long long)merge.mass).string);
    if (merge.mass == 0) {
        buffer_add(lines, span_of(_("they vanish\n")));
        return;
    }
    /* TRANSLATORS: %s is a sum, such as "2 + 3". */
    Phrase speeds = phrase_of(_("speeds %s"), terms_of(met, true).string);
    buffer_format(lines, "%s %s %d; %s %s %s\n", speeds.string, gives, merge.speed,
                  merge.diagonal ? _("odd and even")
                  : merge.odd    ? _("all odd")
                                 : _("all even"),
                  gives, merge.diagonal ? "1 3 5 7" : "0 2 4 6");
    Phrase squares = {{0}};
    for (int i = 0; i < FIREBALL_PIECES; i++) {
        Fireball piece = fireball_piece(merge, square, i);
        phrase_add(&squares, i > 0 ? " %s" : "%s", landing(game, &piece, 1).string);
    }
    /* TRANSLATORS: %s lists the squares that the four pieces fly to next. */
    buffer_format(lines, _("next to %s\n"), squares.string);
}
