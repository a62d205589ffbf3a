/* A line of progress on standard error, if that is a terminal and the work is taking a while. */
#ifndef SHMOBLE_CLI_PROGRESS_H
#define SHMOBLE_CLI_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

#include "util/common.h"

typedef struct {
    int64_t due_ms;
    int width; /* of what is on the line now */
} Progress;

/* If `forced`, it shows wherever standard error leads. */
Progress progress_start(bool forced);
void progress_show(Progress *progress, const char *format, ...) PRINTF_LIKE(2);

/* Wipes the line. */
void progress_end(Progress *progress);

#endif
