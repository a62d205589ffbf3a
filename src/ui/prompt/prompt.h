/* The prompt: a line that readline edits, inside the curses screen. */
#ifndef SHMOBLE_UI_PROMPT_PROMPT_H
#define SHMOBLE_UI_PROMPT_PROMPT_H

#include "ui/prompt/line_input.h"
#include "ui/terminal/keys.h"

/* Opens the prompt if it is closed, and types `text` into it, whatever that holds. */
void prompt_open(Game *game, Span text);

/* Gives the prompt a key. If that ends the line, returns the line for the caller to free. */
char *prompt_feed(const Key *key);

/*
 * Call after each line: runs the rest of the macro that entered it, if one did. Returns its next
 * line in the same way; text that it leaves unentered keeps the prompt open.
 */
char *prompt_resume(void);

#endif
