/*
 * The format of the file `progress`: the levels' records and the box's history.
 *
 *     shmoble progress 3
 *     best START MOVES             a level's best line
 *     par START PAR                the par of a level with a best line, or ? for too large
 *     helped START                 a level that has been won with help
 *     unfinished START INDEX STEPS a level's unfinished game, and how far into it the player is
 *     daily DATE BEST run|late     a day that has been won, in so many moves; 0 if only with help
 *     puzzle START ORIGIN STEPS    one of the history's puzzles
 *     at INDEX                     the present entry of the history
 *     opened                       nothing has been done since the player came to that puzzle
 *     end
 *
 * An ORIGIN is level, for a numbered one; in=COLLECTION:NUMBER, for any other; own; seed=N; or
 * daily=DATE.
 *
 * The time (file.h) of an unfinished game, and of the history, is when it was last played. Unless
 * it is only `opened`, the history also stands for the unfinished game of the level that it is in.
 *
 * In a journal, a record's lines replace its earlier ones. The history comes whole, and then each
 * change of it, as `puzzle`, as `at`, or as `steps STEPS`. All three act on the present entry.
 *
 * A START is a state of any box. Version 2 has no times, pars, collections or `opened`, and its
 * days count for the run if they have a best. Version 1 also knows only the original box, and no
 * help or days.
 */
#ifndef SHMOBLE_SAVES_PROGRESS_FORMAT_H
#define SHMOBLE_SAVES_PROGRESS_FORMAT_H

#include "game/level_records.h"
#include "saves/file.h"

extern const SaveFormat PROGRESS_FORMAT;

/* What PROGRESS_FORMAT reads into and writes from. */
typedef struct {
    Records records;
    History history;
} Progress;

/* Adds the lines of the records that have changed after the revision `since`. */
void progress_write_records(const Records *records, uint64_t since, Buffer *lines);

/* Adds the history: whole, or as the `changes` that progress_write_change has made. */
void progress_write_history(const History *history, const Buffer *changes, Buffer *lines);

/* Adds a change of which a history's watcher has just been told. */
void progress_write_change(const History *history, char step, Buffer *lines);

#endif
