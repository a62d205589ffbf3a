/* The editor's state, and what its commands ask of it. */
#ifndef SHMOBLE_VIEWS_EDITOR_EDITOR_H
#define SHMOBLE_VIEWS_EDITOR_EDITOR_H

#include "commands/command.h"
#include "screen/box/frame.h"
#include "views/editor/draft.h"

#define CONTEXT_EDITOR "editor"

/* What `paint` puts down, and how far it has come. */
typedef struct {
    char sign;         /* the last that was put; 0 is an empty cell */
    char before_click; /* the sign before that, if the latest command was a click that changed it */
    uint64_t revision; /* the ring's, while a stroke is going on; otherwise 0 */
} Brush;

/* A shortest win that is being shown in the draft's place. */
typedef struct {
    Buffer moves; /* empty while there is none */
    size_t played;
} Showing;

enum { OFFERS_MAX = 16 };

/* What `improve` has made of one draft. */
typedef struct {
    Position draft, latest;
    bool keeps_box;
    Contacts needs[OFFERS_MAX]; /* of the last few */
    int count;
} Offers;

typedef struct {
    Draft draft;
    Brush brush;
    Showing showing;
    Offers offers;
    Position noted;   /* the draft when the save last heard of it */
    bool was_unsaved; /* what editor_is_unsaved said after the last command */
} Editor;

extern const View EDITOR_VIEW;

#define editor_of(game) GAME_STATE(game, &EDITOR_VIEW, Editor)
#define draft_of(game) (&editor_of(game)->draft)

/* The `check` of the commands that need the editor to be open. */
GameFunction editor_check_open;

/* The draft as a start, or an error that says what keeps it from being one. */
bool editor_start(const Game *game, Position *start, Error *error);

/* Is the editor open on a draft of the player's that is not among their levels? */
bool editor_is_unsaved(const Game *game);

/* What the commands `undo`, `redo` and `restart` mean in the editor. */
GameFunction editor_undo, editor_redo, editor_restart;

/* And `save` and `blank`. */
CommandFunction editor_save, editor_blank;

/* Finds the draft's par, and begins to rate it if it has changed. */
GameFunction editor_assess;

/* The frame of the win that is being shown. Returns whether it would look different later. */
bool editor_showing_frame(const Game *game, int64_t elapsed_ms, BoxFrame *frame);

/* Its `saving`. Each draft is a record, under all its 7 x 7 signs, with the field "draft". */
bool editor_restore(Game *game, Records *records, Error *error);
void editor_note(Game *game, Records *records);
bool editor_is_valid(const Field *field);

#endif
