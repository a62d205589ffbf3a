/*
 * All that is being played, as data. Commands change it; a front end shows it, feeds it keys and
 * lines, gives its jobs their turns, and carries out its requests.
 */
#ifndef SHMOBLE_GAME_GAME_H
#define SHMOBLE_GAME_GAME_H

#include <stdbool.h>

#include "game/box_history.h"
#include "game/draft.h"
#include "game/fireball_history.h"
#include "game/level_records.h"
#include "game/undo_ring.h"
#include "game/view.h"
#include "keys/bindings.h"
#include "scale/scale.h"
#include "solve/goal.h"
#include "solve/solver.h"
#include "util/error.h"
#include "util/file.h"
#include "util/random.h"

typedef enum { REQUEST_NONE, REQUEST_QUIT, REQUEST_PROMPT, REQUEST_SHOW } Request;

/* It picks a colour, and steers nothing. */
typedef enum { TONE_PLAIN, TONE_GOOD, TONE_BAD } Tone;

/* All zeros is silence. */
typedef struct {
    Tone tone;
    char text[ERROR_TEXT_SIZE];
} Message;

/* Work that goes on between keys. It is under way while `advance` is not NULL. */
typedef struct {
    bool (*advance)(Game *game, Error *error); /* does a little; clears the job when it is done */
    void (*cancel)(Game *game, void *state);   /* may be NULL */
    int pause_ms;                              /* before each advance */
    Phrase progress;
    void *state; /* its own, for `cancel` to free */
} Job;

typedef enum {
    JOB_EXPORT,
    JOB_SOLUTION,
    JOB_NEW_BOX,
    JOB_SEEK,
    JOB_RUN,
    JOB_SOLVER, /* the solver's own, which is neither announced nor stopped */
    JOB_COUNT
} JobKind;

enum { SETTINGS_MAX_SPEED = 1000 };

typedef struct {
    bool animation;
    bool color;
    bool coach;
    bool mouse;
    bool unicode;
    bool picture; /* the plain front end prints the box after it changes */
    int speed;    /* of running fireballs, in steps a second */
} Settings;

typedef struct {
    History history;
    Records records;
    Solver solver;
    int distance;               /* to a win from the present position, */
    uint64_t assessed_revision; /* as of this revision of the history */
    Goal goal;                  /* that the player has asked for, */
    size_t goal_entry;          /* in the attempt that began with this entry */
    Date day_won;               /* the latest daily puzzle to be won since the program started */
    uint64_t wins;              /* since the program started */
} Play;

typedef struct {
    Draft draft;
    bool open; /* the draft stands in for the box */
} Editor;

typedef struct {
    FireballHistory history;
    Square cursor;     /* of the inspector */
    bool cursor_moved; /* by the player, so it no longer follows the meetings */
    int scroll;        /* the inspector's top line */
} Fireballs;

/* The scale panel's history. All zeros holds one empty tune. */
typedef struct {
    Tune tunes[RING_SIZE];
    Ring ring;
} Tunes;

static inline const Tune *tunes_current(const Tunes *tunes)
{
    return &tunes->tunes[tunes->ring.index];
}

/* What is in front of the player. */
typedef struct {
    const View *const *views; /* all that there are; NULL ends them */
    Panel focus;
    bool zoomed;
    bool peeking;
    const View *overlay; /* or NULL */
    void *state;         /* the overlay's own, of a type that only it knows */
} Display;

/* What the message asks, if it is a question that awaits its answer. */
typedef struct {
    GameFunction *if_yes; /* NULL if there is no question */
    Path file;            /* that it is about */
} Question;

/* What can be shown beyond ASCII. Each adds to the one before. */
typedef enum {
    SIGNS_ASCII,
    SIGNS_TEXT,  /* the player's own, where our signs would be two columns wide */
    SIGNS_LINES, /* of frames, which even the Linux console's fonts have */
    SIGNS_ALL
} Signs;

/* What the front end is like. */
typedef struct {
    bool plain;       /* it has lines of text in place of a screen and keys */
    bool key_repeats; /* the latest key may only be the one before, held down */
    Signs signs;
    Rect window;                        /* empty without a screen */
    void (*listener)(const char *text); /* hears every message and narration; may be NULL */
} FrontEnd;

/* For the front end to act on, and clear. */
typedef struct {
    Request request;
    Phrase prompt_text; /* with REQUEST_PROMPT: what the line should start with */
    bool has_new_goal;
    bool inspected;  /* the square under the cursor is news */
    bool just_moved; /* the present entry of the history is a move that is worth animating */
} Pending;

struct Game {
    Play play;
    Editor editor;
    Fireballs fireballs;
    Tunes tunes;
    Settings settings;
    Bindings bindings;
    Random random;

    Display display;
    Message message; /* what the game last said */
    Question question;
    FrontEnd front;
    Pending pending;
    Job jobs[JOB_COUNT];
    struct Autosave *autosave; /* private to saves/; NULL if the game is not being saved */
};

/* A game with the opening fireballs, and no puzzle or keys yet; NULL on failure. */
Game *game_create(const View *const *views, uint64_t seed, Error *error);
void game_destroy(Game *game);

/* The present entry of the box's history, its position, and the puzzle that it is in. */
#define game_entry(game) history_entry(&(game)->play.history)
#define game_position(game) history_position(&(game)->play.history)
#define game_puzzle(game) history_puzzle(&(game)->play.history)

/* These replace the message. */
void game_say(Game *game, Tone tone, const char *format, ...) PRINTF_LIKE(3);
void game_tell(Game *game, Tone tone, Phrase sentence);

/* Adds a sentence to the message, for trouble that must not hide it. */
void game_warn(Game *game, const char *sentence);

/* Says what a screen shows anyway. Only the listener hears it, and no message is left. */
void game_narrate(Game *game, Phrase sentence);

bool game_has_message(const Game *game);

/* Shows the error unless `ok`, which it returns. */
bool game_report(Game *game, bool ok, const Error *error);

/* Brings a panel to the front. */
void game_focus(Game *game, Panel panel);

/* The same for the game in the box, which closes the editor. */
void game_show_box(Game *game);

/* The view that a panel shows, or NULL; and the overlay, or else the view in focus. */
const View *game_view_in(const Game *game, Panel panel);
const View *game_front_view(const Game *game);

bool game_open_overlay(Game *game, Context context, Error *error);

/* Whose keys apply now; and whose would, without an overlay or a question. */
Context game_context(const Game *game);
Context game_panel_context(const Game *game);

/* Those that the front end can show and the player wants. */
Signs game_signs(const Game *game);

/* Is there any use for an action in the present puzzle? */
bool game_offers(const Game *game, const Action *action);

/* The fireballs' N. */
int game_grid_size(const Game *game);
/* Where the inspector's cursor is. Always on the grid, though that may have changed under it. */
Square game_cursor(const Game *game);

/* Cancels a job. Returns whether it was under way. */
bool game_stop(Game *game, JobKind kind);

/* The same for all that the player started, and it says so. */
bool game_interrupt(Game *game);

#endif
