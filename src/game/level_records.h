/* What is remembered of each level, by its start, and of each daily puzzle, by its date. */
#ifndef SHMOBLE_GAME_LEVEL_RECORDS_H
#define SHMOBLE_GAME_LEVEL_RECORDS_H

#include "game/box_history.h"

typedef struct {
    Position start;
    Buffer best;       /* the moves of the shortest unaided win; empty if there has been none */
    Buffer steps;      /* of the unfinished game, as history_write_steps gives them */
    size_t index;      /* how many of its entries have been played, and not undone */
    bool helped;       /* it has been won with help */
    bool changed;      /* its game is newer than that of the next records to be merged in */
    uint64_t merged;   /* a hash of the game that the last of those had */
    uint64_t revision; /* of the records, when this one last changed */
} Record;

/* A daily puzzle that has been won. */
typedef struct {
    Date date;
    size_t best; /* the fewest moves without help, or 0 */
} Day;

/* All zeros is none. */
typedef struct {
    Record *all; /* in the order of box_compare */
    size_t count, capacity;
    Day *days; /* in order */
    size_t day_count, day_capacity;
    uint64_t revision, days_revision; /* count the changes, and date the last of the days */
    uint64_t noted_revision;          /* of the history, when its game was last noted */
} Records;

void records_free(Records *records);

/* NULL if there is none. */
const Record *records_find(const Records *records, const Position *start);

/* The same, but it adds one if need be. NULL without memory. Earlier pointers go stale. */
Record *records_claim(Records *records, const Position *start);

/* The length of a level's best line, or 0. */
size_t records_best(const Records *records, int level);

/* How a level stands, or several added up. */
typedef struct {
    int won, stars;
    int helped; /* and not won without */
    int unfinished;
} Score;

Score records_score(const Records *records, int first_level, int count);

/* Notes a day's win, unless a better one is known. False without memory. */
bool records_note_day(Records *records, Day day);

/* NULL if it has not been won. */
const Day *records_day(const Records *records, Date date);

/* The days in a row that were won without help, up to today or, if that is open, yesterday. */
int records_run(const Records *records, Date today);

/*
 * If the history is in a level, remembers how its game stands. That takes as long as the game is,
 * so it is done before leaving the level and before saving, and not after each move.
 */
void records_note_game(Records *records, const History *history);

/* Remembers the win of a level or a day that the history is at. Is it a new best? */
bool records_note_best(Records *records, const History *history);

/* Takes over from `saved` the shorter bests, and the games that this program has not played on. */
void records_merge(Records *records, Records *saved);

#endif
