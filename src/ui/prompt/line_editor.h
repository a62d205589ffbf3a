/* Readline's completion and saved history, for both front ends. It does not use curses. */
#ifndef SHMOBLE_UI_PROMPT_LINE_EDITOR_H
#define SHMOBLE_UI_PROMPT_LINE_EDITOR_H

#include "game/game.h"

/* Call before readline starts, so that the user's inputrc has the last word. */
void line_editor_start(Game *game);

/* Adds a line to the history, and has it saved. */
void line_editor_remember(Game *game, const char *line);

#endif
