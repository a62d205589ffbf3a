/* What the editor's commands that play, save or rate the draft all ask first. */
#ifndef SHMOBLE_VIEWS_EDITOR_EDITOR_H
#define SHMOBLE_VIEWS_EDITOR_EDITOR_H

#include "commands/command.h"

/* The draft as a start, or an error that says what keeps it from being one. */
bool playable_draft(const Game *game, Position *start, Error *error);

#endif
