#include "game/origin.h"

#include <inttypes.h>
#include <string.h>

Phrase origin_text(Origin origin)
{
    switch (origin.kind) {
    case ORIGIN_LEVEL:
        return phrase_of("in=%" PRIu64 ":%d", origin.level.collection, origin.level.number);
    case ORIGIN_DAY:
        return phrase_of("daily=%s", date_text(origin.date).string);
    case ORIGIN_SEED:
        return phrase_of("%s=%" PRIu64, origin.is_bred ? "bred" : "seed", origin.seed);
    default:
        return phrase_of("own");
    }
}

static bool read_level(Span text, LevelId *level)
{
    const char *colon = memchr(text.at, ':', text.length);
    Span collection = {text.at, colon ? (size_t)(colon - text.at) : 0};
    uint64_t number = 0;
    bool ok = span_to_number(collection, &level->collection) &&
              span_to_number(span_after(text, collection.length + 1), &number);
    level->number = (int)(number & INT32_MAX);
    return ok;
}

bool origin_read(Span text, Origin *origin)
{
    if (span_take_prefix(&text, "bred=")) {
        *origin = (Origin){ORIGIN_SEED, .is_bred = true};
        return span_to_number(text, &origin->seed);
    }
    *origin = (Origin){.kind = span_take_prefix(&text, "in=")      ? ORIGIN_LEVEL
                               : span_take_prefix(&text, "daily=") ? ORIGIN_DAY
                               : span_take_prefix(&text, "seed=")  ? ORIGIN_SEED
                                                                   : ORIGIN_GIVEN};
    return origin->kind == ORIGIN_LEVEL  ? read_level(text, &origin->level)
           : origin->kind == ORIGIN_DAY  ? date_parse(text, &origin->date, &(Error){0})
           : origin->kind == ORIGIN_SEED ? span_to_number(text, &origin->seed)
                                         : span_is(text, "own");
}
