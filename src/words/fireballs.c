#include "words/fireballs.h"

#include <inttypes.h>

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
    Phrase step = phrase_of(history->halfway ? "%" PRId64 ".5" : "%" PRId64, history->moment.step);
    bool past = history->moment.step + history->halfway > last;
    return phrase_of(past ? "step %s, past %" PRId64 : "step %s of %" PRId64, step.string, last);
}

Phrase words_mass(const FireballHistory *history)
{
    return phrase_of("mass %" PRId64, grid_mass(&history->moment.grid));
}

Phrase words_meetings(const FireballHistory *history)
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
        return phrase_of("%zu landed together at %s", only.count,
                         words_square(only.balls->at).string);
    if (history->halfway)
        return phrase_of("moved; %zu meetings to merge", meetings);
    if (meetings == 1)
        return phrase_of(vanished ? "%zu met at %s and vanished" : "%zu met at %s and became 4",
                         only.count, words_square(only.balls->at).string);
    if (meetings > 1 && vanished > 0)
        return phrase_of("%zu meetings, %zu vanished", meetings, vanished);
    if (meetings > 1)
        return phrase_of("%zu meetings, each became 4", meetings);
    size_t count = history->moment.grid.count;
    if (history->moment.step > 0 && count > 1)
        return phrase_of("%zu fireballs, none met", count);
    return phrase_of(BY_COUNT(count, "%zu fireball", "%zu fireballs"), count);
}

Phrase words_step(const FireballHistory *history)
{
    return phrase_of(
        words_is_answer(history) ? "Fireballs: %s, %s, the answer; %s." : "Fireballs: %s, %s; %s.",
        words_clock(history).string, words_mass(history).string, words_meetings(history).string);
}

Phrase words_seeking(const Seek *seek)
{
    if (seek->until_meeting)
        return phrase_of("Looking for a collision: at step %" PRId64, seek->moment.step);
    return phrase_of("Going to step %" PRId64 ": at %" PRId64, seek->target.step,
                     seek->moment.step);
}
