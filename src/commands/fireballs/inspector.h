/* The cursor on the fireballs' grid. */
#ifndef SHMOBLE_COMMANDS_FIREBALLS_INSPECTOR_H
#define SHMOBLE_COMMANDS_FIREBALLS_INSPECTOR_H

#include "commands/command.h"

/* Where the cursor can be sent. */
extern const Choice INSPECTOR_WAYS[];

/* What the command `cursor` means outside the editor. */
CommandFunction inspector_cursor;

/* Puts the cursor on the fireball that is followed, or on a meeting if `must` or if welcome. */
void inspector_follow(Game *game, bool must);

#endif
