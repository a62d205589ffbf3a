#include "views/fireballs/step_words.h"

Phrase words_square(Square square)
{
    return phrase_of("%d,%d", square.row + 1, square.column + 1);
}

const char *words_arrow(const Game *game, int direction)
{
    static const char *const ARROWS[FIREBALL_DIRECTIONS][2] = {
        {"^", "↑"}, {"/^", "↗"}, {">", "→"}, {"\\v", "↘"},
        {"v", "↓"}, {"v/", "↙"}, {"<", "←"}, {"^\\", "↖"}};
    return ARROWS[direction][game_signs(game) == SIGNS_ALL];
}

bool words_is_answer(const FireballHistory *history)
{
    return !history->halfway &&
           history->moment.step == fireball_history_episode(history)->source->problem.steps;
}

Phrase words_clock(const FireballHistory *history)
{
    int64_t last = fireball_history_episode(history)->source->problem.steps;
    Phrase step = phrase_of(history->halfway ? "%lld.5" : "%lld", (long long)history->moment.step);
    bool past = history->moment.step + history->halfway > last;
    /* TRANSLATORS: %s is a step, such as 2 or 2.5, and %lld the last; at most 18 columns. */
    return phrase_of(past ? _("step %s, past %lld") : _("step %s of %lld"), step.string,
                     (long long)last);
}

Phrase words_mass(const FireballHistory *history)
{
    return phrase_of(_("mass %lld"), (long long)grid_mass(&history->moment.grid));
}

/* Who met in the latest step: "2 met at 3,4 and became 4". */
static Phrase words_meetings(const FireballHistory *history)
{
    size_t meetings = 0;
    size_t vanished = 0;
    Crowd only = {0};
    size_t from = 0;
    for (Crowd crowd;
         (crowd = grid_next_meeting(fireball_history_landed(history), &from)).count > 0;) {
        only = crowd;
        meetings++;
        vanished += fireball_merge(crowd).mass == 0;
    }
    if (history->halfway && meetings == 1)
        /* TRANSLATORS: so many fireballs, and a square such as 3,4. */
        return phrase_of(_("%zu landed together at %s"), only.count,
                         words_square(only.balls->at).string);
    if (history->halfway)
        return phrase_of(
            BY_COUNT(meetings, "moved; %zu meeting to merge", "moved; %zu meetings to merge"),
            meetings);
    if (meetings == 1)
        return phrase_of(vanished ? _("%zu met at %s and vanished")
                                  : _("%zu met at %s and became 4"),
                         only.count, words_square(only.balls->at).string);
    if (meetings > 1 && vanished > 0)
        return phrase_of(
            BY_COUNT(meetings, "%zu meeting, %zu vanished", "%zu meetings, %zu vanished"), meetings,
            vanished);
    if (meetings > 1)
        return phrase_of(
            BY_COUNT(meetings, "%zu meeting, which became 4", "%zu meetings, each became 4"),
            meetings);
    size_t count = history->moment.grid.count;
    if (history->moment.step > 0 && count > 1)
        return phrase_of(BY_COUNT(count, "%zu fireball, none met", "%zu fireballs, none met"),
                         count);
    return phrase_of(BY_COUNT(count, "%zu fireball", "%zu fireballs"), count);
}

Phrase words_step(const FireballHistory *history)
{
    return phrase_of(
        /* TRANSLATORS: a list of "step 1 of 6", "mass 24" and "2 met at 3,4 and became 4". */
        words_is_answer(history) ? _("Fireballs: %s, %s, the answer; %s.")
                                 : _("Fireballs: %s, %s; %s."),
        words_clock(history).string, words_mass(history).string, words_meetings(history).string);
}

Phrase words_seeking(const Seek *seek)
{
    if (seek->until_meeting)
        return phrase_of(_("Looking for a collision: at step %lld"), (long long)seek->moment.step);
    return phrase_of(_("Going to step %lld: at %lld"), (long long)seek->target.step,
                     (long long)seek->moment.step);
}
