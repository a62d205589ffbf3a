/* Where a puzzle came from. That gives it a title and says what comes next, and nothing else. */
#ifndef SHMOBLE_GAME_ORIGIN_H
#define SHMOBLE_GAME_ORIGIN_H

#include "util/date.h"

/* A level, in a form that outlasts a reading of its file. */
typedef struct {
    uint64_t collection;
    int number;
} LevelId;

typedef enum { ORIGIN_GIVEN, ORIGIN_LEVEL, ORIGIN_DAY, ORIGIN_SEED } OriginKind;

typedef struct {
    OriginKind kind;
    union {
        LevelId level;
        Date date;
        struct {
            uint64_t seed;
            bool is_bred;
        };
    };
} Origin;

/* As saves hold it: own, in=COLLECTION:NUMBER, daily=DATE, seed=N or bred=N; and the reverse. */
Phrase origin_text(Origin origin);
bool origin_read(Span text, Origin *origin);

#endif
