#include "game/fireball_words.h"

#include <inttypes.h>

Phrase words_clock(const Storm *storm)
{
    int64_t last = storm_chapter(storm)->source->problem.steps;
    return phrase_of("step %" PRId64 "%s %" PRId64, storm->moment.step,
                     storm->moment.step > last ? ", past" : " of", last);
}

Phrase words_mass(const Storm *storm)
{
    return phrase_of("mass %" PRId64, grid_mass(&storm->moment.grid));
}

Phrase words_meetings(const Storm *storm)
{
    size_t meetings = 0;
    size_t vanished = 0;
    Crowd only = {0};
    size_t from = 0;
    for (Crowd crowd; (crowd = grid_next_meeting(&storm->moment.landed, &from)).count > 0;) {
        only = crowd;
        meetings++;
        vanished += fireball_merge(crowd).mass == 0;
    }
    if (meetings == 1)
        return phrase_of("%zu met at %d,%d and %s", only.count, only.balls->at.row + 1,
                         only.balls->at.column + 1, vanished ? "vanished" : "became 4");
    if (meetings > 1 && vanished > 0)
        return phrase_of("%zu meetings, %zu of them vanished", meetings, vanished);
    if (meetings > 1)
        return phrase_of("%zu meetings, each became 4", meetings);
    size_t count = storm->moment.grid.count;
    return phrase_of("%zu fireball%s%s", count, PLURAL(count),
                     storm->moment.step > 0 && count > 1 ? ", none met" : "");
}

Phrase words_step(const Storm *storm)
{
    return phrase_of("Fireballs: %s, %s; %s.", words_clock(storm).string, words_mass(storm).string,
                     words_meetings(storm).string);
}

Phrase words_seeking(const Seek *seek)
{
    return phrase_of("Going to step %" PRId64 ": at %" PRId64, seek->target.step,
                     seek->moment.step);
}
