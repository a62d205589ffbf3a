/*
 * A line that is being typed, for either front end. Readline edits it in a process of its own, so
 * whatever a key makes readline do, the game loses only that key. There is one line at a time.
 */
#ifndef SHMOBLE_UI_PROMPT_LINE_INPUT_H
#define SHMOBLE_UI_PROMPT_LINE_INPUT_H

#include "game/game.h"
#include "screen/screen.h"
#include "ui/prompt/line_worker.h"

/* What to say when a line cannot be opened. */
const char *line_input_failure(void);

/* Loads the history. Only the first call counts. */
void line_input_start(Game *game, LineStyle style);

/* Kills the readline process, and drops any open line. The next line starts a new process. */
void line_input_stop(void);

/* Begins a line, or returns false if readline will not start. A macro may end it at once. */
bool line_input_open(void);
bool line_input_is_open(void);

/* These do nothing unless a line is open. Inserted text presses no keys. */
void line_input_feed(Span keys);
void line_input_insert(Span text);
void line_input_redraw(void);
void line_input_cancel(void);

/* Is this sequence of keys bound in readline, or the start of one that is? */
bool line_input_binds(Span keys);
bool line_input_is_vi_inserting(void);

/* Hands over the line that was entered, for the caller to free; NULL if there is none. */
char *line_input_take(void);

/* Was the last line ended by Ctrl-D? */
bool line_input_has_ended(void);

/* May the macro that ended the last line have keys left for the next? */
bool line_input_has_keys_left(void);

/* What there is to draw, valid until the next call of any other function. */
PromptLine line_input_view(void);

#endif
