#include "views/fireballs/square_words.h"

#include "fireball/flight.h"
#include "views/fireballs/change.h"
#include "views/fireballs/step_words.h"

enum { MOST_TERMS = 8 };

static Crowd shown_here(const Game *game)
{
    return grid_crowd(fireball_history_shown(&fireballs_of(game)->history), fireballs_cursor(game));
}

static Crowd landed_here(const Game *game)
{
    return grid_crowd(fireball_history_landed(&fireballs_of(game)->history),
                      fireballs_cursor(game));
}

static Phrase square_after(const Game *game, const Fireball *ball, int steps)
{
    return words_square(fireball_landing(ball, fireballs_size(game), steps));
}

static void add_laps(const Game *game, const Fireball *ball, Buffer *lines)
{
    int size = fireballs_size(game);
    if (flight_distance(ball, size) != ball->speed)
        buffer_format(lines, _("shown without laps: %d mod %d = %d\n"), ball->speed, size,
                      ball->speed % size);
}

static Phrase figures_of(const Fireball *ball)
{
    static const char *const WAYS[FIREBALL_DIRECTIONS] = {
        NC_("direction", "up"),         NC_("direction", "up-right"), NC_("direction", "right"),
        NC_("direction", "down-right"), NC_("direction", "down"),     NC_("direction", "down-left"),
        NC_("direction", "left"),       NC_("direction", "up-left")};
    /* TRANSLATORS: %s is a direction, such as "up-right", and its number follows. */
    return phrase_of(_("mass %lld, speed %d, %s (%d)"), (long long)ball->mass, ball->speed,
                     _(WAYS[ball->direction]), ball->direction);
}

static void add_departure(const Game *game, const Fireball *ball, Buffer *lines)
{
    buffer_format(lines, "%s\n", figures_of(ball).string);
    buffer_format(lines, _("lands on %s\n"), square_after(game, ball, 1).string);
    add_laps(game, ball, lines);
}

void words_aimed(const Game *game, Buffer *lines)
{
    const Fireball *ball = fireballs_aimed(game);
    GridChange change = change_of_aim(game);
    Moment preview = {0};
    size_t landing = 0;
    bool ok = fireball_history_preview(&fireballs_of(game)->history, change.edits, change.count,
                                       &preview);
    for (size_t i = 0; ok && i < preview.grid.count; i++)
        landing += square_equal(fireball_landing(&preview.grid.balls[i], preview.grid.size, 1),
                                fireball_landing(ball, preview.grid.size, 1));
    moment_free(&preview);
    add_departure(game, ball, lines);
    if (landing > 1)
        buffer_format(
            lines,
            BY_COUNT(landing - 1, "it meets %zu other there\n", "it meets %zu others there\n"),
            landing - 1);
}

Phrase words_totals(const Game *game)
{
    const Grid *grid = &fireballs_of(game)->history.moment.grid;
    return phrase_of(BY_COUNT(grid->count, "%zu fireball, mass %lld", "%zu fireballs, mass %lld"),
                     grid->count, (long long)grid_mass(grid));
}

Phrase words_coming(const Grid *landed)
{
    size_t from = 0;
    Crowd first = grid_next_meeting(landed, &from);
    size_t meetings = first.count > 0;
    while (grid_next_meeting(landed, &from).count > 0)
        meetings++;
    if (meetings == 1)
        /* TRANSLATORS: so many fireballs, and a square such as 3,4. */
        return phrase_of(_("Next: %zu meet at %s"), first.count,
                         words_square(first.balls->at).string);
    return meetings > 0
               ? phrase_of(BY_COUNT(meetings, "Next: %zu meeting", "Next: %zu meetings"), meetings)
               : phrase_of("%s", _("Next: no meeting"));
}

Phrase words_square_heading(const Game *game)
{
    Crowd met = landed_here(game);
    Square square = fireballs_cursor(game);
    if (fireballs_aimed(game))
        /* TRANSLATORS: a fireball that is being placed; %s is its row and column. */
        return phrase_of(GAME_STATE(game, &AIM_VIEW, Aim)->picked.mass > 0 ? _("Picked up, at %s")
                                                                           : _("New, at %s"),
                         words_square(square).string);
    if (met.count < 2)
        return phrase_of(_("Row %d, column %d"), square.row + 1, square.column + 1);
    return phrase_of(fireballs_of(game)->history.halfway ? _("%zu have landed on %s")
                     : fireball_merge(met).mass > 0      ? _("%zu met at %s and burst")
                                                         : _("%zu met at %s and fizzled"),
                     met.count, words_square(square).string);
}

static void add_arrival(const Game *game, const Fireball *ball, bool flies_on, Buffer *lines)
{
    Phrase from = square_after(game, ball, -1);
    if (flies_on) {
        buffer_format(lines, "%s\n", figures_of(ball).string);
        buffer_format(lines, _("came from %s; lands on %s\n"), from.string,
                      square_after(game, ball, 1).string);
    } else {
        buffer_format(lines, "%5lld %5d %s %d %s\n", (long long)ball->mass, ball->speed,
                      phrase_padded(words_arrow(game, ball->direction), 2).string, ball->direction,
                      from.string);
    }
    add_laps(game, ball, lines);
}

