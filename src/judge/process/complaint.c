#include "judge/process/complaint.h"

#include "util/text.h"

enum { LAST_LINES = 8, TRACEBACK_LINES = 5 };

static void add_line(Span line, Buffer *gist)
{
    buffer_add(gist, text_trim(line));
    buffer_add_byte(gist, '\n');
}

/* The first frame of Java or node in the program's own code, or a sanitizer's summary. */
static bool gives_the_place(Span line)
{
    line = text_trim(line);
    return span_starts_with(line, "SUMMARY: ") || span_starts_with(line, "what():") ||
           (span_starts_with(line, "at ") && !span_contains(line, "java.base/") &&
            !span_contains(line, "node:") && !span_contains(line, "(<anonymous>)"));
}

static bool names_an_error(Span line)
{
    static const char *const SIGNS[] = {
        "ERROR: ",          "Error: ",    "Error [",     "runtime error: ", "Exception in thread",
        "terminate called", "Assertion ", "panicked at", "panic: "};
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++) {
        if (span_contains(line, SIGNS[i]))
            return true;
    }
    return false;
}

/* Python puts the place, and then the error, at the very end. */
static bool add_traceback(Span complaint, Buffer *gist)
{
    Span from = span_of("");
    for (Span rest = span_last_lines(complaint, TRACEBACK_LINES); rest.length > 0;) {
        Span whole = rest;
        from = span_starts_with(span_take_line(&rest), "  File \"") ? whole : from;
    }
    buffer_add(gist, from);
    return from.length > 0;
}

void complaint_gist(Span complaint, Buffer *gist)
{
    if (add_traceback(complaint, gist))
        return;
    Span rest = complaint;
    while (rest.length > 0 && gist->length == 0) {
        Span line = span_take_line(&rest);
        if (names_an_error(line))
            add_line(line, gist);
    }
    if (gist->length == 0)
        buffer_add(gist, span_last_lines(complaint, LAST_LINES));
    while (rest.length > 0) {
        Span line = span_take_line(&rest);
        if (gives_the_place(line)) {
            add_line(line, gist);
            return;
        }
    }
}
