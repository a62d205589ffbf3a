/* The commands of the scale panel. */
#ifndef SHMOBLE_VIEWS_SCALE_NOTES_H
#define SHMOBLE_VIEWS_SCALE_NOTES_H

#include "commands/command.h"

/* Replaces the tune. */
CommandFunction command_scale;

/* What undo, redo and restart mean for the tune. */
bool scale_undo(Game *game, Error *error);
bool scale_redo(Game *game, Error *error);
bool scale_restart(Game *game, Error *error);

#endif
