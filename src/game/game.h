/*
 * All that is being played, as data. Commands change it; a front end shows it, feeds it keys and
 * lines, gives its jobs their turns, and carries out its requests.
 */
#ifndef SHMOBLE_GAME_GAME_H
#define SHMOBLE_GAME_GAME_H

#include <stdbool.h>

#include "game/bindings.h"
#include "game/history.h"
#include "game/storm.h"
#include "game/tunes.h"
#include "util/error.h"
#include "util/random.h"

typedef struct Game Game;

typedef enum { PANEL_BOX, PANEL_FIREBALLS, PANEL_SCALE, PANEL_COUNT } Panel;
typedef enum { OVERLAY_NONE, OVERLAY_HELP } Overlay;
typedef enum { REQUEST_NONE, REQUEST_QUIT, REQUEST_PROMPT, REQUEST_REFRESH } Request;

typedef enum {
    TONE_NARRATION, /* says what a screen shows anyway */
    TONE_PLAIN,
    TONE_GOOD,
    TONE_BAD,
} Tone;

typedef struct {
    Tone tone;
    char text[ERROR_TEXT_SIZE];
} Message;

/* Work that goes on between keys. It is under way while `advance` is not NULL. */
typedef struct {
    bool (*advance)(Game *game, Error *error); /* does a little; clears the job when it is done */
    void (*cancel)(Game *game);                /* may be NULL */
    int pause_ms;                              /* before each advance */
    Phrase progress;
} Job;

typedef enum { JOB_SEEK, JOB_RUN, JOB_COUNT } JobKind;

typedef struct {
    bool animation;
    bool color;
    int pace; /* of running fireballs, in steps a second */
} Settings;

struct Game {
    History history;
    Storm storm;
    Tunes tunes;
    Bindings bindings;
    Settings settings;
    Random random;

    Panel focus;
    Overlay overlay;
    int help_scroll; /* in lines; the front end keeps it from passing the end */
    int help_page;   /* how many lines the front end shows at once */
    bool peeking;
    Message message;
    Job jobs[JOB_COUNT];

    /* For the front end to act on, and clear. */
    Request request;
    bool just_moved; /* the present entry of the history is a move that is worth animating */
};

/* A game with the opening fireballs and no puzzle yet; NULL on failure. */
Game *game_create(uint64_t seed, Error *error);
void game_destroy(Game *game);

void game_say(Game *game, Tone tone, const char *format, ...) PRINTF_LIKE(3);

/* Shows the error unless `ok`, which it returns. */
bool game_report(Game *game, bool ok, const Error *error);

/* Brings a panel to the front. */
void game_focus(Game *game, Panel panel);

/* Whose keys apply now. */
Context game_context(const Game *game);

/* Gives a job that is under way one turn. A job that fails is over. */
bool game_advance(Game *game, JobKind kind);

/* Cancels a job. Returns whether it was under way. */
bool game_stop(Game *game, JobKind kind);

/* The same for all of them. */
bool game_stop_all(Game *game);

#endif
