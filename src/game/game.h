/*
 * All that is being played, as data. Commands change it; a front end shows it, feeds it keys and
 * lines, gives its jobs their turns, and carries out its requests.
 */
#ifndef SHMOBLE_GAME_GAME_H
#define SHMOBLE_GAME_GAME_H

#include <stdbool.h>

#include "game/box_history.h"
#include "game/library.h"
#include "game/progress.h"
#include "game/view.h"
#include "game/visit.h"
#include "keys/bindings.h"
#include "solve/goal.h"
#include "solve/solver.h"
#include "util/error.h"
#include "util/file.h"
#include "util/random.h"

typedef enum { REQUEST_NONE, REQUEST_QUIT, REQUEST_PROMPT, REQUEST_SHOW } Request;

/* A tone only picks a message's colour. No logic depends on it. */
typedef enum { TONE_PLAIN, TONE_GOOD, TONE_BAD } Tone;

/* All zeros is no message. */
typedef struct {
    Tone tone;
    char text[ERROR_TEXT_SIZE];
} Message;

/* Work that goes on between keys. It is under way while `advance` is not NULL. */
typedef struct {
    bool (*advance)(Game *game, Error *error); /* does a little; clears the job when it is done */
    void (*cancel)(Game *game, void *state);   /* may be NULL */
    int pause_ms;                              /* the wait before each `advance` */
    Phrase progress;
    void *state; /* the job's own data, which `cancel` frees */
} Job;

typedef enum {
    JOB_EXPORT,
    JOB_REPLAY,
    JOB_NEW_BOX,
    JOB_BETTER_START,
    JOB_SEEK,
    JOB_RUN,
    JOB_SOLVER, /* from here on they show no progress, and the player cannot stop them */
    JOB_RATING,
    JOB_PARS, /* of the levels that the list shows */
    JOB_COUNT
} JobKind;

enum { SETTINGS_MAX_SPEED = 1000 };

typedef struct {
    bool animation;
    bool color;
    bool coach;
    bool still;       /* the box stays upright on the screen, and its floor moves */
    bool knows_views; /* the player has chosen between that and turning, or been told of it */
    bool mouse;
    bool unicode;
    bool picture; /* the plain front end prints the box after it changes */
    int speed;    /* how fast the fireballs run, in steps a second */
} Settings;

typedef struct {
    History history;
    Records records;
    Visit visit;
    Solver solver;
    int distance;               /* the fewest moves that win from the present position */
    uint64_t assessed_revision; /* the history's revision when `distance` was found */
    Goal goal;                  /* the goal that the player has asked for, if any */
    bool shows_goal;            /* the player has asked again, for its ghosts */
    bool has_told_idea;         /* the level's own, in this attempt */
    size_t goal_attempt;        /* where the attempt begins that `goal` belongs to */
    Position bred;           /* the best so far while a puzzle is being bred; else without cells */
    uint64_t best_revision;  /* the history's revision after the latest move that `best` made */
    Date day_won;            /* the latest daily puzzle to be won since the program started */
    uint64_t collection_won; /* likewise the id of the latest collection that is not ours, or 0 */
    Puzzle given_won;        /* and the latest start that was given; without cells if none */
    bool ends_the_path; /* the latest win is the last that the path needed, or its last level */
    uint64_t wins;      /* how many games have been won since the program started */
} Play;

enum { GAME_MAX_VIEWS = 32 };

/* What is in front of the player. */
typedef struct {
    const View *const *views;         /* every view; NULL ends the list */
    void *states[GAME_MAX_VIEWS];     /* in the same order */
    const View *open[GAME_MAX_VIEWS]; /* the latest to be opened is the last */
    int open_count;
    Panel focus;
} Display;

/* A question that awaits its answer. Its text is in the game's message. */
typedef struct {
    GameFunction *if_yes; /* NULL if there is no question */
    Path file;            /* the file that the question is about */
    Phrase name;          /* or the level's name */
} Question;

/* What can be shown beyond ASCII. Each adds to the one before. */
typedef enum {
    SIGNS_ASCII,
    SIGNS_TEXT,  /* the player's text only, as our own signs would be two columns wide */
    SIGNS_LINES, /* the lines of borders too, which even the Linux console's fonts have */
    SIGNS_ALL
} Signs;

typedef struct {
    bool plain;         /* plain play: lines of text in place of a screen and keys */
    bool key_repeats;   /* the latest key may be an auto-repeat of a held key */
    bool is_from_a_key; /* the line that is being run comes from a key or a click */
    Signs signs;
    Rect window;                        /* empty without a screen */
    void (*listener)(const char *text); /* hears every message and narration; may be NULL */
} FrontEnd;

