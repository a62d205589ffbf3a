/* A puzzle that has not been saved is never left without a word on how to get it back. */
#ifndef SHMOBLE_COMMANDS_BOX_UNSAVED_H
#define SHMOBLE_COMMANDS_BOX_UNSAVED_H

#include "game/game.h"

/* All zeros is none. */
typedef struct {
    Position start;
    bool is_draft; /* it is in the editor, and otherwise it is being played */
    size_t entry;  /* the index of the box's history */
} Unsaved;

/* The draft or the start of the player's own that is in front, unless it is among their levels. */
Unsaved unsaved_in_front(const Game *game);

/* Adds the word to the message, on the screen, if `before` is no longer in front. */
void unsaved_tell_if_left(Game *game, const Unsaved *before);

#endif
