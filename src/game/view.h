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
    PANEL_OVERLAY, /* covers the other panels. A key that it does not bind closes it */
    PANEL_COUNT
} Panel;

/* How far to scroll, in lines or pictures, and in pages. Each is -1, 0 or 1. */
typedef struct {
    int down, right, pages;
} Scroll;

/* How much of a grid is in view, and how many lines of the text about it are not. */
typedef struct {
    int rows, columns;
    int hidden_lines;
} Extent;

/* The `elapsed_ms` to pass when no move is being animated. */
#define LONG_AGO INT64_MAX

typedef bool GameFunction(Game *game, Error *error);

/* An item of the key line: the keys of the action that has `line`, and a word for them. */
typedef struct {
    const char *line, *label;
    bool (*applies)(const Game *game); /* NULL if it always does */
} KeyItem;

/* Only `panel` and `draw` must be given. */
typedef struct {
    Panel panel;
    bool (*is_shown)(const Game *game); /* if true, it replaces its panel's earlier views */
    size_t state_size;                  /* bytes of an overlay's state, at `display.state` */

    Context context;                /* the context of the view's keys */
    const Action *keys;             /* keys that no command's record has; ends with zeros */
    const struct Command *commands; /* the commands that belong to this view alone */

    /* The most useful first, since the last are dropped in a narrow window. It ends with zeros. */
    const KeyItem *key_line;

    /* Returns whether it would look different later. `elapsed_ms` is the time since the move. */
    bool (*draw)(const Game *game, Rect area, int64_t elapsed_ms);
    /* The command line that a click stands for; empty if none. */
    Phrase (*click)(const Game *game, Rect area, int y, int x);
    Extent (*measure)(const Game *game);

    /* Text: the whole view, for plain play; its rules, for the help; a line of advice on screen. */
    void (*describe)(const Game *game, Buffer *text);
    void (*explain)(const Game *game, Buffer *text);
    const KeyItem *brief; /* the keys that go with those rules, on the help's first page */
    Phrase (*advice)(const Game *game);

    /* What the commands of these names do in this view. The command `next` calls `choose`. */
    GameFunction *undo, *redo, *restart, *choose;
    void (*scroll)(Game *game, Scroll scroll);
    void (*open)(Game *game); /* called as an overlay opens, with its state all zeros */
} View;

#endif
