#include "words/progress.h"

#include "box/signs.h"

Phrase words_stars(const Game *game, int stars)
{
    static const char *const SIGNS[2][2] = {{".", "*"}, {"☆", "★"}};
    Phrase signs = {{0}};
    for (int i = 0; i < LEVEL_MOST_STARS; i++)
        phrase_add(&signs, "%s", SIGNS[game_signs(game) == SIGNS_ALL][i < stars]);
    return signs;
}

int words_stars_earned(const Game *game)
{
    const History *history = &game->play.history;
    int par = history->puzzle.par;
    return history->present.helped ? 0 : level_stars(history_moves_to_win(history), par);
}

/* A day that an earlier release saved has its best, and its puzzle may have none. */
Phrase words_best(const Game *game)
{
    const Puzzle *puzzle = game_puzzle(game);
    Day day = progress_day(&game->play.records, game_day(game));
    size_t best = day.best ? day.best : progress_best(&game->play.records, &puzzle->start).length;
    if (best > 0)
        /* TRANSLATORS: %s is a row of stars, and %zu the fewest moves that have won. */
        return phrase_of(_("%s best %zu"), words_stars(game, level_stars(best, puzzle->par)).string,
                         best);
    bool is_helped = day.is_won || progress_score(&game->play.records, &puzzle->start).helped;
    return phrase_of("%s", is_helped ? _("won with help") : "");
}

Phrase words_par_sign(int par)
{
    return phrase_of(par == DISTANCE_UNKNOWN ? "?" : par == DISTANCE_NO_WIN ? "!" : "%d", par);
}

Phrase words_score(Score score, int levels)
{
    int most = levels * LEVEL_MOST_STARS;
    return phrase_of(BY_COUNT(most, "%d of %d star", "%d of %d stars"), score.stars, most);
}

static Phrase count_of_stars(int stars)
{
    return phrase_of(BY_COUNT(stars, "%d star", "%d stars"), stars);
}

Phrase words_standing(const Game *game)
{
    const Collection *ours = levels_numbered();
    Score score = progress_total(&game->play.records, ours->levels, ours->count);
    int streak = progress_streak(&game->play.records, date_today());
    /* TRANSLATORS: %s is "7 of 15 stars", or "7 stars". */
    Phrase words =
        phrase_of(BY_COUNT(ours->count, "%d of %d level won, %s", "%d of %d levels won, %s"),
                  score.won, ours->count, count_of_stars(score.stars).string);
    if (streak > 0)
        phrase_add(
            &words, ", %s",
            phrase_of(BY_COUNT(streak, "a daily run of %d day", "a daily run of %d days"), streak)
                .string);
    return words;
}

Phrase words_month(Date date)
{
    static const char *const MONTHS[] = {/* TRANSLATORS: a month and its year. */
                                         N_("January %d"), N_("February %d"), N_("March %d"),
                                         N_("April %d"),   N_("May %d"),      N_("June %d"),
                                         N_("July %d"),    N_("August %d"),   N_("September %d"),
                                         N_("October %d"), N_("November %d"), N_("December %d")};
    return phrase_of(_(MONTHS[date_month(date) - 1]), date_year(date));
}

Phrase words_streaks(const Game *game)
{
    int streak = progress_streak(&game->play.records, date_today());
    return phrase_of(BY_COUNT(streak, "Run: %d day. Longest: %d", "Run: %d days. Longest: %d"),
                     streak, progress_longest_streak(&game->play.records));
}

/* `best` is 0 for a win with help. */
static Phrase result_of(const Game *game, Phrase title, uint32_t best, int par)
{
    if (best == 0)
        return phrase_of(_("%s: won with help, par %s, no stars"), title.string,
                         words_par_sign(par).string);
    int stars = level_stars(best, par);
    /* TRANSLATORS: a puzzle's title, two numbers, "3 stars", and a row of stars. */
    return phrase_of(BY_COUNT(best, "%s: %u move, par %s, %s %s", "%s: %u moves, par %s, %s %s"),
                     title.string, best, words_par_sign(par).string, count_of_stars(stars).string,
                     words_stars(game, stars).string);
}

Phrase words_daily_result(const Game *game, Date date)
{
    return result_of(game, phrase_of(_("Shmoble daily %s"), date_text(date).string),
                     progress_day(&game->play.records, date).best,
                     progress_day_spec(&game->play.records, date).par);
}

Phrase words_puzzle_result(const Game *game, const Puzzle *puzzle)
{
    /* TRANSLATORS: %s is a puzzle, as a row of signs. */
    return result_of(game, phrase_of(_("Shmoble %s"), box_state_quoted(&puzzle->start).string),
                     (uint32_t)progress_best(&game->play.records, &puzzle->start).length,
                     puzzle->par);
}
