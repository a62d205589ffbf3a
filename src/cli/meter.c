#include "cli/meter.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "util/clock.h"
#include "util/phrase.h"
#include "util/text.h"

enum { FIRST_MS = 300, LATER_MS = 100 };

Meter meter_start(bool forced)
{
    return (Meter){.due_ms = forced || isatty(STDERR_FILENO) ? clock_ms() + FIRST_MS : INT64_MAX};
}

void meter_show(Meter *meter, const char *format, ...)
{
    if (clock_ms() < meter->due_ms)
        return;
    Phrase text;
    va_list arguments;
    va_start(arguments, format);
    text_format(text.string, sizeof text.string, format, arguments);
    va_end(arguments);
    meter->width = max_int(meter->width, text_width(span_of(text.string)));
    fprintf(stderr, "\r%s", phrase_padded(text.string, meter->width).string);
    meter->due_ms = clock_ms() + LATER_MS;
}

void meter_end(Meter *meter)
{
    if (meter->width > 0)
        fprintf(stderr, "\r%*s\r", meter->width, "");
    meter->width = 0;
}
