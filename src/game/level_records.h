/* What is remembered of each level or daily puzzle, by its start, and of each day, by its date. */
#ifndef SHMOBLE_GAME_LEVEL_RECORDS_H
#define SHMOBLE_GAME_LEVEL_RECORDS_H

#include "game/box_history.h"
#include "levels/levels.h"

typedef struct {
    Position start;
    Buffer best;  /* the moves of the shortest unaided win; empty if there has been none */
    Buffer steps; /* the unfinished game, as history_write_steps gives it */
    size_t index; /* how many of that game's entries are played, and not undone */
    int par;      /* if `has_par`. It is kept so that stars can be counted without the solver */
    bool has_par;
    bool helped;       /* the level has been won with help */
    Timestamp played;  /* when the level's game last changed, or was won */
    uint64_t revision; /* Records.revision when this record last changed */
} Record;

/* A daily puzzle that has been won. */
typedef struct {
    Date date;
    uint32_t best;  /* the fewest moves without help, or 0 */
    bool is_in_run; /* it was won on its own day */
} Day;

/* All zeros is none. */
typedef struct {
    Record *all; /* in the order of box_compare */
    size_t count, capacity;
    Day *days; /* in order */
    size_t day_count, day_capacity;
    uint64_t revision, days_revision; /* counts all changes; its value when a day last changed */
    Timestamp latest;                 /* the latest timestamp seen so far */
} Records;

void records_free(Records *records);

/* NULL if there is none. */
const Record *records_find(const Records *records, const Position *start);

/* The same, but it adds one if need be. NULL without memory. Earlier pointers go stale. */
Record *records_claim(Records *records, const Position *start);

/* The moves of a start's best win, or NULL. */
const Buffer *records_best_line(const Records *records, const Position *start);

/* The length of a level's best line, or 0. */
size_t records_best(const Records *records, const Level *level);

/* A start's par if it has been noted, or else DISTANCE_UNKNOWN. */
int records_par(const Records *records, const Position *start);
void records_note_par(Records *records, const Position *start, int par);

/* Works out the par of each best that lacks it, as those of an earlier release do. */
void records_find_pars(Records *records);

/* How a level stands, or several added up. */
typedef struct {
    int won, stars;
    int helped; /* those of the won that have been won only with help, and so have no stars */
    int unfinished;
} Score;

Score records_score(const Records *records, const Level *first, int count);

/* Adds a day's win to what is known of that day. False without memory. */
bool records_note_day(Records *records, Day day);

/* NULL if it has not been won. */
const Day *records_day(const Records *records, Date date);

/* How many days in a row count, up to today, or to yesterday if today is not yet won. */
int records_run(const Records *records, Date today);
int records_longest_run(const Records *records);

/* Stamps the history's latest change with the present time, unless it is stamped already. */
void records_date_history(Records *records, History *history);

/*
 * If a level has been played in the history, remembers how its game stands, unless a later game is
 * known. That takes as long as the game is, so it is done before leaving the level and before
 * saving, and not after each move.
 */
void records_note_game(Records *records, const History *history);

/* If the history is at the win of a level or a day, records it. True if that is a new best. */
bool records_note_best(Records *records, const History *history);

/*
 * Takes over from `other` the shorter bests, the won days and the games that were played later. The
 * result is the same in whatever order, and however often, records are merged. False without
 * memory.
 */
bool records_merge(Records *records, Records *other);

#endif
