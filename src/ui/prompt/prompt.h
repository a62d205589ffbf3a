/* The prompt: a line that readline edits, inside the curses screen. */
#ifndef SHMOBLE_UI_PROMPT_PROMPT_H
#define SHMOBLE_UI_PROMPT_PROMPT_H

#include <stdbool.h>

#include "screen/prompt_line.h"
#include "ui/terminal/keys.h"

bool prompt_is_open(void);
/* Opens the prompt if it is closed, and types `text` into it, whatever that holds. */
void prompt_open(Game *game, Span text);

/* Closes the prompt, if it is open, and forgets what was typed. */
void prompt_cancel(void);

/* Feeds it a key. When that ends the line, the prompt closes and the caller frees the result. */
char *prompt_feed(const Key *key);

/*
 * Call after each line: runs the rest of the macro that entered it, if one did. Returns its next
 * line in the same way; text that it leaves unentered keeps the prompt open.
 */
char *prompt_resume(void);

/* What there is to draw, valid until the next key. */
PromptLine prompt_line(void);

#endif
