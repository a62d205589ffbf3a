/*
 * A view is one thing that can be shown, such as the box, the editor or the help. It is one record,
 * in a folder of screen/, and screen/views.c lists them all. Nothing else asks which view is up:
 * the loop, the mouse, plain play and the commands find the record and call it.
 */
#ifndef SHMOBLE_GAME_VIEW_H
#define SHMOBLE_GAME_VIEW_H

#include "keys/action.h"
#include "util/buffer.h"
#include "util/error.h"
#include "util/phrase.h"
#include "util/rect.h"

typedef struct Game Game;

/* The parts of the window that a view can be in. The first three take the focus in turn. */
typedef enum {
    PANEL_BOX,
    PANEL_FIREBALLS,
    PANEL_SCALE,
    PANELS_WITH_FOCUS,
    PANEL_PEEK = PANELS_WITH_FOCUS,
    PANEL_OVERLAY, /* it covers the others, and any key that it has no use for closes it */
    PANEL_COUNT
} Panel;

/* How far to scroll, in lines or pictures, and in pages. Each is -1, 0 or 1. */
typedef struct {
    int down, right, pages;
} Scroll;

/* How much of a grid is in view, and how many lines of the text about it are not. */
typedef struct {
    int rows, columns;
    bool is_partial;
    int hidden_lines;
} Extent;

/* The time since a move that is not being animated. */
#define LONG_AGO INT64_MAX

typedef bool GameFunction(Game *game, Error *error);

/* Only `panel` and `draw` must be given. */
typedef struct {
    Panel panel;
    bool (*is_shown)(const Game *game); /* if so, it takes the panel from the views listed before */
    size_t state_size;                  /* of an overlay's own state, at `display.state` */

    Context context;                /* of its keys */
    const Action *keys;             /* beyond those in the records of commands; ends with zeros */
    const struct Command *commands; /* that are about this view alone */

    /* Returns whether it would look different later. `elapsed_ms` is the time since the move. */
    bool (*draw)(const Game *game, Rect area, int64_t elapsed_ms);
    /* The command line that a click stands for; empty if none. */
    Phrase (*click)(const Game *game, Rect area, int y, int x);
    Extent (*measure)(const Game *game);

    /* In words: all of it, for plain play; its rules, for the help; and a line for the screen. */
    void (*describe)(const Game *game, Buffer *text);
    void (*explain)(const Game *game, Buffer *text);
    const char *(*advice)(const Game *game);

    /* What the commands of these names do in it. `choose` is for `next`. */
    GameFunction *undo, *redo, *restart, *choose;
    void (*scroll)(Game *game, Scroll scroll);
    void (*open)(Game *game); /* an overlay is being opened, and its state is all zeros */
} View;

#endif
