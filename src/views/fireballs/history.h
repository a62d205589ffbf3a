/*
 * The fireballs' history: inputs, their edits and a step number.
 *
 * Loading, editing and restarting each begin an episode. Undo goes back a step at a time to where
 * the episode began, and then into the episode before. Getting to a step can take long, so it is a
 * seek that advances in slices, and nothing visible changes until it arrives.
 */
#ifndef SHMOBLE_VIEWS_FIREBALLS_HISTORY_H
#define SHMOBLE_VIEWS_FIREBALLS_HISTORY_H

#include "fireball/parse.h"
#include "fireball/replay.h"
#include "fireball/scenarios.h"
#include "fireball/trail.h"
#include "util/error.h"
#include "util/phrase.h"

enum { FIREBALL_MAX_EDITS = 10 * 1000 };

typedef struct {
    Problem problem;
    Phrase name;
    Edit *edits; /* each episode uses the first `edit_count` of these */
    size_t edit_capacity;
    uint64_t serial; /* unique among all the sources that the history has had */
} Source;

typedef struct {
    Source *source; /* owned by the first episode that uses it */
    size_t edit_count;
    int64_t first_step, step, furthest_step;
} Episode;

typedef struct {
    size_t episode;
    int64_t step;
} Bookmark;

typedef struct {
    bool active;
    bool until_meeting; /* stop at the first meeting, or once there can be no more meetings */
    bool ends_halfway;  /* go on for half a step past the target */
    Bookmark target;
    Moment moment;
} Seek;

/* All zeros is an empty history, which needs fireball_history_load before anything else. */
typedef struct {
    Episode *episodes;
    size_t count, capacity;
    size_t index;
    Moment moment;
    bool halfway; /* the next step is half made: the fireballs have moved but not merged */
    Grid ahead;   /* the moved fireballs, while `halfway` */
    Seek seek;
    int64_t saved_step; /* the step in the save; 0 once a seek arrives or the grid changes */
    bool saved_halfway;
    Trail trail; /* the path of the followed fireball, in the present episode */
    Checkpoints checkpoints;
    size_t checkpoints_episode;
    uint64_t revision; /* counts the changes of input and edits */
} FireballHistory;

void fireball_history_free(FireballHistory *history);

const Episode *fireball_history_episode(const FireballHistory *history);
/* The scenario that is loaded, or NULL if the input is not a scenario. */
const Scenario *fireball_history_scenario(const FireballHistory *history);

/* The fireballs to show, and those that have just landed. Halfway, they are the same. */
const Grid *fireball_history_shown(const FireballHistory *history);
const Grid *fireball_history_landed(const FireballHistory *history);

/* The first starts to follow a fireball. The second gives that fireball as it is now shown. */
void fireball_history_follow(FireballHistory *history, Fireball ball);
bool fireball_history_followed(const FireballHistory *history, Fireball *ball);
/* Where the followed fireball came from, and will next land. False if nowhere, or not known. */
bool fireball_history_followed_from(const FireballHistory *history, Square *from);
bool fireball_history_followed_to(const FireballHistory *history, Square *to);

/* Makes the first half of the next step. Any change to the moment discards that half. */
bool fireball_history_move_ahead(FireballHistory *history, Error *error);

/*
 * These begin an episode at once. fireball_history_load takes the source over, even if it fails,
 * with its first `edit_count` edits in force.
 */
bool fireball_history_load(FireballHistory *history, Source source, size_t edit_count,
                           Error *error);
bool fireball_history_restart(FireballHistory *history, Error *error);
bool fireball_history_edit(FireballHistory *history, const Edit *edits, size_t count, Error *error);

/* Sets `moment` to the present one with some edits made. False without memory. */
bool fireball_history_preview(const FireballHistory *history, const Edit *edits, size_t count,
                              Moment *moment);

/* Where the history is, or will be when its seek arrives. */
Bookmark fireball_history_aim(const FireballHistory *history);

/* Where undo and redo lead from fireball_history_aim. False if nowhere. */
bool fireball_history_before(const FireballHistory *history, Bookmark *bookmark);
bool fireball_history_after(const FireballHistory *history, Bookmark *bookmark);

/* Starts a seek to a bookmark, in place of any seek under way. */
bool fireball_history_seek(FireballHistory *history, Bookmark target, bool until_meeting,
                           Error *error);

/* Starts a seek to a saved step. If the seek is cancelled, redo can still reach that step. */
bool fireball_history_resume(FireballHistory *history, int64_t step, bool halfway, Error *error);
int64_t fireball_history_step_to_save(const FireballHistory *history, bool *halfway);

/* Does a few milliseconds of the seek. It has arrived when `seek.active` is false. */
bool fireball_history_work(FireballHistory *history, Error *error);

void fireball_history_cancel(FireballHistory *history);

#endif
