/*
 * A view is one thing that can be shown, such as the box, the editor or the help. It is one record,
 * in a folder of views/ that also has its state, commands, words and drawing. The loop, the mouse,
 * the saves and plain play reach a view only through its record.
 *
 * The open views are a stack, and a panel shows the latest of those that belong in it.
 */
#ifndef SHMOBLE_GAME_VIEW_H
#define SHMOBLE_GAME_VIEW_H

#include "game/records.h"
#include "keys/action.h"
#include "levels/collection.h"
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
    PANEL_COVER = PANELS_WITH_FOCUS, /* hides those three, but leaves them the keys */
    PANEL_OVERLAY,                   /* hides all. A key that it does not bind closes it */
    PANEL_COUNT
} Panel;

/* How far to scroll, in lines or pictures, in pages, and to either end. Each is -1, 0 or 1. */
typedef struct {
    int down, right, pages, ends;
} Scroll;

/* The `elapsed_ms` to pass when no move is being animated. */
#define LONG_AGO INT64_MAX

typedef bool GameFunction(Game *game, Error *error);

/* `arguments` is the rest of the command's line, trimmed unless the command keeps blanks. */
typedef bool CommandFunction(Game *game, Span arguments, Error *error);

/* What `export` writes of a view. */
typedef struct {
    Buffer text;        /* as shmoble-draw reads it */
    const char *option; /* that tells shmoble-draw what the text is, or NULL */
    Phrase caption;
} Exported;

typedef enum { EXPORT_TEXT, EXPORT_PICTURE, EXPORT_FILM } ExportKind;

/* An item of the key line: the keys of the action that has `line`, and a word for them. */
typedef struct {
    const char *line, *label;
    bool (*applies)(const Game *game); /* NULL if it always does */
} KeyItem;

/* How a view is kept in the save called "panels". A value that is empty is not saved. */
typedef struct {
    bool (*restore)(Game *game, Records *records, Error *error); /* into a new game */
    void (*note)(Game *game, Records *records);                  /* puts in what has changed */
    /* Is a field this view's, and sound? NULL if it has only fields of the record "panels". */
    bool (*is_valid)(const Field *field);
} Saving;

enum { VIEW_MAX_LISTS = 8 };

/* Every member but `panel` may be left out. */
typedef struct {
    Panel panel;
    bool is_permanent;                  /* it is open from the start, and never closes */
    bool is_wide;                       /* while it has the focus, it has the other panels' room */
    bool (*is_shown)(const Game *game); /* while false, its panel passes it over */

    size_t state_size;         /* of its state, which begins as zeros and lasts as the game does */
    void (*start)(Game *game); /* sets the state up */
    void (*stop)(Game *game);  /* frees what the state holds */
    Saving saving;

    Context context;     /* the name of its keys */
    const char *heading; /* over them in the help: that name again, in NC_("set of keys", ...) */
    const Action *keys;  /* keys that no command's record has; ends with zeros */
    const struct Command *commands[VIEW_MAX_LISTS]; /* lists, each of which ends with zeros */

    /* The most useful first, since the last are dropped in a narrow window. It ends with zeros. */
    const KeyItem *key_line;

    /*
     * Returns whether it would look different later. `elapsed_ms` is the time since the move. A
     * cover without this gives its room to the panel in focus.
     */
    bool (*draw)(const Game *game, Rect area, int64_t elapsed_ms);
    /* The command line that a click stands for; empty if none. */
    Phrase (*click)(const Game *game, Rect area, int y, int x);
    /* For the top line, in `width` columns if it can be. Without this, the box's is shown. */
    Phrase (*title)(const Game *game, int width);
    /* A line for when there is no message. */
    Phrase (*advice)(const Game *game);

    /* For plain play: the whole view, and the part that is printed whenever it changes. */
    void (*describe)(const Game *game, Buffer *text);
    void (*report)(const Game *game, Buffer *text);

    /* For the help: its rules, and the keys that go with them on the first page. */
    void (*explain)(const Game *game, Buffer *text);
    const KeyItem *brief;

    /* What the commands of these names do in this view. The command `next` calls `choose`. */
    GameFunction *undo, *redo, *restart, *choose;
    CommandFunction *save, *blank;
    bool (*export)(Game *game, ExportKind kind, Exported *exported, Error *error);
    void (*scroll)(Game *game, Scroll scroll);
    /* As `click`, for the pointer's coming to a place with its button held. */
    Phrase (*drag)(const Game *game, Rect area, int y, int x);
    /* The level that commands are about, or NULL. Without this, it is the one being played. */
    const Level *(*level)(const Game *game);

    /* Runs after every command, open or not. Without `announce`, an error is to stay in view. */
    void (*follow_up)(Game *game, bool announce);
} View;

#endif
