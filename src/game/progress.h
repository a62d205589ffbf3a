/*
 * What the player has won. A puzzle's record has its state for an id, and a day's its date:
 *
 *     best STATE MOVES     the shortest win without help
 *     helped STATE yes     it has been won with help
 *     par STATE PAR        or none, or unknown; so that stars can be counted without the solver
 *     won DATE MOVES       the fewest without help; or with-help, which is longer than any number
 *     bred DATE STATE      its puzzle, from the first time that that was bred
 *     streak DATE yes      it was won on its own day
 *
 * None of these has a stamp, so the shortest value wins. game/visit.h has a puzzle's other fields.
 */
#ifndef SHMOBLE_GAME_PROGRESS_H
#define SHMOBLE_GAME_PROGRESS_H

#include "game/box_history.h"
#include "game/records.h"
#include "generate/spec.h"
#include "levels/levels.h"

/* The moves of a start's best win; empty if it has none. */
Span progress_best(const Records *records, const Position *start);

/* Has a start's par been noted, even as unknown? And that par, or else DISTANCE_UNKNOWN. */
bool progress_has_par(const Records *records, const Position *start);
int progress_par(const Records *records, const Position *start);
void progress_note_par(Records *records, const Position *start, int par);

/* How a puzzle stands, or several added up. */
typedef struct {
    int won, stars;
    int helped; /* those of the won that have been won only with help, and so have no stars */
    int unfinished;
} Score;

Score progress_score(const Records *records, const Position *start);
Score progress_total(const Records *records, const Level *first, int count);

/* Has any puzzle with this kind of piece been won? */
bool progress_knows_piece(const Records *records, PieceKind kind);

/* The first of some levels that has not been won, or NULL; and the same for the main path. */
const Level *progress_first_open(const Records *records, const Level *first, int count);
const Level *progress_open_on_path(const Records *records);

/* Records a history's win. Returns whether it is a new best. */
bool progress_note_win(Records *records, const History *history);

typedef struct {
    bool is_won;
    uint32_t best;     /* the fewest moves without help, or 0 */
    bool is_in_streak; /* it was won on its own day */
} Day;

Day progress_day(const Records *records, Date date);
void progress_note_day(Records *records, Date date, Day day);

/* What a day's puzzle is made from. One that was won before days were bred keeps its old spec. */
PuzzleSpec progress_day_spec(const Records *records, Date date);

/* The puzzle that has been bred for a day. False if none has. */
bool progress_day_start(const Records *records, Date date, Position *start);
void progress_note_day_start(Records *records, Date date, const Position *start);

/* How many days in a row count, up to today, or to yesterday if today is not yet won. */
int progress_streak(const Records *records, Date today);
int progress_longest_streak(const Records *records);

/* Is a field one of a puzzle's or a day's, and true as far as can be told? */
bool progress_is_valid(const Field *field);

#endif