/* For the front end to act on, and clear. */
typedef struct {
    Request request;
    Phrase prompt_text; /* with REQUEST_PROMPT: what the line should start with */
    bool just_moved;    /* the panel in focus has made a move that is worth animating */
} Pending;

struct Game {
    Play play;
    Library library;
    Settings settings;
    Bindings bindings;
    Buffer unkept; /* the config's lines for the settings and keys that have been typed */
    Random random;

    Display display;
    Message message; /* what the game last said */
    Question question;
    FrontEnd front;
    Pending pending;
    Job jobs[JOB_COUNT];
    struct Autosave *autosave; /* private to saves/; NULL if the game is not being saved */
};

/* A game with its permanent views open, and no puzzle or keys yet. */
Game *game_create(const View *const *views, uint64_t seed);
void game_destroy(Game *game);

/* The present entry of the box's history, its position, and the puzzle that it is in. */
#define game_entry(game) (&(game)->play.history.present)
#define game_position(game) (&game_entry(game)->position)
#define game_puzzle(game) (&(game)->play.history.puzzle)

/* The day whose puzzle is being played, or 0. */
Date game_day(const Game *game);

/* The level that is being played; and the one that the front view is about. Or NULL. */
const Level *game_level(const Game *game);
const Level *game_level_in_hand(const Game *game);

/* Has the first chapter been finished, and is this puzzle none of it? */
bool game_is_past_the_lessons(const Game *game);

/* These two replace the game's message. */
void game_say(Game *game, Tone tone, const char *format, ...) PRINTF_LIKE(3);
void game_tell(Game *game, Tone tone, Phrase sentence);

/* Adds a sentence to the message, for trouble that must not hide it. */
#define game_warn(game, sentence) game_add(game, TONE_BAD, sentence)

/* Adds any sentence, which is a line of its own in plain play. TONE_PLAIN keeps the tone. */
void game_add(Game *game, Tone tone, const char *sentence);

/* Tells the listener something that a screen would show anyway. It leaves no message. */
void game_narrate(Game *game, Phrase sentence);

bool game_has_message(const Game *game);

/* Shows the error unless `ok`, which it returns. */
bool game_report(Game *game, bool ok, const Error *error);

/* Brings a panel to the front. */
void game_focus(Game *game, Panel panel);

/* Brings the box to the front, and closes whatever stood in its place. */
void game_show_box(Game *game);

/* A view's state, which is const if the game is. */
void *game_state(const Game *game, const View *view);
#define GAME_STATE(game, view, Type)                                                               \
    _Generic((game),                                                                               \
        const Game *: (const Type *)game_state(game, view),                                        \
        Game *: (Type *)game_state(game, view))

/* Opens a view, in place of any overlay. One that can have the focus gets it. */
void game_open(Game *game, const View *view);
bool game_is_open(const Game *game, const View *view);

/* Closes a view, unless it is NULL, permanent or not open. */
void game_close(Game *game, const View *view);

/* The view that a panel shows, or NULL. The front view is the overlay, or else the one in focus. */
const View *game_view_in(const Game *game, Panel panel);
const View *game_front_view(const Game *game);
#define game_overlay(game) game_view_in(game, PANEL_OVERLAY)

/* The view that hides the panels and draws in their place, or NULL. */
const View *game_cover(const Game *game);

/* The front view's line of advice; empty while there is a question. */
Phrase game_advice(const Game *game);

/* The context whose keys apply now; and the one that would, without an overlay or a question. */
Context game_context(const Game *game);
Context game_panel_context(const Game *game);

/* Is the box shown in the still view? And the quarter turns by which it is shown turned. */
bool game_is_still(const Game *game);
int game_shown_turn(const Game *game);

/* The signs that the front end can show and the settings allow. */
Signs game_signs(const Game *game);

/* Is there any use for an action in the present puzzle? */
bool game_offers(const Game *game, const Action *action);

/* Advances a job at once, until it ends or so much time has passed. A job that fails is stopped. */
bool game_hurry(Game *game, JobKind kind, int milliseconds, Error *error);

/* Cancels a job. Returns whether it was under way. */
bool game_stop(Game *game, JobKind kind);

/* Cancels every job that the player started, and says so. Returns whether there was any. */
bool game_interrupt(Game *game);

#endif
