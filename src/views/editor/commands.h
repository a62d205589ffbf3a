/* The commands that draw a draft, and play it. */
#ifndef SHMOBLE_VIEWS_EDITOR_COMMANDS_H
#define SHMOBLE_VIEWS_EDITOR_COMMANDS_H

#include "views/editor/editor.h"

/* What the commands `undo`, `redo` and `restart` mean in the editor. */
GameFunction editor_undo, editor_redo, editor_restart;

#endif
