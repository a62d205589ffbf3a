/* A line of progress on standard error, if that is a terminal and the work is taking a while. */
#ifndef SHMOBLE_CLI_METER_H
#define SHMOBLE_CLI_METER_H

#include <stdbool.h>
#include <stdint.h>

#include "util/common.h"

typedef struct {
    int64_t due_ms;
    int width; /* in columns, of what is on the line now */
} Meter;

/* With `forced`, the meter shows even if standard error is not a terminal. */
Meter meter_start(bool forced);
void meter_show(Meter *meter, const char *format, ...) PRINTF_LIKE(2);

/* Wipes the line. */
void meter_end(Meter *meter);

#endif
