/*
 * The prompt's history, in the file `history`: "line TEXT" for each, oldest first. Each has the
 * time (file.h) at which it was entered. Version 1 has no times.
 */
#ifndef SHMOBLE_SAVES_PROMPT_HISTORY_H
#define SHMOBLE_SAVES_PROMPT_HISTORY_H

#include "saves/file.h"

enum { PROMPT_HISTORY_MAX_LINES = 1000, PROMPT_HISTORY_MAX_LINE_BYTES = 4096 };

extern const SaveFormat PROMPT_HISTORY_FORMAT;

/* What PROMPT_HISTORY_FORMAT reads into and writes from. */
typedef struct {
    Buffer lines; /* each is a time of fixed width, the text and a newline, so they sort by time */
    Timestamp latest;
} PromptHistory;

/* Adds a line that has just been entered, unless it is too long or is several. */
void prompt_history_add(PromptHistory *history, Span line);

/* Adds the lines that were entered after a time, as the file has them. */
void prompt_history_write(const PromptHistory *history, Timestamp since, Buffer *lines);

/* Adds the texts alone, each with a newline. */
void prompt_history_list(const PromptHistory *history, Buffer *texts);

#endif
