/* The tune, its history, and the commands that change it. */
#ifndef SHMOBLE_VIEWS_SCALE_NOTES_H
#define SHMOBLE_VIEWS_SCALE_NOTES_H

#include "commands/command.h"
#include "game/undo_ring.h"
#include "scale/scale.h"

/* The scale's state. All zeros holds one empty tune. */
typedef struct {
    Tune tunes[RING_SIZE];
    Ring ring;
} Tunes;

extern const View SCALE_VIEW;
extern const Command NOTE_COMMANDS[];

#define tunes_of(game) GAME_STATE(game, &SCALE_VIEW, Tunes)
#define tune_of(game) (&tunes_of(game)->tunes[tunes_of(game)->ring.index])

/* Replaces the tune. */
CommandFunction command_scale;

/* What undo, redo and restart mean for the tune. */
GameFunction scale_undo, scale_redo, scale_restart;

#endif
