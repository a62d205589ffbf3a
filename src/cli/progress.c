#include "cli/progress.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "util/clock.h"

enum { FIRST_MS = 300, LATER_MS = 100 };

Progress progress_start(bool forced)
{
    return (Progress){.due_ms =
                          forced || isatty(STDERR_FILENO) ? clock_ms() + FIRST_MS : INT64_MAX};
}

void progress_show(Progress *progress, const char *format, ...)
{
    if (clock_ms() < progress->due_ms)
        return;
    char text[80];
    va_list arguments;
    va_start(arguments, format);
    progress->width = max_int(progress->width, vsnprintf(text, sizeof text, format, arguments));
    va_end(arguments);
    fprintf(stderr, "\r%-*s", progress->width, text);
    progress->due_ms = clock_ms() + LATER_MS;
}

void progress_end(Progress *progress)
{
    if (progress->width > 0)
        fprintf(stderr, "\r%*s\r", progress->width, "");
    progress->width = 0;
}