void words_square_crowd(const Game *game, size_t most, Buffer *lines)
{
    Crowd here = shown_here(game);
    Crowd met = landed_here(game);
    size_t known =
        fireballs_of(game)->history.halfway ? here.count : crowd_count_from_step(here, met);
    size_t arrivals = met.count > 1 ? met.count : known;
    size_t total = arrivals + here.count - known;
    Fireball followed;
    if (total == 1 && fireball_history_followed(&fireballs_of(game)->history, &followed) &&
        square_equal(followed.at, fireballs_cursor(game))) {
        add_laps(game, &followed, lines); /* words_following has said the rest */
        return;
    }
    if (total == 0)
        buffer_add(lines, span_of(_("no fireball\n")));
    if (met.count > 1)
        /* TRANSLATORS: the heads of a table, whose columns are 5, 5 and 4 wide, with blanks
         * between. */
        buffer_add(lines, span_of(_(" mass speed way  from\n")));
    for (size_t i = 0; i < total && i < most; i++) {
        if (i == arrivals && arrivals > 0)
            buffer_add(lines, span_of(_("Added since:\n")));
        if (i < arrivals)
            add_arrival(game, &met.balls[i], met.count == 1, lines);
        else
            add_departure(game, &here.balls[known + i - arrivals], lines);
    }
    if (total > most)
        buffer_format(lines, _("and %zu more\n"), total - most);
}

/* "(24 + 17) ÷ 5 = 8.2", to two places. Past some terms, the total stands for them. */
static Phrase division(const Game *game, Crowd met, bool of_speeds, int64_t divisor)
{
    Merge merge = fireball_merge(met);
    int64_t total = of_speeds ? merge.total_speed : merge.total_mass;
    Phrase sum =
        met.count > MOST_TERMS ? phrase_of(_("%lld in all"), (long long)total) : (Phrase){{0}};
    for (size_t i = 0; i < met.count && met.count <= MOST_TERMS; i++)
        phrase_add(&sum,
                   i + 1 == met.count ? "%lld)"
                   : i                ? "%lld + "
                                      : "(%lld + ",
                   (long long)(of_speeds ? met.balls[i].speed : met.balls[i].mass));
    phrase_add(&sum, " %s %lld = %lld", game_signs(game) == SIGNS_ALL ? "÷" : "/",
               (long long)divisor, (long long)(total / divisor));
    int64_t hundredths = total % divisor * 100 / divisor;
    if (total % divisor * 10 % divisor != 0)
        phrase_add(&sum, total % divisor * 100 % divisor ? ".%02d..." : ".%02d", (int)hundredths);
    else if (hundredths > 0)
        phrase_add(&sum, ".%d", (int)hundredths / 10);
    return sum;
}

void words_square_merge(const Game *game, Buffer *lines)
{
    Crowd met = landed_here(game);
    if (met.count < 2)
        return;
    Merge merge = fireball_merge(met);
    buffer_format(lines,
                  /* TRANSLATORS: in these five, %s is a division, such as "(24 + 17) / 5 = 8.2". */
                  merge.mass == 0                            ? _("Mass: %s, so %lld: they vanish\n")
                  : merge.total_mass % FIREBALL_MASS_DIVISOR ? _("Mass: %s, so %lld each\n")
                                                             : _("Mass: %s each\n"),
                  division(game, met, false, FIREBALL_MASS_DIVISOR).string, (long long)merge.mass);
    if (merge.mass == 0)
        return;
    buffer_format(
        lines, merge.total_speed % (int64_t)met.count ? _("Speed: %s, so %d\n") : _("Speed: %s\n"),
        division(game, met, true, (int64_t)met.count).string, merge.speed);
    buffer_format(lines, "%s\n",
                  merge.diagonal ? _("Odd and even: diagonal")
                  : merge.odd    ? _("All odd: straight")
                                 : _("All even: straight"));
}

void words_following(const Game *game, Buffer *lines)
{
    const FireballHistory *history = &fireballs_of(game)->history;
    Fireball ball;
    Square square;
    if (!fireball_history_followed(history, &ball)) {
        if (history->trail.count > 0 && history->moment.step > history->trail.last_step)
            buffer_format(lines, _("The one that you followed is gone since step %lld\n"),
                          (long long)history->trail.last_step + 1);
        else if (history->trail.count > 0)
            buffer_format(lines, _("One is followed from step %lld\n"),
                          (long long)history->trail.points[0].step);
        return;
    }
    /* TRANSLATORS: a square, and then a fireball's mass, speed and direction. */
    buffer_format(lines, _("Following @ at %s: %s\n"), words_square(ball.at).string,
                  figures_of(&ball).string);
    if (fireball_history_followed_from(history, &square))
        buffer_format(lines, "%s; ",
                      phrase_of(_("o came from %s"), words_square(square).string).string);
    if (fireball_history_followed_to(history, &square))
        buffer_format(lines, _("X lands on %s\n"), words_square(square).string);
    else
        buffer_add(lines, span_of(_("it will vanish\n")));
}
