/* The prompt's history is the file `prompt`, a line each, which readline reads and adds to. */
#ifndef SHMOBLE_SAVES_PROMPT_HISTORY_H
#define SHMOBLE_SAVES_PROMPT_HISTORY_H

#include "util/file.h"

/* Gives the file's path. If there is no such file, it is made, from what earlier releases saved. */
bool prompt_history_find(Path *path, Error *error);

#endif
